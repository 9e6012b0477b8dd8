import { expect, forceFaces, messages, test } from "../support";
import {
  attributes,
  card,
  edit,
  effect,
  line,
  makeActor,
  makeFight,
  makeScene,
  numbers,
  onFight,
  submit,
} from "./cast";

const BRACE = card("Brace", "support", { recharge: 2, success: [line(0, effect("guarded", 1))] });
const fighter = (type: string, name: string) => ({
  type,
  name,
  system: { attributes: attributes(2), fatigue: 4 },
  items: [BRACE],
});

const brace = (page, actor: string) =>
  page.evaluate(
    (actor) => game.system.api.rollTest({ actor, card: fromUuidSync(actor).items.getName("Brace").id }),
    actor,
  );
const recharging = (count: number) => ({ ok: false, reason: "recharging", details: { count } });

test(
  "late joiners, the defeated, two fights at once and a deleted actor",
  { tag: "@generations" },
  async ({ table }) => {
    const gm = await table.join("gm");
    const [hero, late, doomed, rat] = [
      await makeActor(gm, fighter("character", "Hero")),
      await makeActor(gm, fighter("character", "Late")),
      await makeActor(gm, fighter("character", "Doomed")),
      await makeActor(gm, fighter("npc", "Rat")),
    ];
    const placed = await makeScene(gm, { Hero: hero, Late: late, Doomed: doomed, A: rat, B: rat, C: rat });
    const has = (uuid: string, wanted: object) => expect.poll(() => numbers(gm, uuid)).toMatchObject(wanted);
    const panel = gm.locator(".an-gm");

    // What was used outside a fight stays spent, until one starts.
    await brace(gm, late);
    expect(await brace(gm, late)).toMatchObject(recharging(2));

    const one = await makeFight(gm, [placed.Hero.token, placed.Doomed.token, placed.A.token]);
    const two = await makeFight(gm, [placed.B.token, placed.Hero.token]);
    await onFight(gm, one, "startCombat");
    await expect.poll(() => gm.evaluate((uuid) => fromUuidSync(uuid).system.fight, hero)).toBe(one);
    await onFight(gm, two, "startCombat");
    for (const actor of [hero, placed.A.actor, placed.B.actor])
      expect(await brace(gm, actor)).toMatchObject({ ok: true });

    await test.step("each fight counts its own rounds, and three tokens of one NPC stay apart", async () => {
      for (let round = 1; round < 3; round++) await onFight(gm, two, "nextRound");
      expect(await brace(gm, placed.B.actor)).toMatchObject(recharging(1));
      expect(await brace(gm, placed.A.actor)).toMatchObject(recharging(2));
      // For one who is in both, the newer fight counts.
      expect(await brace(gm, hero)).toMatchObject(recharging(1));
      expect(await brace(gm, placed.C.actor)).toMatchObject({ ok: true });
      await gm.evaluate(
        async (uuid) => void (await fromUuidSync(uuid).modifyTokenAttribute("life", -4, true)),
        placed.A.actor,
      );
      await edit(gm, placed.C.actor, { "system.fatigue": 0 });
      await has(placed.A.actor, { life: 7, fatigue: 4, statuses: ["fatigued", "guarded"] });
      await has(placed.B.actor, { life: 11, fatigue: 4, statuses: ["fatigued"] });
      await has(placed.C.actor, { life: 11, fatigue: 0, statuses: ["guarded"] });
      await has(rat, { life: 11, fatigue: 4, statuses: ["fatigued"] });
    });

    await test.step("the fight changes its cast", async () => {
      await gm.evaluate(
        async ([id, token, doomed]) => {
          const combat = game.combats.get(id);
          const { id: tokenId, parent, actorId } = fromUuidSync(token);
          await combat.createEmbeddedDocuments("Combatant", [{ tokenId, sceneId: parent.id, actorId }]);
          await combat.combatants.getName("A").update({ defeated: true });
          await fromUuidSync(doomed).delete();
          await combat.rollAll();
          await combat.nextRound();
        },
        [one, placed.Late.token, doomed],
      );
      expect(await brace(gm, late)).toMatchObject({ ok: true });
      expect(await submit(gm, { kind: "sleep", actors: [late] })).toMatchObject({ ok: false, reason: "inFight" });
      await gm.evaluate(() => game.system.api.openGmPanel());
      await panel.getByRole("tab", { name: "Sleep" }).click();
      await expect(panel).toContainText("Late is in a fight.");
      await expect(panel.getByRole("button", { name: "Let the chosen heroes sleep" })).toBeDisabled();
    });

    await test.step("one who is in both recovers once, when the last ends", async () => {
      await onFight(gm, one, "delete");
      await has(late, { fatigue: 2, statuses: [] });
      await has(placed.A.actor, { fatigue: 2 });
      await has(hero, { fatigue: 4 });
      await has(placed.B.actor, { fatigue: 4 });
      await onFight(gm, two, "delete");
      await has(hero, { fatigue: 2 });
      await has(placed.B.actor, { fatigue: 2 });
      await has(late, { fatigue: 2 });
    });

    await test.step("a condition toggled on the token is a real one", async () => {
      const toggle = () =>
        gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).toggleStatusEffect("shaken")), hero);
      await toggle();
      await has(hero, { statuses: ["shaken"] });
      await forceFaces(gm, [2, 2, 3]);
      await gm.evaluate((actor) => game.system.api.rollTest({ actor, check: { attribute: "memory" } }), hero);
      await expect(messages(gm).last().locator(".an-tray .an-die--misfortune")).toHaveCount(1);
      await toggle();
      await has(hero, { statuses: [] });
    });

    await test.step("7.4: past both limits, with the draws off, the GM is told once", async () => {
      await gm.evaluate(async () => void (await game.settings.set("animusz", "draws", false)));
      await edit(gm, hero, { "system.fatigue": 5, "system.stress": 5 });
      await has(hero, { statuses: ["broken", "collapsed", "distressed", "fatigued"] });
      await edit(gm, hero, { "system.stress": 6 });
      await submit(gm, { kind: "stance", actor: hero, stance: "reckless" });
      await expect(messages(gm).filter({ hasText: "lasting affliction" })).toHaveCount(1);
    });
  },
);
