import { text } from "node:stream/consumers";
import { readFile } from "node:fs/promises";
import { expect, test } from "../support/probe";

// API: hookEvents.preUpdateDocument and hookEvents.updateDocument
test("pre-hooks run on the requester only, and post-hooks on every client", async ({ gm, player }) => {
  const listen = () => {
    globalThis.heard = [];
    for (const hook of ["preUpdateActor", "updateActor"]) {
      Hooks.once(hook, (_actor, changes, _options, userId) => void heard.push([hook, changes.name, userId]));
    }
  };
  const id = await gm.evaluate(async () => (await Actor.create({ name: "Before", type: "npc" })).id);
  for (const page of [gm, player]) await page.evaluate(listen);
  const gmId = await gm.evaluate(
    (id) =>
      game.actors
        .get(id)
        .update({ name: "After" })
        .then(() => game.userId),
    id,
  );
  const after = ["updateActor", "After", gmId];
  expect(await gm.evaluate(() => heard)).toEqual([["preUpdateActor", "After", gmId], after]);
  await expect.poll(() => player.evaluate(() => heard)).toEqual([after]);
});

// types: common/abstract/document (update); wiki: api/document
test("an update that is cancelled, or changes nothing, resolves undefined", async ({ gm }) => {
  const results = await gm.evaluate(async () => {
    const actor = await Actor.create({ name: "Same", type: "npc" });
    const idle = await actor.update({ name: "Same", "system.noSuchKey": 1 });
    Hooks.once("preUpdateActor", () => false);
    return [idle, await actor.update({ name: "Vetoed" }), actor.name];
  });
  expect(results).toEqual([undefined, undefined, "Same"]);
});

// types: common/abstract/data (updateSource). Unverified: whether it resolves or rejects.
test("an invalid update writes nothing", { tag: "@variants" }, async ({ gm, shared }) => {
  shared.expectError(/purple/);
  const result = await gm.evaluate(async () => {
    const actor = await Actor.create({ name: "Valid", type: "npc" });
    return [await actor.update({ name: "Changed", "system.stance": "purple" }).catch(() => undefined), actor.name];
  });
  expect(result).toEqual([undefined, "Valid"]);
});

// wiki: api/document
test("an embedded change prepares the parent again, but fires the child's hook only", async ({ gm }) => {
  const result = await gm.evaluate(async () => {
    const actor = await Actor.create({ name: "Carrier", type: "npc", items: [{ name: "Rope", type: "gear" }] });
    const [rope] = actor.itemTypes.gear;
    const heard = [];
    const hooks = ["updateActor", "updateItem"].map((hook) => [hook, Hooks.on(hook, () => heard.push(hook))]);
    actor.system.wounds = 7;
    await rope.update({ name: "Cord" });
    for (const [hook, id] of hooks) Hooks.off(hook, id);
    return { heard, wounds: actor.system.wounds, same: fromUuidSync(rope.uuid) === rope, name: rope.name };
  });
  expect(result).toEqual({ heard: ["updateItem"], wounds: 0, same: true, name: "Cord" });
});

// types: common/abstract/backend (keepId). Unverified: the wording of the refusal.
test("an id is kept only with keepId, and an embedded one cannot be taken twice", async ({ gm, shared }) => {
  shared.expectError(/already exists/);
  const result = await gm.evaluate(async () => {
    const actor = await Actor.create({ name: "Keeper", type: "npc" });
    const data = { _id: foundry.utils.randomID(), name: "Rope", type: "gear" };
    const add = (options) => actor.createEmbeddedDocuments("Item", [{ ...data }], options);
    const kept = [...(await add({})), ...(await add({ keepId: true }))].map(({ id }) => id === data._id);
    await add({ keepId: true }).catch(() => undefined);
    return [...kept, actor.itemTypes.gear.length];
  });
  expect(result).toEqual([false, true, 2]);
});

// Unverified: whether the second one is refused or overwrites.
test(
  "two top-level documents never share an id",
  { tag: ["@variants", "@sandbox"] },
  async ({ gm, shared, variants }) => {
    const overwrites = variants.duplicateId === "overwrite";
    if (!overwrites) shared.expectError(/already exists/);
    const names = await gm.evaluate(async () => {
      const _id = foundry.utils.randomID();
      for (const name of ["First", "Second"])
        await JournalEntry.create({ _id, name }, { keepId: true }).catch(() => null);
      return game.journal.filter(({ id }) => id === _id).map(({ name }) => name);
    });
    expect(names).toEqual([overwrites ? "Second" : "First"]);
  },
);

// types: common/abstract/document (setFlag); wiki: api/flags
test("flags merge, can be unset, and need a known scope", async ({ player }) => {
  const result = await player.evaluate(async () => {
    await game.user.setFlag("world", "probe", { a: 1 });
    await game.user.setFlag("world", "probe", { b: 2 });
    const merged = game.user.getFlag("world", "probe");
    await game.user.unsetFlag("world", "probe");
    const refused = await game.user.setFlag("nobody", "probe", 1).catch(() => "refused");
    return [merged, game.user.getFlag("world", "probe"), refused];
  });
  expect(result).toEqual([{ a: 1, b: 2 }, undefined, "refused"]);
});

