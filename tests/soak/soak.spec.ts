import { setTimeout as pause } from "node:timers/promises";
import { card, caughtUp, effect, make, MISS, roll, said, setSetting, STRENGTH } from "../e2e/trust/stage";
import { expect, ready, type Table, test } from "../support";
import { checkBooks } from "./ledger";
import { installPlayer, worldInTab } from "./play";

const SEED = Number(process.env.SOAK_SEED ?? 1);
const SHORT_RUN = 50;
const PLAYERS = ["player1", "player2", "player3", "player4"];

const line = (...effects: object[]) => [{ at: 1, effects }];
const named = (kind: string, subject: string, amount: number, on = "self") => ({
  ...effect(kind, amount, on),
  subject,
});
const typed = (type: string, item) => ({ ...item, system: { ...item.system, type } });
const CUT = typed("melee", card("Cut", [effect("damage", 11)], { targets: 1 }));
const POTIONS = { name: "Potion", type: "gear", system: { identifier: "potion", quantity: 30, price: 4 } };
const KIT = [
  POTIONS,
  { name: "Priest", type: "career", system: { meters: [{ identifier: "favour", name: "Favour", max: 5 }] } },
  typed("reaction", card("Parry", [effect("deflect", 1, "self")], { mis: 1 })),
];
const CARDS = [
  CUT,
  card("Hex", [named("condition", "poisoned", 3, "target"), named("tracker", "clock", 1), named("meter", "favour", 2)]),
  card("Quaff", [effect("heal", 3, "self")], { costs: [named("meter", "favour", 1), named("item", "potion", 1)] }),
  card("Blow", [effect("damage", 2)], { banes: line(effect("tension", 1, "party")) }, [
    effect("damage", 3),
    effect("stress", 1, "self"),
  ]),
  card("Shove", [effect("damage", 1), effect("fatigue", 1)], { opposedBy: STRENGTH }),
  card("Mend", [effect("heal", 2), effect("stress", -4, "self"), effect("fatigue", -2, "self")], { mis: 1 }),
  card("Rouse", [effect("fortune", 2, "party")], { mis: 3, recharge: 1, boons: line(effect("fortune", 1, "self")) }),
];

/** Four heroes with two owners each. Two have acted in a fight, and pay to change stance; the other two can sleep. */
async function setUp(table: Table, gm) {
  const attributes = { strength: 2, intuition: 9, toughness: 20, willpower: 20 };
  const heroes = [];
  for (const [index, owner] of PLAYERS.entries()) {
    const system = { attributes, money: 40, meters: { favour: 2 }, bonus: { life: 200, animusz: index < 2 ? 40 : 0 } };
    heroes.push(
      await make(table, gm, `Hero ${index}`, {
        owners: [owner, PLAYERS.at(index - 1)],
        system,
        items: [...CARDS, ...KIT],
      }),
    );
  }
  const wolves = [];
  for (const life of [0, 900]) wolves.push(await make(table, gm, "Wolf", { type: "npc", system: { bonus: { life } } }));
  const marks = [
    { at: 4, effects: [effect("stress", 1, "party")] },
    { at: 7, effects: [effect("fortune", 3, "party")] },
  ];
  const uuids = (actors) => actors.map(({ uuid }) => uuid);
  const items = [{ name: "Oath", type: "partyCard", system: { marks } }];
  const party = await make(table, gm, "Band", { type: "party", system: { members: uuids(heroes) }, items });

  const goblin = { name: "Goblin", type: "npc", system: { minion: true, bonus: { life: 900 } }, items: [CUT] };
  const [clock, shop, ...goblins] = await gm.evaluate(
    async (all) => (await Actor.createDocuments(all)).map(({ uuid, id }) => ({ uuid, id })),
    [
      { name: "Clock", type: "tracker", system: { identifier: "clock", max: 8, perRound: 1, display: "shown" } },
      { name: "Shop", type: "store", system: { merchant: true, open: true, money: 20 }, items: [POTIONS] },
      // Copies of one minion make a mob.
      ...Array(3).fill({ ...goblin, _stats: { duplicateSource: wolves[0].uuid } }),
    ],
  );

  const fighters = heroes.slice(0, 2);
  await gm.evaluate(
    async (ids) =>
      void (await (await Combat.create({ combatants: ids.map((actorId) => ({ actorId })) })).startCombat()),
    [...fighters, ...goblins].map(({ id }) => id),
  );
  for (const hero of fighters) await roll(gm, hero, MISS, { card: "Blow", targets: [wolves[0].uuid] });
  await gm.evaluate(async () => void (await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))));
  await setSetting(gm, "autoApply", "all");
  return {
    heroes: uuids(heroes),
    wolves: uuids(wolves),
    goblins: uuids(goblins),
    party: party.uuid,
    clock: clock.uuid,
    shop: shop.uuid,
  };
}

