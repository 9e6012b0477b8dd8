import { expect, test } from "../support/probe";

// types: client/documents/adventure (import, prepareImport); core #8750; crucible: _source/playtest
test("an Adventure's import keeps ids, brings walls, and overwrites what it brought before", async ({ gm }) => {
  const found = await gm.evaluate(async () => {
    const _id = foundry.utils.randomID();
    const walls = [{ _id: foundry.utils.randomID(), c: [0, 0, 100, 0], door: 1 }];
    const adventure = new foundry.documents.Adventure({ name: "Probe", scenes: [{ _id, name: "Shipped", walls }] });
    await adventure.import({ dialog: false });
    const scene = game.scenes.get(_id);
    await scene.update({ name: "Edited" });
    const { toCreate, toUpdate, documentCount } = await adventure.prepareImport();
    await adventure.import({ dialog: false });
    const result = [
      toCreate.Scene ?? [],
      toUpdate.Scene.length,
      documentCount,
      scene.name,
      scene.walls.map(({ c }) => c),
    ];
    await scene.delete();
    return result;
  });
  expect(found).toEqual([[], 1, 1, "Shipped", [[0, 0, 100, 0]]]);
});
