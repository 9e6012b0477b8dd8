import { expect, forceFaces, test } from "../support/probe";

test.beforeEach(({ gm }) =>
  gm.evaluate(async () => {
    const combatants = [
      { name: "Slow", initiative: 1 },
      { name: "Quick", initiative: 9 },
    ];
    globalThis.fight = await Combat.create({ combatants });
  }),
);

test.afterEach(({ gm }) => gm.evaluate(async () => void (await fight.delete())));

// core #11988; foundryvtt/crucible#1488
test("rewinding fires no turn event, and advancing again repeats them", async ({ gm }) => {
  await gm.evaluate(async () => {
    globalThis.rounds = [];
    fight._onStartRound = async ({ round }) => void rounds.push(round);
    for (const step of ["startCombat", "nextRound", "previousRound", "nextRound"]) await fight[step]();
  });
  await expect.poll(() => gm.evaluate(() => rounds)).toEqual([1, 2, 2]);
});

// core #12015, #12018. Unverified: that time moves before the combat's update.
test("time passes with each round after the first, before the combat updates", async ({ gm }) => {
  const elapsed = await gm.evaluate(async () => {
    const start = game.time.worldTime;
    const seen = [];
    const hook = Hooks.on("updateCombat", () => seen.push((game.time.worldTime - start) / CONFIG.time.roundTime));
    for (const step of ["startCombat", "nextTurn", "nextTurn", "previousRound"]) await fight[step]();
    Hooks.off("updateCombat", hook);
    return seen;
  });
  expect(elapsed).toEqual([0, 0, 1, 0]);
});

// types: client/documents/combat. Unverified: that the turn stays where it was.
test("initiative is rolled into chat, and a late joiner does not take the turn", async ({ gm }) => {
  await forceFaces(gm, [6]);
  await gm.evaluate(async () => {
    await fight.startCombat();
    const [late] = await fight.createEmbeddedDocuments("Combatant", [{ name: "Late" }]);
    await fight.rollInitiative([late.id], { formula: "1d6 + 10", messageOptions: { flavor: "Late" } });
  });
  const state = () => ({
    order: fight.turns.map(({ name }) => name),
    acting: fight.combatant.name,
    posted: game.messages.contents.at(-1).rolls[0].total,
  });
  await expect
    .poll(() => gm.evaluate(state))
    .toEqual({ order: ["Late", "Quick", "Slow"], acting: "Quick", posted: 16 });
});

// wiki: api/time
test("world time moves for everyone, and the calendar splits it", async ({ gm, player }) => {
  await player.evaluate(() => void Hooks.once("updateWorldTime", (_time, delta) => (globalThis.moved = delta)));
  const { day, shift } = await gm.evaluate(async () => {
    const { hoursPerDay, minutesPerHour, secondsPerMinute } = game.time.calendar.days;
    const day = hoursPerDay * minutesPerHour * secondsPerMinute;
    const before = game.time.components;
    await game.time.advance(day);
    const after = game.time.components;
    await game.time.advance(-day);
    return { day, shift: [after.day - before.day, after.hour - before.hour] };
  });
  expect(shift).toEqual([1, 0]);
  await expect.poll(() => player.evaluate(() => globalThis.moved)).toBe(day);
});

// types: client/documents/combatant; dnd5e: module/documents/combat.mjs
test("a marked combatant is defeated, and ending a fight asks first and then deletes it", async ({ gm }) => {
  const defeated = await gm.evaluate(async () => {
    await fight.combatants.getName("Slow").update({ defeated: true });
    return fight.turns.map(({ isDefeated }) => isDefeated);
  });
  expect(defeated).toEqual([false, true]);

  const id = await gm.evaluate(async () => (await Combat.create({})).id);
  const exists = () => gm.evaluate((id) => game.combats.has(id), id);
  await gm.evaluate((id) => void game.combats.get(id).endCombat(), id);
  const yes = gm.locator("dialog button[data-action=yes]");
  await expect(yes).toBeVisible();
  expect(await exists()).toBe(true);
  await yes.click();
  await expect.poll(exists).toBe(false);
});

// types: client/documents/combatant-group; draw-steel: documents/combatant-group.mjs, combatant.mjs
test(
  "a combatant joins a group by id, and takes the group's initiative if it has one",
  { tag: "@generations" },
  async ({ gm }) => {
    const seen = await gm.evaluate(async () => {
      const [group] = await fight.createEmbeddedDocuments("CombatantGroup", [{ name: "Band" }]);
      const slow = await fight.combatants.getName("Slow").update({ group: group.id });
      const own = slow.initiative;
      await group.update({ initiative: 12 });
      return [slow._source.group === group.id, slow.group === group, group.members.size, own, slow.initiative];
    });
    expect(seen).toEqual([true, true, 1, 1, 12]);
  },
);
