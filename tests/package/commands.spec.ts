// The commands, run on a copy of the sources. Packages are linked in rather than installed, which needs no network.
import { execSync } from "node:child_process";
import { appendFileSync, cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, ready } from "../support";
import { test } from "./scratch";

const { files, dependencies, bin, version } = JSON.parse(readFileSync("package.json", "utf8"));
const BUILT = /^(dist|build)\b/;

function link(path, into) {
  mkdirSync(dirname(join(into, path)), { recursive: true });
  symlinkSync(resolve(path), join(into, path), "junction");
}

async function enter(table, page, url) {
  table.watch(page);
  await page.goto(url);
  await page.getByRole("button", { name: "GM", exact: true }).click();
  await ready(page);
}

/** Packs the sources, which builds them, and runs the package with none of the build tools. */
async function packAndRun({ scratch, start, table, page }) {
  const sources = join(scratch, "sources");
  const tarball = String(execSync("npm pack --silent --ignore-scripts=false", { cwd: sources })).trim();
  const home = join(scratch, "node_modules/animusz");
  mkdirSync(home, { recursive: true });
  execSync(`tar -xzf "${join(sources, tarball)}" --strip-components=1`, { cwd: home });
  for (const name of Object.keys(dependencies)) link(`node_modules/${name}`, scratch);
  const animusz = (...args) => start(".", join(home, bin.animusz), ...args);

  await animusz("--version").says(new RegExp(`^${version}$`, "m"));
  const mistyped = animusz("instal", ".");
  await mistyped.says(/no command "instal"[^]*Usage/);
  expect(await mistyped.closed).toEqual([1, null]);
  expect(await animusz("install", ".").closed).toEqual([0, null]);
  expect(readFileSync(join(scratch, "Data/systems/animusz/system.json"))).toEqual(readFileSync("system.json"));

  const trial = animusz("try");
  await enter(table, page, (await trial.says(/http\S+/))[0]);
  expect(await page.evaluate(() => game.packs.filter(({ index }) => !index.size).length)).toBe(0);
  await page.evaluate(() => game.system.api.test("melee", { actor: game.actors.contents[0].uuid }));
  await page.close();
  expect(await trial.stop()).toEqual([0, null]);
  expect(JSON.parse(readFileSync(join(scratch, ".sandbox/world.json"), "utf8")).messages).toMatchObject([
    { type: "test" },
  ]);
}

/** Changes one source of each kind under `npm run dev`, in the sandbox and then for Foundry. */
async function develop({ scratch, start, table, page }) {
  const sources = join(scratch, "sources");
  const add = (path, text) => appendFileSync(join(sources, path), text);
  const dev = start("sources", "--import", "tsx", "tools/dev.ts");
  await enter(table, page, (await dev.says(/(http\S+)[^]*Watching/))[1]);
  await page.evaluate(() => game.system.api.openGmPanel());
  const panel = page.locator(".an-gm");

  add("styles/animusz.scss", ".an-gm { word-spacing: 7px");
  await dev.says(/expected "}"|expected end/);
  add("styles/animusz.scss", "}");
  await expect(panel).toHaveCSS("word-spacing", "7px");
  writeFileSync(join(sources, "lang/en/new.yml"), "ANIMUSZ: { Fresh: Hot off the press }");
  add("templates/partials/tabs.hbs", '{{localize "ANIMUSZ.Fresh"}}');
  await expect(panel).toContainText("Hot off the press");
  await page.evaluate(async () => {
    await game.actors.find(({ type }) => type === "character").sheet.render({ force: true });
    await (await Item.create({ name: "Rope", type: "gear" })).sheet.render({ force: true });
  });
  for (const [template, sheet] of [
    ["partials/card", ".an-hero"],
    ["item/about", ".an-item-sheet"],
  ]) {
    add(`templates/${template}.hbs`, `<i>Changed ${template}</i>`);
    await expect(page.locator(sheet)).toContainText(`Changed ${template}`);
  }
  add("src/animusz.ts", "globalThis.rebuilt = true;");
  await page.waitForFunction(() => globalThis.rebuilt, null, { timeout: 60_000 });
  await ready(page);
  await page.close();
  await dev.stop();

  const installed = join(sources, "Data/systems/animusz");
  const foundry = start("sources", "--import", "tsx", "tools/dev.ts", "--foundry", ".");
  await foundry.says(/Watching/);
  expect(existsSync(join(installed, "packs/pl-heroes/CURRENT"))).toBe(true);
  add("templates/gm/panel.hbs", "{{! changed }}");
  await foundry.says(/Rebuilt templates/);
  expect(readFileSync(join(installed, "templates/gm/panel.hbs"), "utf8")).toContain("{{! changed }}");
}

// One test, so that the sources are copied, compiled and built once.
test("the package builds from its own files, and runs", async ({ scratch, start, table, context }) => {
  test.slow();
  for (const path of [...files.filter((path) => !BUILT.test(path)), "package.json", "LICENSE"])
    cpSync(path, join(scratch, "sources", path), { recursive: true });
  link("node_modules", join(scratch, "sources"));
  for (const part of process.env.THOROUGH ? [packAndRun, develop] : [packAndRun])
    await test.step(part.name, async () => part({ scratch, start, table, page: await context.newPage() }));
});
