import { expect, test } from "../support/probe";

// wiki: api/DataModel
test("cleaning coerces and clamps before validation, and drops keys outside the schema", async ({ gm }) => {
  const source = await gm.evaluate(() => {
    const { NumberField, StringField, BooleanField, SetField } = foundry.data.fields;
    class Model extends foundry.abstract.DataModel {
      static defineSchema() {
        const count = () => new NumberField({ required: true, integer: true, min: 0, max: 9, initial: 1 });
        const others = { text: new StringField(), flag: new BooleanField(), set: new SetField(new StringField()) };
        return { high: count(), low: count(), typed: count(), absent: count(), empty: count(), ...others };
      }
    }
    const model = new Model({ high: 50, low: -3, typed: "4", empty: null, text: " a ", set: ["x"], stray: 1 });
    return { ...model.toObject(), isSet: model.set instanceof Set };
  });
  expect(source).toEqual({
    ...{ high: 9, low: 0, typed: 4, absent: 1, empty: null },
    ...{ text: "a", flag: false, set: ["x"], isSet: true },
  });
});

// types: common/abstract/data (updateSource)
test("updateSource returns the difference, and throws on invalid data without changing anything", async ({ gm }) => {
  const result = await gm.evaluate(() => {
    const actor = new Actor.implementation({ name: "Local", type: "npc", system: { stress: 1 } });
    const diff = actor.updateSource({ "system.wounds": 2, "system.stress": 1 });
    try {
      actor.updateSource({ system: { wounds: 3, stance: "purple" } });
    } catch (error) {
      return { diff, message: error.message, wounds: actor.system.wounds };
    }
  });
  expect(result).toEqual({ diff: { system: { wounds: 2 } }, message: expect.stringContaining("purple"), wounds: 2 });
});

// wiki: api/document. Unverified: what exactly is left.
test("an array is replaced whole, so patching one index loses the others", async ({ gm }) => {
  const list = await gm.evaluate(() => {
    const actor = new Actor.implementation({ name: "Local", type: "npc", system: { sockets: ["a", "b"] } });
    actor.updateSource({ "system.sockets.0": "c" });
    return actor.system.sockets;
  });
  expect(list).toEqual(["c"]);
});

// wiki: api/document; dnd5e: module/documents/item.mjs deletes an activity. Unverified: the null element.
test("a keyed object merges, takes null for a nullable element, and loses a key only by deletion", async ({ gm }) => {
  const steps = await gm.evaluate(() => {
    const { NumberField, SchemaField, TypedObjectField } = foundry.data.fields;
    class Model extends foundry.abstract.DataModel {
      static defineSchema() {
        const point = new SchemaField({ x: new NumberField(), y: new NumberField() }, { nullable: true });
        return { points: new TypedObjectField(point) };
      }
    }
    const model = new Model({ points: { a: { x: 1, y: 2 } } });
    const deletion = game.release.generation >= 14 ? { a: _del } : { "-=a": null };
    return [{ b: { x: 3, y: 4 } }, { a: { y: 5 } }, { b: null }, { b: { x: 6, y: 7 } }, deletion].map((points) => {
      model.updateSource({ points });
      return JSON.stringify(model.toObject().points);
    });
  });
  expect(steps).toEqual([
    '{"a":{"x":1,"y":2},"b":{"x":3,"y":4}}',
    '{"a":{"x":1,"y":5},"b":{"x":3,"y":4}}',
    '{"a":{"x":1,"y":5},"b":null}',
    '{"a":{"x":1,"y":5},"b":{"x":6,"y":7}}',
    '{"b":{"x":6,"y":7}}',
  ]);
});

// wintersleepAI/swnr#231
test("migrateData also receives partial updates", async ({ gm }) => {
  const seen = await gm.evaluate(async () => {
    const actor = await Actor.create({ name: "Migrated", type: "npc" });
    const model = CONFIG.Actor.dataModels.npc;
    const original = model.migrateData;
    const keys = [];
    model.migrateData = function (source, ...rest) {
      keys.push(Object.keys(source).join());
      return original.call(this, source, ...rest);
    };
    await actor.update({ "system.wounds": 1 }).finally(() => (model.migrateData = original));
    return keys;
  });
  expect(seen).toContain("wounds");
});

// API: DatabaseUpdateOperation (diff)
test("an update is diffed against the copy in memory, so saving a migration needs diff: false", async ({
  gm,
  player,
}) => {
  const id = await gm.evaluate(async () => {
    const actor = await Actor.create({ name: "Old", type: "npc" });
    actor.updateSource({ "system.wounds": 4 });
    return actor.id;
  });
  const save = (options) =>
    gm.evaluate(
      async ([id, options]) => Boolean(await game.actors.get(id).update({ "system.wounds": 4 }, options)),
      [id, options],
    );
  expect(await save({})).toBe(false);
  expect(await save({ diff: false })).toBe(true);
  await expect.poll(() => player.evaluate((id) => game.actors.get(id)?.system.wounds, id)).toBe(4);
});

// types: common/data/fields (StringField)
test("with a list of choices, a blank string is valid only where the field says so", async ({ gm }) => {
  const valid = await gm.evaluate(() => {
    const field = (options) => new foundry.data.fields.StringField({ required: true, choices: ["a"], ...options });
    const cases = [
      [{}, "a"],
      [{}, ""],
      [{ blank: true }, ""],
      [{ blank: true }, "b"],
    ];
    return cases.map(([options, value]) => !field(options).validate(value));
  });
  expect(valid).toEqual([true, false, true, false]);
});

// types: common/data/operators (ForcedReplacement). Unverified: what is stored when it is forced on a token's actor.
test("replacing `system` drops the keys that a merge would keep", async ({ gm }) => {
  const keys = await gm.evaluate(async () => {
    const actor = await Actor.create({ name: "Replaced", type: "npc", system: { recharge: { old: null } } });
    const system = { ...actor.toObject().system, recharge: { fresh: null } };
    const update = game.release.generation >= 14 ? { system: _replace(system) } : { "==system": system };
    await actor.update(update, { diff: false, noHook: true });
    return Object.keys(actor.toObject().system.recharge);
  });
  expect(keys).toEqual(["fresh"]);
});
