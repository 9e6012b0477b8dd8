import { readdirSync } from "node:fs";
import { defineConfig } from "vitest/config";

/** These tests leave no module and no global replaced, so they can share a process, and load the rules once. */
const SHARING = "tests/{rules,workshop,content,commands,simulation}/**/*.test.ts";

export default defineConfig({
  // Absolute URLs would break under a route prefix.
  base: "./",
  publicDir: false,
  define: { PARTIALS: JSON.stringify(readdirSync("templates/partials").map((file) => file.replace(/\.hbs$/, ""))) },
  build: {
    target: "es2023",
    emptyOutDir: false,
    sourcemap: false,
    // As a library, it gets none of the code with which an application preloads its parts.
    lib: { entry: "src/animusz.ts", formats: ["es"] },
    license: { fileName: "LIBRARIES.md" },
    // The detector of encodings is this large, and loads only with a file to import.
    chunkSizeWarningLimit: 1200,
    rolldownOptions: {
      // The rules only define things, so a part that play does not need stays out of the start despite their index.
      treeshake: { moduleSideEffects: (id) => !id.includes("/src/rules/") },
      preserveEntrySignatures: "strict",
      output: {
        entryFileNames: "animusz.js",
        chunkFileNames: "parts/[name].js",
        comments: { annotation: false },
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
  test: {
    // The limit only ends a test that hangs: speed is for the benchmarks.
    testTimeout: 90_000,
    hookTimeout: 90_000,
    maxWorkers: "100%",
    // The rules make many short-lived objects, and Node's default room for them is small.
    execArgv: ["--max-semi-space-size=64"],
    globalSetup: "tests/support/content-setup.ts",
    projects: [
      { extends: true, test: { name: "shared", include: [SHARING], isolate: false } },
      {
        extends: true,
        test: {
          name: "isolated",
          include: ["tests/**/*.test.ts"],
          exclude: [SHARING],
        },
      },
    ],
  },
});