// types: common/constants (ALLOWED_HTML_TAGS); types: common/packages/sub-types
test("the server sanitises message content and listed HTML fields, and no other string", async ({ gm }) => {
  const html = '<p data-kept="1" onclick="lost()">a</p><script>lost()</script>';
  const stored = await gm.evaluate(async (html) => {
    const actor = await Actor.create({ name: "Scribe", type: "npc", system: { notes: html } });
    await actor.update({ system: { biography: html, sockets: [html] } });
    const message = await ChatMessage.create({ content: html });
    return [actor.system.notes, actor.system.biography, message.content, actor.system.sockets[0]];
  }, html);
  const clean = '<p data-kept="1">a</p>';
  expect(stored).toEqual([clean, clean, clean, html]);
});

// types: client/documents/abstract/client-document (importFromJSON)
test("an import from JSON replaces data and items, and keeps the id", async ({ gm }) => {
  const result = await gm.evaluate(async () => {
    const make = (name, system) => Actor.create({ name, type: "npc", system, items: [{ name, type: "gear" }] });
    const [from, to] = [await make("From", { wounds: 2 }), await make("To", { stress: 3 })];
    await to.importFromJSON(JSON.stringify(from));
    return [to.name, to.system.wounds, to.system.stress, to.itemTypes.gear.map(({ name }) => name), to.id === from.id];
  });
  expect(result).toEqual(["From", 2, 0, ["From"], false]);
});

// types: client/documents/collections/compendium-collection;
// types: client/documents/abstract/world-collection; wiki: api/CompendiumCollection
test("a compendium is indexed at once, and loads a document on request", async ({ gm, player }) => {
  const uuid = await gm.evaluate(async () => {
    const { CompendiumCollection } = foundry.documents.collections;
    const { collection: pack } = await CompendiumCollection.createCompendium({
      name: "probe",
      label: "Probe",
      type: "Item",
    });
    const item = await Item.create({ name: "Rope", type: "gear", system: { description: "Long" } }, { pack });
    return (await item.update({ name: "Cord" })).uuid;
  });
  expect(uuid).toMatch(/^Compendium\.world\.probe\.Item\.\w{16}$/);
  await expect.poll(() => player.evaluate((uuid) => fromUuidSync(uuid)?.name, uuid)).toBe("Cord");
  const read = await player.evaluate(async (uuid) => {
    const [entry] = await game.packs.get("world.probe").getIndex({ fields: ["system.description"] });
    const item = await fromUuid(uuid);
    return [entry.system.description, item.isOwner, game.items.fromCompendium(item)._stats.compendiumSource];
  }, uuid);
  expect(read).toEqual(["Long", false, uuid]);
  await gm.evaluate(() =>
    game.packs
      .get("world.probe")
      .deleteCompendium()
      .then(() => null),
  );
});

// types: client/documents/abstract/client-document (exportToJSON); client/utils/helpers (saveDataToFile)
test("an export is a downloaded file of stored data", async ({ gm }) => {
  const download = gm.waitForEvent("download");
  await gm.evaluate(async () => {
    const actor = await Actor.create({ name: "Sent", type: "npc", system: { wounds: 2 } });
    actor.system.wounds = 9;
    actor.exportToJSON();
  });
  const exported = JSON.parse(await readFile(await (await download).path(), "utf8"));
  expect(exported).toMatchObject({ name: "Sent", type: "npc", system: { wounds: 2 } });
});

// types: client/documents/collections/compendium-collection (configure, getDocuments)
test("a world's compendium takes batches until it is locked", async ({ gm, shared }) => {
  shared.expectError(/locked/);
  const seen = await gm.evaluate(async () => {
    const declaration = { name: "batch", label: "Batch", type: "Item" };
    const pack = await foundry.documents.collections.CompendiumCollection.createCompendium(declaration);
    const place = () => ({ pack: pack.collection });
    const add = (...names) =>
      Item.createDocuments(
        names.map((name) => ({ name, type: "gear" })),
        place(),
      );
    const [{ id }] = await add("A", "A");
    await Item.updateDocuments([{ _id: id, name: "B" }], place());
    await pack.configure({ locked: true });
    await add("C").catch((error) => console.error(error));
    const names = (await pack.getDocuments()).map(({ name }) => name).sort();
    await pack.configure({ locked: false });
    await pack.deleteCompendium();
    return [pack.metadata.packageType, ...names];
  });
  expect(seen).toEqual(["world", "A", "B"]);
});

// types: client/documents/actor (prototypeToken). Unverified: that 14 does not complete the data first.
test("a new actor's token takes its name, and a hook sees only the data that was given", async ({ gm }) => {
  const seen = await gm.evaluate(async () => {
    let given;
    Hooks.once("preCreateActor", (_actor, data) => void (given = Object.keys(data.prototypeToken)));
    const { prototypeToken } = await Actor.create({ name: "Named", type: "npc", prototypeToken: { width: 2 } });
    return [given, prototypeToken.name];
  });
  expect(seen).toEqual([["width"], "Named"]);
});

// types: client/documents/abstract/client-document (exportToJSON)
test("an export holds what toCompendium gives", async ({ shared }) => {
  const gm = await shared.tab("gm");
  const saved = gm.waitForEvent("download");
  await gm.evaluate(() => {
    const actor = new Actor({ name: "Kept", type: "npc" });
    actor.toCompendium = () => ({ ...actor.toObject(), name: "Portable" });
    actor.exportToJSON();
  });
  expect(await text(await (await saved).createReadStream())).toContain("Portable");
});
