import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { expect, test } from "vitest";
import { connect, GM, HERO, makeFolders, start } from "./fixture";

async function withPack(...entries: object[]) {
  const folders = makeFolders({ packs: [{ name: "heroes", label: "Heroes", type: "Actor", path: "heroes" }] });
  entries.forEach((entry, index) => writeFileSync(join(folders.clientDir, `${index}.json`), JSON.stringify(entry)));
  await compilePack(folders.clientDir, join(folders.systemDir, "heroes"));
  return folders;
}

const hero = { _id: HERO, _key: `!actors!${HERO}`, name: "Hero", type: "hero" };

test("a compiled pack is read whole from a copy, and is locked", async () => {
  const effects = [{ _id: GM, _key: `!actors.effects!${HERO}.${GM}`, name: "Blessed" }];
  const folder = { _id: GM, _key: `!folders!${GM}`, name: "Ready", type: "Actor" };
  const folders = await withPack({ ...hero, effects }, folder, { _id: GM, name: "Skipped for want of a key" });
  const files = () => readdirSync(join(folders.systemDir, "heroes"));
  const before = files();
  const { socket, welcome, send } = await connect((await start(folders)).url, GM);

  expect(welcome.world.packs).toMatchObject([{ documents: [{ name: "Hero" }], folders: [{ name: "Ready" }] }]);
  const documents = JSON.parse(await socket.emitWithAck("readPack", "tiny.heroes"));
  expect(documents).toMatchObject([{ effects: [{ name: "Blessed" }] }]);
  expect(await send("delete", "Actor", [{ _id: HERO }], { pack: "tiny.heroes" })).toMatch(/locked/);
  expect(files()).toEqual(before);
});

test.each([
  [{ _id: "short", _key: "!actors!short" }, /"heroes": "short" is not an id/],
  [{ _stats: { coreVersion: "14.999" } }, /"heroes": "Hero" is stamped with the newer core version 14.999/],
])("a pack with %j is refused by name", async (fault, cause) => {
  await expect(start(await withPack({ ...hero, ...fault }))).rejects.toThrow(cause);
});
