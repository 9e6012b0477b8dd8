import { readFileSync } from "node:fs";
import { deserialize } from "node:v8";

/** The shipped compendia by language, as content-setup.ts has read them. */
export const content = deserialize(readFileSync("build/cache/content.bin"));
