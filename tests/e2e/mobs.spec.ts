import { expect, forceFaces, messages, showSidebar, test } from "../support";
import { tokenOn, useTool } from "../support/map";
import {
  attributes,
  blow,
  card,
  effect,
  line,
  makeActor,
  makeFight,
  makeHero,
  makeScene,
  numbers,
  onFight,
  submit,
} from "./cast";
import { countClicks, sheetIn } from "./windows";

const STAB = { check: { attribute: "strength" }, mis: 3, reach: "engaged", targets: 1, success: [line(0, blow(0))] };

test("twelve goblins take their turn in three clicks, and their chief takes two turns", async ({ table }) => {
  const gm = await table.join("gm", { hand: true });
  const npc = (name: string, system: object) =>
    makeActor(gm, {
      name,
      type: "npc",
      system: { attributes: attributes(3), ...system },
      items: [card("Stab", "melee", STAB)],
    });
  const [goblin, Chief, Ada] = [
    await npc("Goblin", { minion: true }),
    await npc("Chief", { rank: 1 }),
    await makeHero(gm, "Ada"),
  ];
  const goblins = Array.from({ length: 12 }, (_, index) => `Goblin ${index + 1}`);
  const placed = await makeScene(
    gm,
    { Ada, Chief, ...Object.fromEntries(goblins.map((name) => [name, goblin])) },
    {
      Ada: [6, 2],
      ...Object.fromEntries(goblins.map((name, index) => [name, [2 + (index % 4), 1 + Math.floor(index / 4)]])),
    },
  );
  await gm.evaluate(async () => void (await game.settings.set("animusz", "autoApply", "all")));
  const fight = await makeFight(
    gm,
    Object.values(placed).map(({ token }) => token),
  );
  // Ada 0 of 5 dice, the chief 2 of 3 and then 1 of 1, and the goblins 3 of 3.
  await forceFaces(gm, [1, 1, 1, 1, 1, 2, 2, 1, 2, 2, 2, 2]);
  for (const step of ["rollAll", "startCombat"]) await onFight(gm, fight, step);
  await showSidebar(gm, "combat");
  await expect(gm.locator("#combat [data-combatant-id]:visible")).toHaveText([
    /Mob ×12/,
    /Turn 1 of 2/,
    /Turn 2 of 2/,
    /Ada/,
  ]);

  await useTool(gm, "target");
  // Seven successes on 3 + 11 dice land five blows of 2.
  await forceFaces(gm, [...Array(7).fill(2), ...Array(7).fill(3)]);
  const { sheet: hand, card: tile, button } = sheetIn(gm, "#animusz-hand");
  const clicks = await countClicks(gm, async () => {
    await tokenOn(gm, "Ada").click();
    await tile("Stab").click();
    await expect.poll(async () => (await numbers(gm, placed.Ada.actor)).life).toBe(10);
    await button("End turn").click();
    await expect(hand).toContainText("Turn 1 of 2");
  });
  expect(clicks).toBe(3);
  await expect(messages(gm)).toHaveText([/Goblin 1 \+11/, /further blows \(4×2\)/]);
});

test("a poisoned mob's round is one report, though their icons are still being written", async ({ table }) => {
  const gm = await table.join("gm");
  const goblin = await makeActor(gm, { name: "Goblin", type: "npc", system: { minion: true } });
  const placed = Object.values(await makeScene(gm, { A: goblin, B: goblin, C: goblin, D: goblin }));
  const fight = await makeFight(
    gm,
    placed.map(({ token }) => token),
  );
  await onFight(gm, fight, "startCombat");
  const effects = [{ ...effect("condition", 3), subject: "poisoned" }];
  await submit(gm, { kind: "effects", actors: placed.map(({ actor }) => actor), effects });
  await onFight(gm, fight, "nextRound");
  for (const { actor } of placed) await expect.poll(() => numbers(gm, actor)).toMatchObject({ life: 9 });
  await expect(messages(gm).filter({ hasText: "Round 2" })).toHaveCount(1);
});
