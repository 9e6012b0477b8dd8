// Starts the sandbox from a command line, and saves its world when the process is told to stop.
import { parseArgs } from "node:util";
import { messageOf, SandboxError } from "./server/errors";
import { type Sandbox, type SandboxOptions, startSandbox } from "./server/index";

const USAGE = "Options: --system DIR [--seed FILE] [--data DIR] [--generation 13|14] [--client DIR]";
const DEFAULT_PORT = "30000";

function parse(args: string[]): Record<string, string | undefined> {
  const text = { type: "string" } as const;
  try {
    return parseArgs({ args, options: { system: text, seed: text, data: text, generation: text, client: text } })
      .values;
  } catch (error) {
    throw new SandboxError(`${messageOf(error)}\n${USAGE}`);
  }
}

function readOptions(args: string[]): SandboxOptions {
  const { system, seed, data, client, ...rest } = parse(args);
  const wanted = rest.generation ?? (process.env.FOUNDRY_GENERATION || "14");
  const generation = Number(wanted);
  const port = process.env.PORT || DEFAULT_PORT;
  if (!system) throw new SandboxError(`Name the folder of the built system.\n${USAGE}`);
  if (generation !== 13 && generation !== 14) throw new SandboxError(`The generation is 13 or 14, not "${wanted}".`);
  if (!/^\d+$/.test(port) || Number(port) > 65535) throw new SandboxError(`PORT is 0 to 65535, not "${port}".`);
  // 13 cannot open a world that 14 has saved, so by default it keeps its own.
  const dataDir = data ?? (generation === 14 ? ".sandbox" : ".sandbox/13");
  return { systemDir: system, seed, dataDir, generation, port: Number(port), clientDir: client };
}

export function fail(error: unknown): never {
  console.error(error instanceof SandboxError ? error.message : error);
  process.exit(1);
}

/** `client` gives the folder of the built client, unless the arguments name one. */
export async function launch(args: string[], client: () => string | Promise<string>): Promise<Sandbox> {
  const options = readOptions(args);
  options.clientDir ??= await client();
  const sandbox = await startSandbox(options);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => void sandbox.close().then(() => process.exit(0), fail));
  }
  console.log(`The sandbox (a stand-in for Foundry ${options.generation}) is running at ${sandbox.url}/join`);
  console.log(`The world is saved in ${options.dataDir}. Press Ctrl-C to stop.`);
  return sandbox;
}
