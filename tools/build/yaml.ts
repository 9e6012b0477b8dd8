import { readFileSync } from "node:fs";
import { parse } from "yaml";

/** By their text. The packs' files are read once for each language, and parsing is most of the work of reading them. */
const parsed = new Map<string, unknown>();

export function readYaml(path: string): unknown {
  const text = readFileSync(path, "utf8");
  if (!parsed.has(text)) parsed.set(text, parse(text));
  return structuredClone(parsed.get(text));
}
