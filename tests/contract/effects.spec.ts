import { expect, test } from "../support/probe";

test.beforeEach(({ gm }) =>
  gm.evaluate(() => {
    const modes = { multiply: 1, add: 2, override: 5 };
    globalThis.effect = (type, value, { phase = "initial", ...rest } = {}) => ({
      name: type,
      ...rest,
      ...(game.release.generation >= 14
        ? { system: { changes: [{ key: "system.money", type, value, phase }] } }
        : { changes: [{ key: "system.money", mode: modes[type], value }] }),
    });
  }),
);

// types: client/documents/actor (allApplicableEffects); wiki: guides/from-load-to-render
test("effects apply by priority, from items too, and leave the source alone", async ({ gm }) => {
  const result = await gm.evaluate(async () => {
    const effects = [effect("add", "1"), effect("override", "0", { disabled: true })];
    const items = [{ name: "Purse", type: "gear", effects: [effect("multiply", "3")] }];
    const actor = await Actor.create({ name: "Rich", type: "npc", system: { money: 2 }, effects, items });
    return [actor.system.money, actor.toObject().system.money, actor.overrides, actor.appliedEffects.length];
  });
  expect(result).toEqual([7, 2, { system: { money: 7 } }, 2]);
});

// types: client/documents/actor (applyActiveEffects). Unverified: when 14 runs the final phase.
test("every effect has applied by the end of prepareData", { tag: "@variants" }, async ({ gm }) => {
  const seen = await gm.evaluate(() => {
    const money = {};
    class Probe extends Actor {
      prepareBaseData() {
        super.prepareBaseData();
        money.base = this.system.money;
      }
      prepareData() {
        super.prepareData();
        money.end = this.system.money;
      }
    }
    new Probe({ name: "Late", type: "npc", effects: [effect("add", "1"), effect("add", "10", { phase: "final" })] });
    return money;
  });
  expect(seen).toEqual({ base: 0, end: 11 });
});

// wintersleepAI/swnr#231
test("on 14, an actor whose prepareBaseData skips super fails to prepare", async ({ gm, shared }) => {
  const modern = await gm.evaluate(() => game.release.generation >= 14);
  if (modern) shared.expectError(/Failed data preparation/);
  const money = await gm.evaluate(() => {
    class Careless extends Actor {
      prepareBaseData() {}
    }
    return new Careless({ name: "Careless", type: "npc", effects: [effect("add", "1")] }).system.money;
  });
  expect(money).toBe(modern ? 0 : 1);
});

// core #13122
test("CONFIG.statusEffects is an array on 13 and keyed by id on 14", async ({ gm }) => {
  const { modern, ...shape } = await gm.evaluate(() => ({
    modern: game.release.generation >= 14,
    keyed: CONFIG.statusEffects.dead?.id === "dead",
    found: CONFIG.statusEffects.find(({ id }) => id === CONFIG.specialStatusEffects.DEFEATED)?.id,
  }));
  expect(shape).toEqual({ keyed: modern, found: "dead" });
});

// types: client/documents/actor (toggleStatusEffect)
test("toggleStatusEffect says what it did, and statuses follow", async ({ gm }) => {
  const steps = await gm.evaluate(async () => {
    const actor = await Actor.create({ name: "Mortal", type: "npc" });
    const steps = [];
    for (const active of [true, true, false, false]) {
      const result = await actor.toggleStatusEffect("dead", { active });
      steps.push([result?.documentName ?? result, actor.statuses.has("dead")]);
    }
    return steps;
  });
  expect(steps).toEqual([
    ["ActiveEffect", true],
    [true, true],
    [false, false],
    [undefined, false],
  ]);
});

// core #10431; types: client/documents/active-effect (fromStatusEffect)
test("a status with a fixed id gives an effect of that id, even if the HUD does not list it", async ({ gm }) => {
  const made = await gm.evaluate(async () => {
    const status = CONFIG.statusEffects.find(({ _id, hud }) => _id && hud === false);
    const actor = await Actor.create({ name: "Marked", type: "npc" });
    const effect = new ActiveEffect((await ActiveEffect.fromStatusEffect(status.id)).toObject(), { parent: actor });
    return [effect.id === status._id, effect.statuses.has(status.id), effect.name === game.i18n.localize(status.name)];
  });
  expect(made).toEqual([true, true, true]);
});

// types: client/documents/active-effect (isSuppressed)
test("on 14 an expired effect stops applying without being disabled", async ({ gm }) => {
  const [modern, ...seen] = await gm.evaluate(() => {
    const effects = [effect("add", "1", { duration: { expired: true } })];
    const actor = new Actor({ name: "Late", type: "npc", effects });
    const [{ disabled, active }] = actor.effects;
    return [game.release.generation >= 14, disabled, active, actor.system.money];
  });
  expect(seen).toEqual(modern ? [false, false, 0] : [false, true, 1]);
});

// types: client/config (specialStatusEffects); MetaMorphic-Digital/draw-steel: draw-steel.mjs
test("core's special statuses outlast the filtering of its list", async ({ gm }) => {
  const listed = await gm.evaluate(() => CONFIG.statusEffects.map(({ id }) => id));
  expect(listed).toEqual(expect.arrayContaining(["dead", "invisible", "blind", "burrow", "hover", "fly"]));
  expect(listed).not.toContain("stun");
});
