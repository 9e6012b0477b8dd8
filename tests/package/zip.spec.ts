import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { writeRelease } from "../../tools/package/release";
import { playMainJob } from "../e2e/main-job";
import { expect } from "../support";
import { pathsOf } from "../support/manifest";
import { test } from "./scratch";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));

test("the zip holds all that its manifest names, and plays the main job", async ({ scratch, table }) => {
  const release = writeRelease("dist", scratch);
  const files = unzipSync(readFileSync(release.zip));
  const paths = Object.keys(files);
  const manifest = JSON.parse(readFileSync(release.manifest, "utf8"));
  expect(Buffer.from(files["system.json"])).toEqual(readFileSync(release.manifest));
  expect(JSON.stringify(manifest)).not.toMatch(/https?:/);
  expect(pathsOf(manifest).filter((path) => !files[path]?.length && !files[`${path}/CURRENT`])).toEqual([]);
  expect(paths.filter((path) => /sandbox|node_modules|\.(ts|scss|yml)$|\/LOCK$/.test(path))).toEqual([]);
  const licensed = String(Buffer.from(files["LIBRARIES.md"])).match(/(?<=^## )[\w-]+/gm);
  expect(licensed).toEqual(expect.arrayContaining(["fflate", "jschardet", "papaparse", "read-excel-file", "saxen"]));

  const systemDir = join(scratch, "animusz");
  for (const path of paths) {
    mkdirSync(dirname(join(systemDir, path)), { recursive: true });
    writeFileSync(join(systemDir, path), files[path]);
  }
  await table.restart({ systemDir });
  await playMainJob(table);

  const gm = await table.tab("gm");
  const found = await gm.evaluate(async () => {
    const types = Object.entries(game.system.documentTypes).flatMap(([name, subtypes]) =>
      Object.keys(subtypes).filter((type) => CONFIG[name].dataModels[type] && game.i18n.has(`TYPES.${name}.${type}`)),
    );
    const packs = await Promise.all(game.packs.map(async (pack) => [pack.metadata.name, await pack.getDocuments()]));
    const art = JSON.stringify(packs).match(/(?<=systems\/animusz\/)[^"\\]+/g);
    return { types, art, packs: packs.filter(([, documents]) => documents.length).map(([name]) => name) };
  });
  expect(found.types).toEqual(Object.values(manifest.documentTypes).flatMap(Object.keys));
  expect(found.packs).toEqual(manifest.packs.map(({ name }) => name));
  expect(found.art.filter((path) => !files[path])).toEqual([]);
});

test("a release's addresses come from its repository and its tag", ({ scratch }) => {
  const url = "https://example.com/owner/name";
  const { manifest } = writeRelease("dist", scratch, { repository: `${url}.git`, tag: `v${version}` });
  expect(JSON.parse(readFileSync(manifest, "utf8"))).toMatchObject({
    url,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/v${version}/animusz.zip`,
  });
  expect(() => writeRelease("dist", scratch, { tag: "v0" })).toThrow(`v0, but system.json is at version ${version}`);
  expect(() => writeRelease("dist", scratch, { repository: "owner/name" })).toThrow("not the web address");
});
