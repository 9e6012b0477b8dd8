import { expect, messages, ready, Table, test } from "../support";
import { figure, median } from "./figures";
import { heroWith } from "./hero";

/** Another built system, such as the last release, to draw the same cards in the same run. */
const OTHER_BUILD = process.env.COMPARE_WITH;

/** Times work by the page's processor time, which other programs on the machine disturb little. */
async function cpuTimer(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const now = async () =>
    (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime").value * 1000;
  return async (work: () => Promise<unknown>) => {
    await devtools.send("HeapProfiler.collectGarbage");
    const start = await now();
    await work();
    return (await now()) - start;
  };
}

/** A GM's tab, freshly loaded, in a world with this many Strikes in its log. */
async function logOf(table: Table, count: number) {
  const gm = await table.join("gm");
  const hero = await heroWith(gm, 60, await table.userId("gm"));
  await gm.evaluate(
    async ([actor, count]) => {
      const card = fromUuidSync(actor).items.getName("Strike").id;
      CONFIG.Dice.randomUniform = () => 0.6;
      const { message } = await game.system.api.rollTest({ actor, card });
      const { _id, ...data } = game.messages.get(message).toObject();
      // An old message promises no writes any more.
      Object.assign(data.system, { pending: [], intents: [] });
      // The log would draw each copy as it arrives, which only slows the setting up.
      Object.defineProperty(ChatMessage.implementation.prototype, "visible", { value: false });
      for (let left = count - 1; left > 0; left -= 100)
        await ChatMessage.createDocuments(Array.from({ length: Math.min(left, 100) }, () => structuredClone(data)));
    },
    [hero, count],
  );
  await gm.reload();
  await ready(gm);
  await expect(messages(gm).last()).toContainText("Strike");
  return { gm, hero, time: await cpuTimer(gm) };
}

async function withTable(table: Table, systemDir: string, work: (other: Table) => Promise<void>) {
  // With no format stated, since an older build would not write to a world of ours.
  const settings = [{ key: "animusz.welcomed", value: "true" }];
  const seed = { id: "bench", title: "Bench", users: [{ name: "Gamemaster", role: 4 }], settings };
  const other = new Table(table.browser, { ...table.options, systemDir, seed });
  await other.open();
  await work(other).finally(() => other.close());
}

async function drawAll() {
  const log = Object.assign(document.createElement("ol"), { id: "bench", style: "width: 300px" });
  for (const message of game.messages) log.append(await message.renderHTML());
  document.body.append(log);
  log.getBoundingClientRect();
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

async function timeDrawing({ gm, time }) {
  const ms = await time(() => gm.evaluate(drawAll));
  expect(await gm.locator("#bench .an-verdict").count()).toBe(500);
  await gm.evaluate(() => document.getElementById("bench").remove());
  return ms;
}

test("500 chat cards", async ({ table }) => {
  const logs = [await logOf(table, 500)];
  const measure = async () => {
    const times = logs.map(() => []);
    for (let run = 0; run < 7; run++)
      for (const [index, log] of logs.entries()) times[index].push(await timeDrawing(log));
    const [ours, other] = times.map(median);
    figure("500 chat cards, drawn and shown", ours, "ms");
    if (other) figure(`The same against ${Math.round(other)} ms in the other build`, ours / other, "times", 0.5);
  };
  if (!OTHER_BUILD) return measure();
  await withTable(table, OTHER_BUILD, async (other) => {
    logs.push(await logOf(other, 500));
    await measure();
  });
});

/** Ten of something, each given the time to set off its redraws. */
const tenTimes = (gm, hero: string, what: string) =>
  gm.evaluate(
    async ([actor, what]) => {
      const combat = game.combats.contents[0];
      const actions = {
        roll: () => game.system.api.rollTest({ actor, card: fromUuidSync(actor).items.getName("Strike").id }),
        "chat line": () => ChatMessage.create({ content: "Hello" }),
        round: () => combat.nextRound(),
      };
      for (let run = 0; run < 10; run++) {
        await actions[what]();
        await new Promise((resolve) => setTimeout(resolve, 60));
      }
    },
    [hero, what],
  );

test("play costs the same in a long log", async ({ table }) => {
  await withTable(table, table.options.systemDir, async (other) => {
    const logs = [await logOf(table, 300), await logOf(other, 3000)];
    for (const { gm, hero } of logs) {
      await gm.evaluate(async (hero) => {
        const combat = await Combat.create({ active: true });
        await combat.createEmbeddedDocuments("Combatant", [{ actorId: fromUuidSync(hero).id }]);
        await combat.startCombat();
      }, hero);
    }
    for (const what of ["roll", "chat line", "round"]) {
      const times = [[], []];
      for (let run = 0; run < 3; run++)
        for (const [index, { gm, hero, time }] of logs.entries())
          times[index].push((await time(() => tenTimes(gm, hero, what))) / 10);
      const [short, long] = times.map(median);
      figure(`A ${what} with 300 messages`, short, "ms");
      figure(`A ${what} with 3,000 messages, against that`, long / short, "times", 1.5);
    }
  });
});

test("100 test links", async ({ table }) => {
  const gm = await table.join("gm");
  const time = await cpuTimer(gm);
  const addActors = (count: number) =>
    gm.evaluate(async (count) => {
      const [hero] = await game.packs.get("animusz.en-heroes").getDocuments();
      await Actor.createDocuments(Array.from({ length: count }, () => game.actors.fromCompendium(hero)));
      await new Promise((resolve) => setTimeout(resolve, 2000));
    }, count);
  const enrich = async () => {
    const text = "[[/test Strength mis=3]] [[/test stealth vs awareness]] [[/test Medicine]] [[/test flying]] ".repeat(
      25,
    );
    const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(`<p>${text}</p>`);
    return html.match(/data-test=/g).length;
  };
  const measure = async () => {
    const times = [];
    for (let run = 0; run < 11; run++) times.push(await time(async () => expect(await gm.evaluate(enrich)).toBe(100)));
    return median(times);
  };
  await addActors(30);
  const few = await measure();
  await addActors(270);
  figure("100 test links with 30 actors", few, "ms");
  figure("The same with 300 actors, against that", (await measure()) / few, "times", 1.5);
});
