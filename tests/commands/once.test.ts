import { describe, expect, it } from "vitest";
import { party } from "../rules/table";
import { animusz, blow, feat, followUps, HIT, isGameWrite, MISS, monster, player, STRENGTH } from "./cast";
import { pause, said, startGame } from "./game";

const BOTH = ["ola", "jan"];
const BOUGHT_DIE = [
  { ...feat(), choices: { fortune: 1 } },
  { ...MISS, fortune: [3] },
];

it("does a repeated request once, whoever repeats it, and also once its message is deleted", async () => {
  const game = await startGame({ actors: [player("hero", BOTH, { fortune: 3 })] });
  const [intent, id] = [game.testIntent("ola", ...BOUGHT_DIE), "repeated00000001"];
  game.intercept(() => "repeat");
  for (const user of ["ola", "ola", "jan"]) expect(await game.ask(user, intent, id)).toEqual({ ok: true, message: id });
  await game.byHand("gm", "deleteMessage", id);
  expect(said(await game.ask("gm", intent, id))).toBe("ok");
  expect([game.messages, game.state("hero").fortune]).toEqual([[], 2]);
});

it("does not let a request take the id of somebody's message", async () => {
  const game = await startGame({ actors: [player("hero", BOTH)] });
  const id = "somebodysmessage";
  await game.byHand("gm", "createMessages", [{ id, author: "gm", type: "base", system: {} }]);
  expect(said(await game.ask("ola", { kind: "sleep", actors: ["hero"] }, id))).toBe("unknownOption");
  expect(game.message(id).type).toBe("base");
});

describe.each([
  ["a GM", ["gm", ...BOTH]],
  ["no GM", BOTH],
])("two owners at once, with %s", (_, users) => {
  it("spend the last Animusz die on one of two tests", async () => {
    const game = await startGame({ users, actors: [player("hero", BOTH, { animuszSpent: 1 })] });
    const ids = [await game.roll("ola", feat(), MISS), await game.roll("jan", feat(), MISS)];
    expect(await game.atOnce(["ola", animusz(ids[0])], ["jan", animusz(ids[1])])).toEqual(["notEnoughAnimusz", "ok"]);
    expect([ids.flatMap((id) => followUps(game, id)), game.state("hero").animuszSpent]).toEqual([["animusz"], 2]);
  });

  it("buy one die with the last fortune point", async () => {
    const game = await startGame({ users, actors: [player("hero", BOTH, { fortune: 1 })] });
    const intent = game.testIntent("ola", ...BOUGHT_DIE);
    expect(await game.atOnce(["ola", intent], ["jan", intent])).toEqual(["notEnoughFortune", "ok"]);
    expect([game.state("hero").fortune, game.messages.length]).toEqual([0, 1]);
  });
});

it("adds Animusz to a test once, and takes one answer to a request, of those that wait together", async () => {
  const game = await startGame({ actors: [player("hero", BOTH), player("other", BOTH)] });
  const busy = ["gm", game.testIntent("gm", feat("other"), MISS)];
  const id = await game.roll("ola", feat(), MISS);
  expect(await game.atOnce(busy, ["ola", animusz(id)], ["jan", animusz(id)])).toEqual([
    "animuszAlreadyRolled",
    "ok",
    "ok",
  ]);
  expect([game.state("hero").animuszSpent, followUps(game, id)]).toEqual([1, ["animusz"]]);

  const request = await game.do("gm", { kind: "request", actors: ["hero"], check: STRENGTH });
  const answer = game.testIntent("ola", { actor: "hero", request }, MISS);
  expect(await game.atOnce(busy, ["ola", answer], ["jan", answer])).toEqual(["alreadyAnswered", "ok", "ok"]);
});

it("with no GM, lets nobody write to an actor whose order another owner keeps", async () => {
  const actors = [player("shared", BOTH), ...BOTH.map((user) => player(user, [user]))];
  const game = await startGame({ users: BOTH, actors });
  const sleeps = BOTH.map((user) => [user, { kind: "sleep", actors: [user, "shared"] }]);
  expect(await game.atOnce(...sleeps)).toEqual(["needsGm", "ok"]);
  expect(game.state("shared").sleeps).toBe(1);
});

describe("several GMs", () => {
  const start = () =>
    startGame({
      users: ["gm", "gm2", "ola"],
      actors: [player("hero", ["ola"]), player("friend", []), monster(), party(["hero", "friend"])],
    });
  async function applyFrom(game, ...users) {
    const message = await game.roll("ola", blow(), HIT);
    return game.atOnce(...users.map((user) => [user, { kind: "apply", message }]));
  }

  it("are one authority, as are the tabs of one GM", async () => {
    const game = await start();
    const tabs = [game.tab("gm"), game.open("gm")];
    expect(await applyFrom(game, ...tabs, "gm2", "ola")).toEqual([...Array(3).fill("alreadyApplied"), "ok"]);
    expect([game.state("wolf").wounds, game.messages.length]).toEqual([3, 1]);
    for (const tab of tabs) tab.close();
    expect(await applyFrom(game, "ola", "gm2")).toEqual(["alreadyApplied", "ok"]);
    expect(game.state("wolf").wounds).toBe(6);
  });

  it("deal the party's pool once, when an award or an edit fills it", async () => {
    const game = await start();
    const fortunes = () => ["hero", "friend", "party"].map((uuid) => game.state(uuid).fortune);
    await game.do("gm2", { kind: "fortune", actors: ["party"], amount: 2 });
    expect(fortunes()).toEqual([1, 1, 0]);
    await game.edit("party", { fortune: 3 });
    expect([fortunes(), game.messages.length]).toEqual([[2, 2, 1], 2]);
  });

  it("do not overlap when the first joins while the second is writing", async () => {
    const game = await start();
    game.tab("gm").close();
    await game.wait();
    game.intercept((write) => isGameWrite(write) && write.user === "gm2" && pause(1200));
    const raise = { kind: "tension", party: "party", delta: 1 };
    const first = game.tab("gm2").submit(raise);
    await game.wait(100);
    const results = await game.until(Promise.all([first, game.open("gm").submit(raise)]), 3000);
    expect([results.map(said), game.state("party").tension]).toEqual([["ok", "ok"], 2]);
  });

  it("finish unasked what a GM's other tab left half done", async () => {
    const game = await start();
    const leading = game.tab("gm");
    game.open("gm");
    const message = await game.roll("ola", blow(), HIT);
    const stop = game.intercept(({ action }) => {
      if (action !== "updateActor") return;
      stop();
      leading.close();
      throw new Error("The tab closed.");
    });
    void leading.submit({ kind: "apply", message });
    await game.wait(5000);
    expect([leading.closed, game.state("wolf").wounds]).toEqual([true, 3]);
  });
});
