import { describe, expect, it } from "vitest";
import * as rules from "../../src/rules";
import { career, effect, line, modifier, party, stress, talent, weapon } from "../rules/table";
import { blow, monster, player } from "./cast";
import { itemData, said, startGame } from "./game";

const drill = talent("drill", "tactics", { active: true, recharge: 2, modifiers: [modifier("fortune", 1)] });
const recharging = { use: "earlier", rounds: 2, fight: "", round: 0 };
const BLOW = { id: "blow", owner: "hero" };

const start = (settings, users) =>
  startGame({
    users,
    settings,
    items: [itemData("career", career("scout", ["focus", "focus"]))],
    actors: [
      player(
        "hero",
        ["ola"],
        {
          wounds: 6,
          fatigue: 3,
          fortune: 2,
          sockets: ["drill", ""],
          recharge: { blow: recharging, drill: recharging },
        },
        { career: career("soldier", ["tactics", "tactics"]), talents: [drill], weapons: [weapon("axe", 5)] },
      ),
      player("mate", ["jan"]),
      player("stranger", ["jan"]),
      monster(),
      party(["hero", "mate"], { marks: [line(2, stress(1), effect("fortune", "party", 3))], sockets: ["tactics"] }),
      party([], { sockets: ["tactics"], uuid: "rivals" }),
    ],
  });

/** All that play can change, in a form in which a value that was never set equals one that was put back. */
function everything(game) {
  const tidy = (key, value) =>
    key === "history" || (key === "lent" && !value.some(({ id }) => id)) ? undefined : (value ?? undefined);
  const actors = Object.values(game.documents.actors).map(({ state, items }) => ({
    state,
    items: Object.fromEntries(items.map((item) => [item._id, item])),
  }));
  return JSON.parse(JSON.stringify({ actors, session: game.documents.settings.session }, tidy));
}

const undo = (message) => ({ kind: "undo", message });
const LEND = { kind: "lend", actor: "hero", talent: "drill" };

describe("has a receipt, and Undo", () => {
  it.for([
    ["tension", "gm", { kind: "tension", party: "party", delta: 1 }],
    ["a tension mark, and the pool that it fills", "gm", { kind: "tension", party: "party", delta: 3 }],
    ["fortune", "gm", { kind: "fortune", actors: ["hero", "party"], amount: 3 }],
    ["experience", "gm", { kind: "experience", actors: ["party"], amount: 6 }],
    ["a new game session", "gm", { kind: "session" }],
    ["a sleep that the GM calls", "gm", { kind: "sleep", actors: ["hero", "mate"] }],
    ["a player's sleep", "ola", { kind: "sleep", actors: ["hero"] }],
    ["a breath", "ola", { kind: "breath", actor: "hero" }],
    ["bought recharge", "ola", { kind: "buyRecharge", actor: "hero", item: BLOW }],
    ["corrected recharge", "gm", { kind: "setRecharge", actor: "hero", item: "blow", rounds: 5 }],
    ["readying everything", "gm", { kind: "readyAll", actor: "hero" }],
    ["a condition", "ola", { kind: "condition", actor: "hero", condition: "shaken", rounds: 2 }],
    ["handing over", "ola", { kind: "handOver", actor: "hero", item: "axe", to: "mate" }],
    ["a free change of career", "gm", { kind: "addItems", actor: "hero", items: ["Item.scout"] }],
    ["joining", "jan", { kind: "join", party: "party", actor: "stranger" }],
    ["leaving", "jan", { kind: "leave", party: "party", actor: "mate" }],
    ["lending", "ola", LEND],
    ["taking back", "ola", { kind: "unlend", party: "party", socket: 0 }, LEND],
  ])("%s", async ([, user, intent, first]) => {
    const game = await start();
    if (first) await game.do(user, first);
    const before = everything(game);
    const message = await game.do(user, intent);
    expect(everything(game)).not.toEqual(before);
    await game.do("gm", undo(message));
    expect(everything(game)).toEqual(before);
    expect(said(await game.ask("gm", undo(message)))).toBe("undone");
  });

  it("a paid change of stance, while a free one leaves no message", async () => {
    const game = await start();
    await game.byHand("gm", "setFight", "fight", { round: 1, fighters: ["hero", "wolf"] });
    const change = (stance) => game.do("ola", { kind: "stance", actor: "hero", stance });
    expect(await change("reckless")).toBeUndefined();
    await game.roll("ola", blow());
    const message = await change("conservative");
    expect(game.state("hero").stress).toBe(1);
    await game.do("gm", undo(message));
    expect(game.state("hero")).toMatchObject({ stress: 0, stance: "reckless" });
  });
});

