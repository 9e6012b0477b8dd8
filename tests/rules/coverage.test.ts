import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const numbersIn = (text, pattern) => [...new Set([...text.matchAll(pattern)].map(([, number]) => number))].sort();

test("every numbered rule of the manual has a test, and every numbered test a rule", () => {
  const specs = readdirSync(new URL(".", import.meta.url)).filter((file) => file.endsWith(".test.ts"));
  const tested = numbersIn(specs.map((file) => read(file)).join("\n"), /(?:\btest|\))\(\s*"(\d+\.\d+) /g);
  const written = numbersIn(read("../../docs/rules.md"), /^### (\d+\.\d+) /gm);
  expect(written.length).toBeGreaterThan(0);
  expect(tested).toEqual(written);
});
