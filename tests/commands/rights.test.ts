import { expect, it } from "vitest";
import { verdictOf } from "../../src/rules";
import { effect, party, talent } from "../rules/table";
import { animusz, blow, feat, followUps, HIT, MISS, monster, player, STRENGTH } from "./cast";
import { dice, said, startGame, token } from "./game";

const RALLY = talent("rally", "tactics", { active: true, recharge: 2, effects: [effect("fortune", "self", 1)] });

const start = (more = {}) =>
  startGame({
    actors: [
      player("hero", ["ola"]),
      player("friend", ["jan"], {}, { talents: [RALLY] }),
      monster(),
      party(["hero", "friend"], { sockets: ["tactics"] }),
    ],
    ...more,
  });

const gn = (message, count) => ({ ...animusz(message), roll: dice({ gn: Array(count).fill(2) }) });

it("has the GM's tab write for a player, in the player's name", async () => {
  const game = await start({ settings: { autoApply: "all" } });
  const id = await game.roll("ola", { ...blow(), card: "fell" }, HIT);
  expect([game.message(id).author.id, game.actor("wolf").icons.toSorted()]).toEqual(["ola", ["down", "shaken"]]);
  expect(game.writes.filter(({ user, action }) => user !== "gm" && action !== "setUserFlag")).toEqual([]);
});

it("refuses a request that the sender may not make, or that no dice could show, and writes nothing", async () => {
  const game = await start();
  const [miss, close] = [await game.roll("ola", feat(), MISS), await game.roll("ola", feat("hero", 3), HIT)];
  const check = (faces, rest) => ({ ...game.testIntent("ola", feat(), faces), ...rest });
  const cases = [
    ["notOwner", check(HIT, { actor: "wolf", sender: "gm" })],
    ["notOwner", animusz(miss, "friend")],
    ["poolChanged", check({ trait: [2, 2, 2] })],
    ["outOfRange", check({ trait: [2, 8] })],
    ["outOfRange", check(HIT, { choices: { fortune: -1 } })],
    ["badRoll", check({ ...HIT, animusz: [2] })],
    ["gmOnly", check(HIT, { override: true })],
    ["notEnoughAnimusz", animusz(miss, "hero", [2, 2, 2])],
    ["outOfRange", animusz(miss, "hero", [0])],
    ["gnNotEarned", gn(miss, 8)],
    ["gnWrongSize", gn(close, 1)],
    ["gmOnly", { kind: "undo", message: miss }],
    ["gmOnly", { kind: "fortune", actors: ["hero"], amount: 9 }],
    ["gmOnly", { kind: "request", actors: ["hero"], check: STRENGTH }],
    ["unknownOption", { kind: "constructor" }],
  ];
  const before = game.writes.length;
  for (const [reason, intent] of cases)
    expect(said(await game.ask("ola", intent)), JSON.stringify(intent)).toBe(reason);
  expect(said(await game.ask("jan", { kind: "apply", message: miss }))).toBe("gmOnly");
  expect(game.writes).toHaveLength(before);
});

it("takes GN dice with their test in one message, unless the test is secret or they were not earned", async () => {
  const game = await start();
  const options = { ...blow(), mis: 3 };
  const offered = await game.roll("ola", options, HIT);
  const { roll } = gn(offered, verdictOf(game.message(offered).system.test).gnDice);
  const intent = (faces, rest) => ({ ...game.testIntent("ola", options, faces), gn: roll, ...rest });

  const id = await game.do("ola", intent(HIT));
  expect([followUps(game, id), game.message(id).rolls.length]).toEqual([["gn"], 2]);
  await game.do("gm", { kind: "apply", message: id });
  expect(game.state("wolf").wounds).toBe(3);

  const secrets = [
    await game.do("ola", intent(HIT, { mode: "gm" })),
    await game.do("gm", intent(HIT, { misHidden: true })),
  ];
  for (const secret of secrets) expect([followUps(game, secret), game.message(secret).rolls.length]).toEqual([[], 1]);

  const before = game.writes.length;
  expect(said(await game.ask("ola", intent(MISS)))).toBe("gnNotEarned");
  expect(said(await game.ask("ola", intent(HIT, { gn: dice({ animusz: [2] }) })))).toBe("badRoll");
  expect(game.writes).toHaveLength(before);
});

