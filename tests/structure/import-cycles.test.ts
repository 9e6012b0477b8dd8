import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import ts from "typescript";
import { expect, it } from "vitest";

function sourcesIn(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".ts"));
  const paths = files.map((file) => `${folder}/${file.replaceAll("\\", "/")}`);
  return Object.fromEntries(paths.map((path) => [path, readFileSync(path, "utf8")]));
}

/** Each cycle as the files along it. Imports of types, re-exports and `import()` all count. */
function cyclesOf(sources) {
  const importsOf = (file) =>
    ts
      .preProcessFile(sources[file])
      .importedFiles.filter(({ fileName }) => fileName.startsWith("."))
      .map(({ fileName }) => posix.join(posix.dirname(file), fileName))
      .flatMap((path) => [path, `${path}.ts`, posix.join(path, "index.ts")].find((name) => name in sources) ?? []);
  const cycles = [];
  const seen = new Set();
  const visit = (file, trail) => {
    if (trail.includes(file)) cycles.push([...trail.slice(trail.indexOf(file)), file].join(" → "));
    if (seen.has(file)) return;
    seen.add(file);
    for (const next of new Set(importsOf(file))) visit(next, [...trail, file]);
  };
  for (const file of Object.keys(sources)) visit(file, []);
  return cycles;
}

it.each(["src", "sandbox", "tools"])("%s has no import cycle", (folder) => {
  expect(cyclesOf(sourcesIn(folder))).toEqual([]);
});

it.each([
  'import { a } from "../a";',
  'import type { A } from "../a";',
  'export * from "../a";',
  'const load = () => import("../a");',
])("finds a cycle that is closed by %s", (line) => {
  const sources = { "a.ts": 'import "./b";', "b/index.ts": 'import "./c";', "b/c.ts": line };
  expect(cyclesOf(sources)).toEqual(["a.ts → b/index.ts → b/c.ts → a.ts"]);
});
