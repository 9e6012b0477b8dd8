// Worlds that were left in mid-fight. tests/saved/record shows how each was played.
import { numbers } from "../e2e/cast";
import { expect, forceFaces, messages, showSidebar, test } from "../support";
import { expectWhole } from "./opened";
import { castOf, play, send, step } from "./record/stage";
import { savedWorld } from "./worlds";

/** Presses a button of the nth card in the log, which is unfolded first if need be. */
async function press(page, nth: number, control: string) {
  const card = messages(page).nth(nth);
  const button = card.locator(`[data-an-do=${control}]`).first();
  await button.waitFor({ state: "attached" });
  if (!(await button.isVisible())) await card.locator(".an-summary").click();
  await button.click();
}

test.describe("a fight of format 1", () => {
  test.use({ seed: savedWorld("format-1-fight") });

  test("opens whole, and plays on", async ({ table }) => {
    const gm = await table.join("gm", { hand: true });
    const player = await table.join("Player 1", { lang: "pl", hand: true });
    await expectWhole(gm, savedWorld("format-1-fight"));
    const cast = await castOf(gm);
    const { "Halszka Ironside": halszka, "Jarek Kuna": jarek, "Sergeant Rook": rook, Bruiser: bruiser } = cast;
    const [applied, waiting, miss, shove] = [0, 1, 2, 3];
    const wounds = (uuid) => gm.evaluate((uuid) => fromUuidSync(uuid).system.wounds, uuid);
    const statuses = async () => [(await numbers(gm, jarek)).statuses, (await numbers(gm, bruiser)).statuses];
    const whoseTurn = () => gm.evaluate(() => `${game.combat.round} ${game.combat.combatant.name}`);
    const overheadBlow = () =>
      player.evaluate(
        ([actor, target]) => {
          const card = fromUuidSync(actor).items.getName("Overhead Blow").id;
          return game.system.api.rollTest({ actor, card, targets: [target] });
        },
        [halszka, rook],
      );
    expect(await statuses()).toEqual([
      ["guarded", "inspired"],
      ["exposed", "shaken"],
    ]);
    expect(await overheadBlow()).toMatchObject({ ok: false, reason: "recharging" });
    await showSidebar(player, "chat");
    await showSidebar(gm, "chat");

    // The wounds are those that version 0.1.0 deals for the same steps.
    await forceFaces(player, Array(20).fill(3));
    await press(player, shove, "answer");
    await expect.poll(() => table.server.world().messages[shove].system.test.targets[0].roll).toBeTruthy();
    await forceFaces(player, [2]);
    await player.evaluate((nth) => game.system.api.spendAnimusz(game.messages.contents[nth].id, 1), miss);
    await press(gm, miss, "apply");
    await expect.poll(() => wounds(cast["Deserter (3)"])).toBe(6);
    await press(gm, waiting, "apply");
    await expect.poll(() => wounds(rook)).toBe(7);
    expect(await wounds(halszka)).toBe(4);
    await press(gm, applied, "undo");
    await expect.poll(() => wounds(halszka)).toBe(0);

    // The round ends in its old order, and in the next the minions are one mob.
    const turns = [await whoseTurn()];
    for (let turn = 0; turn < 4; turn++) turns.push(await step(gm, "nextTurn").then(whoseTurn));
    expect(turns).toEqual(["2 Deserter (2)", "2 Jarek Kuna", "2 Deserter (3)", "2 Bruiser", "3 Deserter (1)"]);
    await showSidebar(gm, "combat");
    await expect(gm.locator("#combat [data-combatant-id]:visible")).toHaveText([
      /Mob ×/,
      /Halszka/,
      /Rook/,
      /Jarek/,
      /Bruiser/,
    ]);
    await play(gm, cast["Deserter (1)"], "strike", [halszka], 5);
    expect(table.server.world().messages.at(-1).system.test.strikers).toBe(3);
    expect(await step(gm, "nextTurn").then(whoseTurn)).toBe("3 Halszka Ironside");
    await step(gm, "nextRound");
    await expect.poll(statuses).toEqual([["guarded"], ["shaken"]]);
    await step(gm, "nextRound");
    await play(player, halszka, "overhead-blow", [rook], 5);
  });
});

test.describe("a fight of format 2", () => {
  test.use({ seed: savedWorld("format-2") });

  test("opens whole, and all of it can be undone", async ({ table }) => {
    const saved = savedWorld("format-2");
    const gm = await table.join("gm");
    await expectWhole(gm, saved);
    await expect(messages(gm)).toHaveCount(saved.messages.length);
    const held = () =>
      gm.evaluate(() => {
        const [hero, other] = ["Halszka Ironside", "Jarek Kuna"].map((name) => game.actors.getName(name));
        const [party, tracker] = ["party", "tracker"].map((type) => game.actors.find((one) => one.type === type));
        return {
          money: [hero.system.money, party.system.money],
          favour: hero.system.meters.favour,
          recharging: Object.values(hero.system.recharge).filter(Boolean).length,
          conditions: Object.keys(other.system.conditions)
            .filter((key) => other.system.conditions[key])
            .sort(),
          progress: tracker.system.progress,
          stress: other.system.stress,
        };
      });
    const conditions = ["cracked-ribs", "poisoned", "rust"];
    expect(await held()).toEqual({ money: [7, 5], favour: 3, recharging: 2, conditions, progress: 1, stress: 1 });
    for (const { _id } of saved.messages.toReversed()) await send(gm, { kind: "undo", message: _id });
    expect(await held()).toEqual({ money: [12, 0], favour: 0, recharging: 0, conditions: [], progress: 0, stress: 0 });
  });
});