it("does not lend the GM's rights to what a player stores in their own message", async () => {
  const game = await start();
  const id = await game.roll("ola", feat(), MISS);
  const rewrite = (system) => game.byHand("ola", "updateMessages", [{ id, system }]);
  const change = { who: "wolf", name: "wolf", field: "attributes.strength", from: 2, to: 0, cause: "outcome" };
  const actorUpdate = { actor: "hero", data: { owners: ["jan"] } };
  const before = game.state("wolf");
  await rewrite({ pending: [{}, { intent: "a", changes: [change], actorUpdate, session: 9 }] });
  await rewrite({ pending: [{}], receipt: { changes: [{ ...change, from: 0, to: 2 }] } });
  expect(said(await game.ask("gm", { kind: "undo", message: id }))).toBe("malformed");
  await game.do("ola", { kind: "sleep", actors: ["hero"] });
  expect([game.state("wolf"), game.actor("hero").owners, game.documents.settings.session]).toEqual([
    before,
    ["ola"],
    0,
  ]);
});

it("lets one of two members use a lent talent, also when both wait behind another command", async () => {
  const game = await start();
  await game.do("jan", { kind: "lend", actor: "friend", talent: "rally" });
  const use = (actor) => ({ kind: "talent", actor, talent: "rally", targets: [], mode: "public" });
  const busy = ["gm", game.testIntent("gm", feat("wolf"), MISS)];
  expect(await game.atOnce(busy, ["ola", use("hero")], ["jan", use("friend")])).toEqual(["ok", "ok", "recharging"]);
  expect(game.state("hero").fortune + game.state("friend").fortune).toBe(1);
});

it("answers an opposed test at once for an NPC, and leaves a player to answer for themselves", async () => {
  const game = await start();
  const answerOf = (id) => game.message(id).system.test.targets[0].roll?.faces.trait;
  game.faces = [1, 5];
  expect(answerOf(await game.roll("ola", { ...blow(), card: "shove" }, HIT))).toEqual([1, 5]);
  const message = await game.roll("ola", { ...blow("hero", "friend"), card: "shove" }, MISS);
  expect(answerOf(message)).toBeUndefined();
  await game.do("jan", { kind: "answer", message, actor: "friend", roll: dice(HIT) });
  expect([answerOf(message), game.message(message).author.id]).toEqual([HIT.trait, "ola"]);
});

it("counts a blow once on an actor, and once on its unlinked token", async () => {
  const actors = [player("hero", ["ola"]), monster(), token("cub", "wolf")];
  const game = await startGame({ actors, settings: { autoApply: "all" } });
  await game.edit("cub", { wounds: 1 });
  await game.roll("ola", blow("hero", "wolf", "cub"), HIT);
  expect([game.state("wolf").wounds, game.state("cub").wounds]).toEqual([3, 4]);
});

it("with no GM, takes a player's own tests, Animusz and GN, and refuses the rest with nothing spent", async () => {
  const game = await start({ users: ["ola", "jan"], settings: { autoApply: "all" } });
  const id = await game.roll("ola", feat("hero", 4), HIT);
  await game.do("ola", animusz(id, "hero", [3]));
  await game.do("ola", gn(id, verdictOf(game.message(id).system.test).gnDice));
  expect([followUps(game, id), game.state("hero").animuszSpent]).toEqual([["animusz", "gn"], 1]);

  const message = await game.roll("ola", blow(), HIT);
  const before = game.writes.length;
  const shove = game.testIntent("ola", { ...blow("hero", "friend"), card: "shove" }, HIT);
  for (const intent of [{ kind: "apply", message }, shove, { kind: "leave", party: "party", actor: "hero" }])
    expect(said(await game.ask("ola", intent))).toBe("needsGm");
  expect([game.writes.length, game.state("wolf").wounds]).toEqual([before, 0]);
});
