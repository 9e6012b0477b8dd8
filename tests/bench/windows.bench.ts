import { expect, test } from "../support";
import { figure, median } from "./figures";
import { heroWith } from "./hero";

/** Each update is timed from when the actor starts preparing its new data until the redrawn sheet is laid out. */
const timeSheet = (page, uuid: string, { stamps = true } = {}) =>
  page.evaluate(
    async ([uuid, stamps]) => {
      const actor = fromUuidSync(uuid);
      const { sheet } = actor;
      const laidOut = () => (sheet.element.getBoundingClientRect(), performance.now());
      const settle = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 40)));
      let start = performance.now();
      await sheet.render({ force: true });
      const first = laidOut() - start;

      const prepare = actor.prepareData;
      actor.prepareData = () => {
        start ||= performance.now();
        prepare.call(actor);
      };
      const updates = [];
      for (let run = 1; run <= 31; run++) {
        await settle();
        if (!stamps) for (const card of sheet.element.querySelectorAll("[data-stamp]")) delete card.dataset.stamp;
        start = 0;
        const drawn = new Promise((resolve) => Hooks.once("renderHeroSheet", () => resolve(laidOut())));
        await actor.update({ "system.fatigue": run % 4, ...(!stamps && { name: `Hero ${run}` }) });
        updates.push((await drawn) - start);
      }
      const shown = sheet.element.querySelector("[name='system.fatigue']").value;
      const cards = sheet.element.querySelectorAll(".an-card").length;
      await sheet.close();
      return { first, updates, shown, cards };
    },
    [uuid, stamps],
  );

test("a hero's sheet", async ({ table }) => {
  const gm = await table.join("gm");
  const owner = await table.userId("player1");
  const [sixty, sixHundred] = [await heroWith(gm, 60, owner), await heroWith(gm, 600, owner)];
  await gm.context().close();
  const player = await table.join("player1");
  const [few, many] = [await timeSheet(player, sixty), await timeSheet(player, sixHundred)];
  expect([few.shown, few.cards, many.shown, many.cards]).toEqual(["3", 60, "3", 600]);
  figure("First render, 60 cards", few.first, "ms");
  figure("First render, 600 cards", many.first, "ms");
  figure("Update after a counter changes, 60 cards", median(few.updates), "ms", 16);
  figure("Update after a counter changes, 600 cards", median(many.updates), "ms");
  figure("600 cards against 60", median(many.updates) / median(few.updates), "times", 12);
  const redrawn = await timeSheet(player, sixty, { stamps: false });
  figure("The update of 60 cards with every card redrawn", median(redrawn.updates), "ms");

  const devtools = await player.context().newCDPSession(player);
  const cycle = async (times: number) => {
    const hooks = await player.evaluate(
      async ([uuid, times]) => {
        const actor = fromUuidSync(uuid);
        for (let run = 0; run < times; run++)
          await (await actor.sheet.render({ force: true })).close({ animate: false });
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 100)));
        return Object.values(Hooks.events).flat().length + Object.keys(actor.apps).length;
      },
      [sixty, times],
    );
    for (let pass = 0; pass < 2; pass++) await devtools.send("HeapProfiler.collectGarbage");
    return { hooks, listeners: (await devtools.send("Memory.getDOMCounters")).jsEventListeners };
  };
  const [before, after] = [await cycle(2), await cycle(200)];
  figure("Listeners left by 200 openings", after.listeners - before.listeners, "", 0);
  figure("Hooks left by 200 openings", after.hooks - before.hooks, "", 0);
});
