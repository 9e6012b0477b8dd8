// What must not grow with the world, at the usual size and at ten times it.
import { card, makeActor, makeScene } from "../e2e/cast";
import { expect, ready, test } from "../support";
import { figure, median } from "./figures";

const FEAT = card("Feat", "special", { check: { attribute: "strength" } });

test("joining builds only the actors of the tokens in play", async ({ table }) => {
  const gm = await table.join("gm");
  const foe = await makeActor(gm, { type: "npc", name: "Foe" });
  await makeScene(gm, Object.fromEntries(Array.from({ length: 20 }, (_, index) => [`Foe ${index}`, foe])));
  for (const scenes of [25, 250]) {
    await gm.evaluate(async (count) => {
      const { tokens } = game.scenes.active.toObject();
      await Scene.createDocuments(
        Array.from({ length: count - game.scenes.size }, () => ({ name: "Elsewhere", tokens })),
      );
    }, scenes);
    const tab = await table.join("gm");
    await tab.waitForTimeout(1000);
    const built = await tab.evaluate(
      () => game.scenes.contents.flatMap(({ tokens }) => tokens.filter((token) => token.syntheticActor)).length,
    );
    expect(built).toBeGreaterThan(0);
    figure(`Token actors built on joining, ${scenes} scenes of 20`, built, "", 20);
    await tab.close();
  }
});

test("a roll, a chat line and a round do not read the log", async ({ table }) => {
  const gm = await table.join("gm");
  const actor = await makeActor(gm, { type: "character", name: "Hero", items: [FEAT] });
  const times = [];
  for (const size of [300, 3000]) {
    await gm.evaluate(async (size) => {
      await ChatMessage.createDocuments(
        Array.from({ length: size - game.messages.size }, () => ({ content: "Hello" })),
      );
    }, size);
    // A tab that joins draws only the latest messages.
    await gm.reload().then(() => ready(gm));
    const { rolls, scans, atEnd } = await gm.evaluate(async (actor) => {
      const hero = fromUuidSync(actor);
      const roll = () => game.system.api.rollTest({ actor, card: hero.items.getName("Feat").id });
      const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
      const fight = await Combat.create({ combatants: [{ actorId: hero.id }] });
      await fight.startCombat();
      await roll();
      await pause(2000);

      // A pass over the log is counted if the system's code is among its callers.
      let scans = 0;
      const { values } = game.messages;
      game.messages.values = function () {
        scans += Number(/systems\/animusz/.test(new Error().stack));
        return values.call(this);
      };
      const rolls = [];
      for (let run = 0; run < 15; run++) {
        const began = performance.now();
        await roll();
        rolls.push(performance.now() - began);
        await ChatMessage.create({ content: "Hello" });
        await fight.nextRound();
        await pause(50);
      }
      const inPlay = scans;
      await fight.delete();
      delete game.messages.values;
      return { rolls, scans: inPlay, atEnd: scans - inPlay };
    }, actor);
    // The end of a fight does read the log, for outcomes that wait, and so shows that the counter works.
    expect(atEnd).toBeGreaterThan(0);
    figure(`Passes over a log of ${size} in 15 rolls, lines and rounds`, scans, "", 0);
    figure(`A roll with ${size} messages`, median(rolls), "ms");
    times.push(median(rolls));
  }
  figure("The second as a multiple of the first", times[1] / times[0], "times", 1.5);
});
