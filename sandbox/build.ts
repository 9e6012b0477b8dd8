import { resolve } from "node:path";
import { build } from "vite";

/** Builds the client and returns its folder. It is not minified: hooks and stack traces use its class names. */
export async function buildSandbox(outDir = resolve(import.meta.dirname, "../build/sandbox")): Promise<string> {
  await build({
    configFile: false,
    root: resolve(import.meta.dirname, "client"),
    base: "./",
    logLevel: "warn",
    build: {
      outDir,
      emptyOutDir: true,
      target: "es2023",
      minify: false,
      chunkSizeWarningLimit: 2000,
      rolldownOptions: { output: { keepNames: true } },
    },
  });
  return outDir;
}
