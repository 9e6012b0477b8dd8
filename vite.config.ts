import { readdirSync } from "node:fs";
import { defineConfig } from "vitest/config";

export default defineConfig({
  // Absolute URLs would break under a route prefix.
  base: "./",
  publicDir: false,
  define: { PARTIALS: JSON.stringify(readdirSync("templates/partials").map((file) => file.replace(/\.hbs$/, ""))) },
  build: {
    target: "es2023",
    emptyOutDir: false,
    sourcemap: false,
    modulePreload: false,
    rolldownOptions: {
      input: "src/animusz.ts",
      preserveEntrySignatures: "strict",
      output: {
        entryFileNames: "animusz.js",
        chunkFileNames: "parts/[name].js",
        // No part may import the entry: a host that redirects it, or adds a query, would run the system twice.
        codeSplitting: { groups: [{ name: "system", tags: ["$initial"] }] },
        // Foundry revives rolls and sheets by class name.
        minify: {
          mangle: { keepNames: { class: true, function: false } },
          compress: { keepNames: { class: true, function: false } },
          codegen: true,
        },
      },
    },
  },
  // The limit only ends a test that hangs: speed is for the benchmarks.
  test: { include: ["tests/**/*.test.ts"], testTimeout: 90_000, hookTimeout: 90_000 },
});
