// Play over a slow line, in round trips: one is what a plain chat message takes on that line.
import { card, effect, line, makeActor, makeFight, makeScene, onFight } from "../e2e/cast";
import { expect, showSidebar, Table, test } from "../support";
import { figure, median } from "./figures";
import { startRelay } from "./relay";

const HIT = card("Hit", "special", {
  check: { attribute: "strength" },
  mis: 1,
  success: [line(0, effect("damage", 1, "target"))],
});
const PLAYERS = [1, 2, 3, 4, 5, 6].map((number) => `player${number}`);

/** In a tab: plays the card, and gives the milliseconds until its dice are drawn, and until every target is hit. */
async function play({ actor, targets, at = Date.now(), after = "" }) {
  const wounds = () => targets.map((uuid) => fromUuidSync(uuid).system.wounds);
  const hook = (name, isIt) =>
    new Promise((resolve) => {
      const id = Hooks.on(name, (subject) => {
        if (!isIt(subject)) return;
        Hooks.off(name, id);
        resolve(Date.now());
      });
    });
  await (after ? hook(after, () => true) : new Promise((resolve) => setTimeout(resolve, at - Date.now())));
  CONFIG.Dice.randomUniform = () => 0.25;
  const [before, began] = [wounds(), Date.now()];
  const drawn = hook(
    "animusz.renderChatCard",
    ({ system, timestamp }) => timestamp >= began && system.test?.user.uuid === actor,
  );
  const hit = hook("updateActor", () => wounds().every((value, index) => value > before[index]));
  const result = await game.system.api.rollTest({ actor, targets, card: fromUuidSync(actor).items.getName("Hit").id });
  if (!result.ok) throw new Error(result.reason);
  return { answered: Date.now() - began, drawn: (await drawn) - began, hit: (await hit) - began };
}

for (const generation of [13, 14] as const) {
  test(`round trips on ${generation}`, async ({ browser, systemDir }) => {
    const table = new Table(browser, { generation, systemDir });
    await table.open();
    const relay = await startRelay(table.url);
    Object.defineProperty(table, "url", { value: relay.url });
    try {
      const gm = await table.join("gm");
      await gm.evaluate(async () => void (await game.settings.set("animusz", "autoApply", "all")));
      const heroes = [];
      for (const name of PLAYERS)
        heroes.push(await makeActor(gm, { type: "character", name, items: [HIT] }, await table.userId(name)));
      // Tired, so that the start and the end of a fight have something to write to each.
      const foe = await makeActor(gm, { type: "npc", name: "Foe", system: { fatigue: 1, bonus: { life: 99 } } });
      const cast = [...heroes, ...Array(54).fill(foe)];
      const placed = Object.values(
        await makeScene(gm, Object.fromEntries(cast.map((uuid, index) => [`T${index}`, uuid]))),
      );
      const foes = placed.slice(6).map(({ actor }) => actor);
      const fight = await makeFight(
        gm,
        placed.map(({ token }) => token),
      );
      const tabs = [];
      for (const name of PLAYERS) tabs.push(await table.join(name));
      for (const tab of tabs) await showSidebar(tab, "chat");
      const [first] = tabs;
      const alone = { actor: heroes[0], targets: [foes[0]] };
      await first.evaluate(play, alone);

      relay.delayMs = 250;
      const thrice = async (measure) => {
        const times = [];
        for (let run = 0; run < 3; run++) times.push(await gm.waitForTimeout(600).then(measure));
        return median(times);
      };
      const trip = await thrice(() =>
        first.evaluate(async () => {
          const began = Date.now();
          await ChatMessage.create({ content: "Hello" });
          return Date.now() - began;
        }),
      );
      expect(trip).toBeGreaterThanOrEqual(500);
      figure(`${generation}: one round trip`, trip, "ms");
      const trips = (what, ms, limit) => figure(`${generation}: ${what}`, ms / trip, "trips", limit);

      trips("one player sees their dice", await thrice(async () => (await first.evaluate(play, alone)).drawn), 2.5);
      const together = async () => {
        const at = Date.now() + 200;
        const all = await Promise.all(
          tabs.map((tab, index) => tab.evaluate(play, { ...alone, actor: heroes[index], at })),
        );
        return Math.max(...all.map(({ drawn }) => drawn));
      };
      trips("the last of six sees their dice", await thrice(together), 5);
      // The other players would be on machines of their own.
      for (const tab of tabs.slice(1)) await tab.close();
      await gm.waitForTimeout(1500);
      const sweep = { ...alone, targets: foes.slice(0, 30) };
      trips("30 targets are all hit", await thrice(async () => (await first.evaluate(play, sweep)).hit), 5);
      for (const [what, after, method] of [
        ["starts", "updateCombat", "startCombat"],
        ["ends", "deleteCombat", "delete"],
      ]) {
        await gm.waitForTimeout(1500);
        const [{ answered }] = await Promise.all([
          first.evaluate(play, { ...alone, after }),
          onFight(gm, fight, method),
        ]);
        trips(`a command is answered after a fight of 60 ${what}`, answered, 6);
      }
      await table.checkErrors();
    } finally {
      await table.close();
      relay.close();
    }
  });
}
