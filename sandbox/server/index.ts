import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type Server as HttpServer } from "node:http";
import { extname, resolve } from "node:path";
import { Server } from "socket.io";
import { DEFAULT_VARIANTS, type Generation, type Host, type Variants } from "../common/host";
import type { ChangedFile, JoinData, World } from "../common/protocol";
import { Database } from "./database";
import { messageOf, SandboxError } from "./errors";
import { Hub, type Interceptor } from "./hub";
import { isLocal, routes } from "./routes";
import { Sources } from "./sources";
import { readManifest, readPacks } from "./system";
import { serveTemplates } from "./templates";
import { WorldFile } from "./world-file";

export type { Interceptor, Request } from "./hub";

export interface SandboxOptions {
  /** The built system: the folder that holds `system.json`. */
  systemDir: string;
  /** Where `world.json` is saved. */
  dataDir: string;
  /** The world to start from when none is saved: its data, or the path of a JSON file. */
  seed?: string | object;
  /** 0 takes any free port. */
  port?: number;
  generation?: Generation;
  variants?: Partial<Variants>;
  /** The built client. */
  clientDir?: string;
}

export interface Sandbox {
  /** The address, with the route prefix and without a trailing slash. */
  url: string;
  /** A copy of the server's state. */
  world(): World;
  /** Adds an interceptor, and returns the function that removes it. */
  intercept(interceptor: Interceptor): () => void;
  /** Tells every tab that a file has changed, by its path within the system. */
  hotReload(path: string): void;
  /** Saves the world and stops. */
  close(): Promise<void>;
}

/** Serving under a prefix breaks absolute URLs here, as it would on a host that uses one. */
const PREFIX = "/sandbox";
const LOOPBACK = "127.0.0.1";
const CLIENT_DIR = resolve(import.meta.dirname, "../../build/sandbox");

async function listen(server: HttpServer, port: number): Promise<number> {
  try {
    await once(server.listen(port, LOOPBACK), "listening");
  } catch (error) {
    const inUse = Reflect.get(Object(error), "code") === "EADDRINUSE";
    const cause = inUse ? "another program is already using it" : messageOf(error);
    throw new SandboxError(`Cannot open port ${port}: ${cause}. Set PORT to a free port.`);
  }
  const address = server.address();
  return typeof address === "object" && address ? address.port : port;
}

export async function startSandbox(options: SandboxOptions): Promise<Sandbox> {
  const { systemDir, dataDir, seed, port = 0, generation = 14, clientDir = CLIENT_DIR } = options;
  const host: Host = { generation, variants: { ...DEFAULT_VARIANTS, ...options.variants }, prefix: PREFIX };
  const manifest = await readManifest(systemDir, generation);
  const sources = new Sources(manifest, generation);
  const file = new WorldFile(dataDir, seed, sources);
  const database = new Database(file.world, await readPacks(systemDir, sources), sources, host.variants);

  const joinData = (): JoinData => ({
    title: file.world.title,
    users: file.world.users.map(({ _id, name }) => ({ _id, name: String(name) })),
  });
  const server = createServer(routes({ host, clientDir, systemDir, systemId: manifest.id, joinData }));
  const io = new Server(server, {
    path: `${PREFIX}/socket.io`,
    serveClient: false,
    transports: ["websocket"],
    maxHttpBufferSize: 1e8,
    allowRequest: (request, decide) => decide(null, isLocal(request)),
  });
  const hub = new Hub(io, database, () => file.touch());
  serveTemplates(io, systemDir, manifest.id);
  const url = `http://${LOOPBACK}:${await listen(server, port)}${PREFIX}`;

  let closing: Promise<void> | undefined;
  const stop = async (): Promise<void> => {
    const closed = io.close();
    server.closeAllConnections();
    await closed;
    file.save();
  };
  file.touch();
  return {
    url,
    world: () => structuredClone(file.world),
    intercept(interceptor) {
      hub.interceptors.add(interceptor);
      return () => void hub.interceptors.delete(interceptor);
    },
    hotReload(path) {
      const changed: ChangedFile = {
        packageType: "system",
        packageId: manifest.id,
        path: `systems/${manifest.id}/${path}`,
        extension: extname(path).slice(1),
        content: readFileSync(resolve(systemDir, path), "utf8"),
      };
      io.emit("hotReload", changed);
    },
    close: () => (closing ??= stop()),
  };
}