it("lets a player undo only their own report, where the world allows it, and not take gear from another", async () => {
  const game = await start({ playersMayUndo: true });
  const bought = await game.do("ola", { kind: "buyRecharge", actor: "hero", item: BLOW });
  const given = await game.do("ola", { kind: "handOver", actor: "hero", item: "axe", to: "mate" });
  const tries = async (user, message) => said(await game.ask(user, undo(message)));
  expect([await tries("jan", bought), await tries("ola", given)]).toEqual(["gmOnly", "gmOnly"]);
  await game.byHand("gm", "setSetting", "playersMayUndo", false);
  expect(await tries("ola", bought)).toBe("gmOnly");
  await game.byHand("gm", "setSetting", "playersMayUndo", true);
  expect(await tries("ola", bought)).toBe("ok");
});

it("does not undo what would double gear, spend experience twice, or go round a refund", async () => {
  const game = await start();
  const given = await game.do("ola", { kind: "handOver", actor: "hero", item: "axe", to: "mate" });
  await game.do("jan", { kind: "handOver", actor: "mate", item: game.actor("mate").weapons[0].id, to: "stranger" });
  const award = await game.do("gm", { kind: "experience", actors: ["hero"], amount: 6 });
  const bought = await game.do("ola", { kind: "advance", actor: "hero", subject: "strength", price: 6 });
  const results = [];
  for (const message of [given, award, bought]) results.push(said(await game.ask("gm", undo(message))));
  expect(results).toEqual(["changedOn", "experienceSpent", "cannotUndo"]);
});

it("does not undo a leaving or a joining into two parties at once, or from under a lent talent", async () => {
  const game = await start();
  const left = await game.do("gm", { kind: "leave", party: "party", actor: "hero" });
  const joined = await game.do("gm", { kind: "join", party: "rivals", actor: "hero" });
  const lent = await game.do("ola", LEND);
  const results = [];
  for (const message of [left, joined, lent, joined, left]) results.push(said(await game.ask("gm", undo(message))));
  expect(results).toEqual(["changedOn", "changedOn", "ok", "ok", "ok"]);

  await game.do("gm", undo(await game.do("gm", { kind: "join", party: "rivals", actor: "hero" })));
  expect([game.state("party").members, game.state("rivals").members]).toEqual([["hero", "mate"], []]);
  expect(game.state("hero").sockets).toEqual(["drill", ""]);
});

it("keeps the thirtieth award's message as small as the first", async () => {
  const game = await start();
  const sizes = [];
  for (let award = 0; award < 30; award++) {
    const message = await game.do("gm", { kind: "experience", actors: ["party"], amount: 6 });
    sizes.push(JSON.stringify(game.message(message)).length);
  }
  expect(sizes.at(-1) / sizes[0]).toBeLessThan(1.05);
});

it("lets a member sleep with no GM online, though the lent talent cannot then be readied", async () => {
  const game = await start();
  await game.do("ola", LEND);
  const left = () => rules.rechargeLeft(game.state("hero").recharge.drill, rules.PEACE);
  game.tab("gm").close();
  await game.wait(5000);
  await game.do("jan", { kind: "sleep", actors: ["mate"] });
  expect(left()).toBe(2);
  game.open("gm");
  await game.wait(5000);
  await game.do("jan", { kind: "sleep", actors: ["mate"] });
  expect(left()).toBe(0);
});