const sumOf = (documents, field: string) => documents.reduce((sum, { system }) => sum + (system[field] ?? 0), 0);
const wealthOf = ({ actors }) => ({
  money: sumOf(actors, "money"),
  potions: sumOf(
    actors.flatMap(({ items }) => items),
    "quantity",
  ),
});

const tally = (words: string[]) =>
  Object.fromEntries([...new Set(words)].sort().map((word) => [word, words.filter((other) => other === word).length]));

test("six users on a bad line end in agreement, with the books balanced", async ({ table }, { project }) => {
  test.slow(!project.metadata.commands);
  const total = project.metadata.commands ?? SHORT_RUN;
  let state = SEED;
  const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const tabs = [];
  for (const user of ["gm", "gm2", ...PLAYERS])
    tabs.push({ page: await table.join(user), id: await table.userId(user) });
  const cast = await setUp(table, tabs[0].page);
  for (const { page } of tabs) await caughtUp(page);
  const start = table.server.world();

  const promised = [];
  const trouble = { delays: 0, repeats: 0, reconnects: 0, reloads: 0, spellsWithNoGm: 0 };
  const offline = new Set<string>();
  const stop = table.server.intercept(async (request) => {
    // A real server hears that a tab has gone only after all that the tab sent.
    if (!offline.has(request.userId) && random() < 0.2) {
      trouble.delays++;
      await pause(random() * 40);
    }
    if (request.documentName === "ChatMessage") promised.push(...structuredClone(request.data));
    if (request.action !== "emit" || random() > 0.1) return undefined;
    trouble.repeats++;
    return "repeat";
  });

  /** Gives undefined if the tab, having missed changes, has reloaded itself meanwhile. */
  const unlessReloaded = (work: Promise<unknown>) =>
    work.catch((error) => {
      if (!/context was destroyed|game is not defined|playOne is not defined/.test(error.message)) throw error;
    });

  async function dropOut({ page, id }, ms: number) {
    if (offline.has(id)) return;
    offline.add(id);
    trouble.reconnects++;
    await ready(page);
    await unlessReloaded(page.evaluate(() => game.socket.disconnect()));
    await pause(ms);
    await ready(page);
    await unlessReloaded(page.evaluate(() => game.socket.connect()));
    offline.delete(id);
  }

  const isOutOfDate = async (page) => (await unlessReloaded(page.getByText("This tab missed changes").count())) !== 0;

  /** A user whose tab is out of date waits for it to reload. */
  async function whenCurrent(page) {
    await expect.poll(() => isOutOfDate(page), { timeout: 60_000 }).toBe(false);
    await ready(page);
  }

  async function playIn(page) {
    await whenCurrent(page);
    const seed = Math.floor(random() * 2 ** 31);
    const outcome = await unlessReloaded(
      page.evaluate(installPlayer, { ...cast, seed }).then(() => page.evaluate(() => playOne())),
    );
    return outcome ?? { ok: false, reason: "outOfDate" };
  }
  for (const { page } of tabs) page.on("load", () => trouble.reloads++);

  const outcomes = [];
  const outages = [];
  const began = performance.now();
  let sent = 0;
  await Promise.all(
    tabs.map(async ({ page }) => {
      while (sent < total) {
        const nth = ++sent;
        if (nth % 200 === 30) {
          trouble.spellsWithNoGm++;
          outages.push(...tabs.slice(0, 2).map((gm) => dropOut(gm, 3000)));
        } else if (nth % 20 === 0) outages.push(dropOut(tabs[Math.floor(random() * tabs.length)], 50 + random() * 600));
        outcomes.push(await playIn(page));
      }
    }),
  );
  await Promise.all(outages);
  const seconds = Math.round((performance.now() - began) / 1000);
  stop();

  const accepted = outcomes.filter(({ ok }) => ok);
  const done = tally(accepted.map(({ kind }) => kind));
  const refusals = tally(outcomes.filter(({ ok }) => !ok).map(said));
  console.log({
    seed: SEED,
    commands: outcomes.length,
    seconds,
    ...trouble,
    accepted: accepted.length,
    done,
    refusals,
  });
  expect(accepted.length).toBeGreaterThan(total / 4);
  expect(Object.keys(refusals).filter((reason) => /malformed|writeFailed|NotSaved|noAnswer/.test(reason))).toEqual([]);

  const essence = ({ actors, messages }) =>
    [...actors, ...messages].map(({ _id, system, items = [], effects = [], rolls = [] }) => [
      _id,
      system,
      items.map((item) => [item._id, item.system.quantity]),
      effects.map(({ _id }) => _id),
      rolls,
    ]);
  for (const { page } of tabs) {
    await expect(async () =>
      expect(essence(JSON.parse(await page.evaluate(worldInTab)))).toEqual(essence(table.server.world())),
    ).toPass({ timeout: 60_000 });
  }

  const end = table.server.world();
  const statesOf = ({ actors }) => Object.fromEntries(actors.map(({ _id, system }) => [`Actor.${_id}`, system]));
  checkBooks({ start: statesOf(start), end: statesOf(end), promised, messages: end.messages });

  // What the users were told is what happened: nothing accepted is missing or doubled, and nothing refused was done.
  const tests = end.messages.filter(({ type }) => type === "test").map(({ system }) => system);
  const sides = tests.flatMap(({ test }) => [test.user, ...test.targets]);
  const found = tally([
    ...tests.flatMap(({ receipt }) => (receipt.undone ? ["test", "undo"] : ["test"])),
    ...sides.flatMap(({ roll }) => roll?.followUps.map(({ kind }) => kind) ?? []),
    ...tests.flatMap(({ test: { targets } }) =>
      targets.flatMap(({ uuid, roll, reaction }) =>
        reaction ? "react" : roll && cast.heroes.includes(uuid) ? "answer" : [],
      ),
    ),
  ]);
  // A tab that was out of date could not tell how its command ended.
  for (const kind of ["test", "animusz", "gn", "answer", "react", "undo"]) {
    expect((found[kind] ?? 0) - (done[kind] ?? 0), kind).toBeGreaterThanOrEqual(0);
    expect((found[kind] ?? 0) - (done[kind] ?? 0), kind).toBeLessThanOrEqual(refusals.outOfDate ?? 0);
  }
  // Trade neither makes nor loses anything, and each use that stands has cost one potion.
  const quaffed = tests.filter(({ test, receipt }) => test.card?.name === "Quaff" && !receipt.undone).length;
  expect(wealthOf(end)).toEqual({ ...wealthOf(start), potions: wealthOf(start).potions - quaffed });
  if (project.metadata.commands) {
    expect(Object.keys(done)).toEqual(expect.arrayContaining(["react", "condition", "meter", "tracker", "trade"]));
    expect([quaffed > 0, tests.some(({ test }) => test.strikers)], "costs and mobs").toEqual([true, true]);
  }
  const taken = new Set([...end.messages, ...end.actors].flatMap(({ system }) => system.intents));
  expect(outcomes.filter(({ ok, id, reason }) => !ok && reason !== "outOfDate" && taken.has(id))).toEqual([]);
});
