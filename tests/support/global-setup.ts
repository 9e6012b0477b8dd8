import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { buildSandbox } from "../../sandbox/build";
import { findChromium } from "../../tools/chromium";
import { OUTSIDE_URL, refuseUnlessScratch } from "./outside";

const changed = (path: string) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

export default async function () {
  if (OUTSIDE_URL) {
    const browser = await chromium.launch({ executablePath: findChromium() });
    return refuseUnlessScratch(await browser.newPage()).finally(() => browser.close());
  }
  const built = changed("build/sandbox/index.html");
  const sources = readdirSync("sandbox", { recursive: true, encoding: "utf8" });
  if (sources.some((file) => changed(join("sandbox", file)) > built)) await buildSandbox();
}
