// Reads the compendia once for the whole run, which spares each test file more than a second.
import { mkdirSync, writeFileSync } from "node:fs";
import { serialize } from "node:v8";
import { loadContent } from "../../tools/build/content";

export default function () {
  mkdirSync("build/cache", { recursive: true });
  writeFileSync("build/cache/content.bin", serialize(loadContent()));
}
