import { describe, expect, it } from "vitest";
import { animusz, blow, feat, followUps, HIT, isGameWrite, MISS, monster, player } from "./cast";
import { said, startGame } from "./game";

const NEITHER = { spent: 0, rolled: 0, wounds: 0 };
const BOTH = { spent: 1, rolled: 1, wounds: 3 };

/** Animusz that turns a miss into a hit takes these writes. */
const WRITES = {
  "the message": ({ action }) => action === "updateMessages",
  "the hero": ({ args }) => args[0] === "hero",
  "the target": ({ args }) => args[0] === "wolf",
};

async function missedBlow() {
  const game = await startGame({ actors: [player("hero", ["ola"]), monster()], settings: { autoApply: "all" } });
  const message = await game.roll("ola", blow(), MISS);
  const facts = () => ({
    spent: game.state("hero").animuszSpent,
    rolled: followUps(game, message).length,
    wounds: game.state("wolf").wounds,
  });
  return { game, message, intent: animusz(message), facts };
}

function failOnce(game, isIt, alsoDo = () => {}) {
  const stop = game.intercept((write) => {
    if (!isGameWrite(write) || !isIt(write)) return;
    stop();
    alsoDo();
    throw new Error("The disk is full.");
  });
}

describe.each(Object.entries(WRITES))("a spend and its roll both stand, or neither, when writing %s", (name, isIt) => {
  const first = name === "the message";

  it("fails", async () => {
    const { game, intent, facts } = await missedBlow();
    failOnce(game, isIt);
    const result = await game.ask("ola", intent, "failing000000001");
    expect(result).toMatchObject(first ? { reason: "writeFailed", retry: true } : { ok: true });
    expect(facts()).toEqual(first ? NEITHER : BOTH);
    expect(said(await game.ask("ola", intent, "failing000000001"))).toBe("ok");
    expect(facts()).toEqual(BOTH);
    expect(game.failures.splice(0)).toEqual([expect.stringContaining("The disk is full.")]);
  });

  it.each(["known", "unknown"])("is the GM's tab's last act, and the message's last writer is %s", async (writer) => {
    const { game, message, intent, facts } = await missedBlow();
    failOnce(game, isIt, () => game.tab("gm").close());
    expect(said(await game.ask("ola", intent))).toBe("ok");
    expect(facts()).toMatchObject({ spent: 1, rolled: 1 });
    if (writer === "unknown") game.message(message).lastWriter = undefined;
    game.open("gm");
    await game.wait(3000);
    // The player's own tab took over a command that had not begun, and could not wound the GM's wolf.
    if (first) await game.do("gm", { kind: "apply", message });
    expect(facts()).toEqual(BOTH);
  });
});

it("finishes a handover of gear that broke off, without doubling it", async () => {
  const gear = [{ id: "rope", name: "Rope", quantity: 1 }];
  const game = await startGame({ actors: [player("hero", ["ola"], {}, { gear }), player("friend", ["ola"])] });
  failOnce(game, ({ action }) => action === "deleteItems");
  await game.do("ola", { kind: "handOver", actor: "hero", item: "rope", to: "friend" });
  const ropes = (uuid) => game.actor(uuid).items.filter(({ name }) => name === "Rope").length;
  expect([ropes("hero"), ropes("friend"), game.failures.splice(0).length]).toEqual([0, 1, 1]);
});

describe("a module's veto", () => {
  it("of the target's update is shown, and holds back Undo in the target's name until it is lifted", async () => {
    const { game, message, intent, facts } = await missedBlow();
    game.tab("gm").vetoes = WRITES["the target"];
    await game.do("ola", intent);
    expect(game.tab("jan").authority.unwritten(0)).toEqual([{ message, actor: "wolf" }]);
    const refusal = await game.ask("gm", { kind: "undo", message });
    expect(refusal).toMatchObject({ reason: "unfinished", details: { name: "wolf" } });
    game.tab("gm").vetoes = () => false;
    await game.roll("ola", feat(), MISS);
    expect([facts(), game.tab("jan").authority.unwritten(0)]).toEqual([BOTH, []]);
    expect(game.failures.splice(0)).not.toEqual([]);
  });

  it("of the message spends nothing", async () => {
    const { game, intent, facts } = await missedBlow();
    game.tab("gm").vetoes = WRITES["the message"];
    expect([said(await game.ask("ola", intent)), facts()]).toEqual(["messageNotSaved", NEITHER]);
  });

  it("of a status icon does not repeat the affliction whisper", async () => {
    const game = await startGame({ actors: [player("hero", ["ola"])] });
    game.tab("gm").vetoes = ({ action }) => action === "addIcons";
    for (const stress of [20, 21, 22]) await game.edit("hero", { stress, fatigue: 20 });
    expect(game.messages.map(({ system }) => system.kind)).toEqual(["affliction"]);
  });
});

it("leaves a new message alone, and later clears what it held as pending without writing that again", async () => {
  const game = await startGame({ actors: [player("hero", ["ola"]), monster()], settings: { autoApply: "all" } });
  const id = await game.roll("ola", blow(), HIT);
  await game.edit("wolf", { wounds: 0, intents: [] });
  await game.wait(30_000);
  expect(game.writes.filter(({ action }) => action === "updateMessages")).toEqual([]);
  await game.wait(40_000);
  expect([game.message(id).system.pending, game.state("wolf").wounds]).toEqual([[], 0]);
});

describe("a request", () => {
  it("that was given up is not made when the GM's tab wakes, and its retry is", async () => {
    const { game, intent, facts } = await missedBlow();
    game.tab("gm").freeze(40_000);
    expect(await game.ask("ola", intent, "sleeping00000001")).toMatchObject({ reason: "noAnswer", retry: true });
    await game.wait(40_000);
    expect(facts()).toEqual(NEITHER);
    expect([said(await game.ask("ola", intent, "sleeping00000001")), facts()]).toEqual(["ok", BOTH]);
  });

  it("is made even if the asker's clock is a minute slow", async () => {
    const { game, intent, facts } = await missedBlow();
    game.tab("ola").clockError = -60_000;
    expect([said(await game.ask("ola", intent)), facts()]).toEqual(["ok", BOTH]);
  });
});

describe("a GM's tab that was cut off", () => {
  it("decides nothing on what it missed, and lets a player's command through within 5 seconds", async () => {
    const { game, intent } = await missedBlow();
    const [gm, second] = [game.tab("gm"), await game.roll("ola", feat(), MISS)];
    gm.disconnect();
    await game.do("ola", intent);
    const returned = Date.now();
    await game.until(gm.reconnect(), 10);
    expect(said(await game.until(game.tab("ola").submit(animusz(second)), 0))).toBe("ok");
    expect(Date.now() - returned).toBeLessThan(5000);
    expect([game.state("hero").animuszSpent, await gm.outOfDate]).toEqual([2, true]);
    expect(said(await game.ask(gm, { kind: "sleep", actors: ["wolf"] }))).toBe("outOfDate");

    gm.close();
    game.open("gm");
    await game.wait(1000);
    await game.roll("ola", blow(), HIT);
    expect(game.state("wolf").wounds).toBe(3);
  });

  it("carries on if it has missed nothing", async () => {
    const { game, intent, facts } = await missedBlow();
    const gm = game.tab("gm");
    gm.disconnect();
    await game.until(gm.reconnect());
    await game.do("ola", intent);
    expect([facts(), await gm.outOfDate]).toEqual([BOTH, false]);
  });
});
