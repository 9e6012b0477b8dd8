// Builds the `animusz` command and the sandbox's client, so that an installed package needs no build tools.
import { build } from "vite";
import { buildSandbox } from "../../sandbox/build";

await buildSandbox();
await build({
  configFile: false,
  logLevel: "warn",
  build: { ssr: "tools/cli/main.ts", outDir: "build/cli", target: "node20" },
});
