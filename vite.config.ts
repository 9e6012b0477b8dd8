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
      // Foundry revives rolls and sheets by class name.
      output: { entryFileNames: "animusz.js", chunkFileNames: "parts/[name].js", keepNames: true },
    },
  },
  test: { include: ["tests/**/*.test.ts"] },
});
