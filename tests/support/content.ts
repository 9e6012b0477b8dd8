import { readFileSync } from "node:fs";
import { deserialize } from "node:v8";

/** A copy of the shipped compendia by language, as content-setup.ts has read them. */
export const shippedContent = () => deserialize(readFileSync("build/cache/content.bin"));
