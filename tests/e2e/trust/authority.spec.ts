import { expect, forceFaces, notifications, target, test } from "../../support";
import {
  animusz,
  api,
  atOnce,
  button,
  caughtUp,
  dice,
  effect,
  followUps,
  HIT,
  inChat,
  leave,
  make,
  MISS,
  roll,
  said,
  seat,
  setSetting,
  stateOf,
  stored,
  STRENGTH,
  submit,
  unfinished,
} from "./stage";

test("players do what they may through the GM, and nothing else", { tag: "@generations" }, async ({ table }) => {
  const [gm, ola, jan, ewa] = await seat(table, "gm", "player1", "player2", "player3");
  const writers = new Set<string>();
  const stopWatching = table.server.intercept(
    ({ documentName = "User", userId }) => void (documentName !== "User" && writers.add(userId)),
  );
  const hero = await make(table, gm, "Ola's hero", { owners: ["player1"] });
  const rally = {
    name: "Rally",
    type: "talent",
    system: { category: "tactics", active: true, recharge: 2, effects: [effect("fortune", 1, "self")] },
  };
  const lender = await make(table, gm, "Jan's hero", { owners: ["player2"], items: [rally] });
  const third = await make(table, gm, "Ewa's hero", { owners: ["player3"] });
  const absent = await make(table, gm, "Absent hero", { owners: ["player4"], system: { wounds: 17 } });
  const wolf = await make(table, gm, "Wolf", { type: "npc" });
  const party = await make(table, gm, "Band", {
    type: "party",
    system: { members: [hero, lender, third, absent].map(({ uuid }) => uuid) },
    items: [{ name: "Oath", type: "partyCard", system: { sockets: ["tactics"] } }],
  });

  await test.step("only the GM's tab writes when the GM creates actors", async () => {
    await ola.waitForFunction((id) => game.actors.get(id).statuses.has("down"), absent.id);
    for (const page of [ola, jan, ewa]) await caughtUp(page);
    stopWatching();
    expect([...writers]).toEqual([await table.userId("gm")]);
  });

  await test.step("a player hits the GM's NPC, and Undo returns Life, status and condition", async () => {
    const message = await roll(ola, hero, HIT, { card: "Fell", targets: [wolf.uuid] });
    const seen = () =>
      gm.evaluate(
        (id) => [game.actors.get(id).system.life.value, ...[...game.actors.get(id).statuses].sort()],
        wolf.id,
      );
    await button(ola, message, "apply").click();
    await expect.poll(seen).toEqual([0, "down", "shaken"]);
    expect(stored(table, message).author).toBe(await table.userId("player1"));
    await button(gm, message, "undo").click();
    await expect.poll(seen).toEqual([17]);
  });

  await test.step("a player uses a talent that another has lent to the party", async () => {
    expect(said(await submit(jan, { kind: "lend", actor: lender.uuid, talent: lender.items.Rally }))).toBe("ok");
    const use =
      (page, { uuid }) =>
      () =>
        submit(page, { kind: "talent", actor: uuid, talent: lender.items.Rally, targets: [], mode: "public" });
    expect(await atOnce(table, use(ola, hero), use(ewa, third))).toEqual(["ok", "recharging"]);
    expect(stateOf(table, hero).fortune + stateOf(table, third).fortune).toBe(7);
  });

  await test.step("opposed tests: against the GM's NPC, and against another player", async () => {
    await forceFaces(gm, MISS);
    const againstWolf = await roll(ola, hero, HIT, { card: "Shove", targets: [wolf.uuid] });
    await expect(inChat(jan, againstWolf)).toContainText("Ola's hero wins");
    const againstJan = await roll(ola, hero, MISS, { card: "Shove", targets: [lender.uuid] });
    await forceFaces(jan, HIT);
    await button(jan, againstJan, "answer").click();
    await expect(inChat(ola, againstJan)).toContainText("Jan's hero wins");
    expect(stored(table, againstJan).author).toBe(await table.userId("player1"));
  });

  await test.step("three players answer a request at once, and the GM rolls for the fourth", async () => {
    const { message: request } = await submit(gm, { kind: "request", actors: [party.uuid], check: STRENGTH, mis: 2 });
    for (const page of [ola, jan, ewa]) await expect(button(page, request, "roll")).toHaveCount(1);
    for (const [page, faces] of [
      [ola, HIT],
      [jan, MISS],
      [ewa, [3, 3]],
      [gm, HIT],
    ])
      await forceFaces(page, faces);
    await Promise.all([ola, jan, ewa].map((page) => button(page, request, "roll").click()));
    await expect(button(gm, request, "roll")).toHaveCount(1);
    await button(gm, request, "roll").click();
    for (const page of [gm, jan])
      await expect(inChat(page, request).locator("li")).toHaveText([
        /Ola's.*\(2\)/s,
        /Jan's.*\(1\)/s,
        /Ewa's.*\(0\)/s,
        /Absent.*\(2\)/s,
      ]);

    const { message: next } = await submit(gm, { kind: "request", actors: [hero.uuid], check: STRENGTH });
    const intent = {
      kind: "test",
      actor: hero.uuid,
      request: next,
      mode: "public",
      stance: "conservative",
      roll: await dice(ola, { trait: MISS }),
    };
    expect(
      await atOnce(
        table,
        () => submit(ola, intent),
        () => submit(gm, intent),
      ),
    ).toEqual(["alreadyAnswered", "ok"]);
  });

  await test.step("a follow-up keeps the first target and face, and changes only the tokens concerned", async () => {
    await setSetting(gm, "autoApply", "all");
    const pup = await make(table, gm, "Pup", { type: "npc", owners: ["player1"] });
    const tokens = await gm.evaluate(async (id) => {
      const scene = await Scene.create({ name: "Wood", active: true });
      const source = (await game.actors.get(id).getTokenDocument()).toObject();
      const made = await scene.createEmbeddedDocuments("Token", [source, source, source]);
      return made.map((token) => ({ token: token.uuid, uuid: token.actor.uuid }));
    }, pup.id);
    const [biter, bitten, bystander] = tokens;
    const counters = () =>
      gm.evaluate(
        (uuids) =>
          uuids.map((uuid) => fromUuidSync(uuid).system).map(({ animuszSpent, wounds }) => [animuszSpent, wounds]),
        [...tokens, pup].map(({ uuid }) => uuid),
      );
    await ola.waitForFunction((uuid) => fromUuidSync(uuid)?.object, bitten.token);
    await target(ola, [bitten.token]);
    const message = await roll(ola, { ...pup, uuid: biter.uuid }, MISS, { card: "Blow" });
    await target(ola, [bystander.token]);
    await submit(ola, { kind: "stance", actor: biter.uuid, stance: "reckless" });
    await forceFaces(ola, [2]);
    await api(ola, "spendAnimusz", message, 1);
    expect(await counters()).toEqual([
      [1, 0],
      [0, 3],
      [0, 0],
      [0, 0],
    ]);
    await target(ola, []);

    // An unlinked token inherits what it has not changed, so a blow on it and on its base actor must count once on each.
    await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).update({ "system.wounds": 1 })), bystander.uuid);
    await roll(ola, hero, HIT, { card: "Blow", targets: [pup.uuid, bystander.uuid] });
    expect((await counters()).slice(2)).toEqual([
      [0, 4],
      [0, 3],
    ]);
  });

  await test.step("a request that the sender may not make, or that no dice could show, is refused", async () => {
    const message = await roll(ola, hero, MISS);
    const feat = await roll(ola, hero, HIT, { mis: 3 });
    const check = async (faces, rest = {}) => ({
      kind: "test",
      actor: hero.uuid,
      check: STRENGTH,
      mode: "public",
      stance: "conservative",
      roll: await dice(ola, faces),
      ...rest,
    });
    const gn = async (message, count) => ({
      kind: "followUp",
      message,
      actor: hero.uuid,
      roll: await dice(ola, { gn: Array(count).fill(2) }),
    });
    const cases = [
      ["notOwner", await check({ trait: HIT }, { actor: wolf.uuid, sender: await table.userId("gm") })],
      ["notOwner", await animusz(ola, message, lender)],
      ["poolChanged", await check({ trait: [2, 2, 2] })],
      ["outOfRange", await check({ trait: [2, 8] })],
      ["outOfRange", await check({ trait: HIT }, { choices: { fortune: -1 } })],
      ["badRoll", await check({ trait: HIT, animusz: [2] })],
      ["badRoll", await check({ trait: HIT }, { roll: "{" })],
      ["gmOnly", await check({ trait: HIT }, { override: true })],
      ["notEnoughAnimusz", await animusz(ola, message, hero, [2, 2, 2])],
      ["outOfRange", await animusz(ola, message, hero, [0])],
      ["gnNotEarned", await gn(message, 8)],
      ["gnWrongSize", await gn(feat, 1)],
      ["gmOnly", { kind: "undo", message }],
      ["gmOnly", { kind: "fortune", actors: [hero.uuid], amount: 9 }],
      ["gmOnly", { kind: "request", actors: [hero.uuid], check: STRENGTH }],
      ["unknownOption", { kind: "constructor" }],
    ];
    const game = () => [table.server.world().actors, table.server.world().messages];
    const before = game();
    for (const [reason, intent] of cases) expect(said(await submit(ola, intent)), JSON.stringify(intent)).toBe(reason);
    expect(said(await submit(jan, { kind: "apply", message }))).toBe("gmOnly");
    expect(game()).toEqual(before);
  });

  await test.step("what a player stores in their own message does not borrow the GM's rights", async () => {
    const message = await roll(ola, hero, MISS);
    const rewrite = (system) =>
      ola.evaluate(async ([id, system]) => void (await game.messages.get(id).update({ system })), [message, system]);
    const change = { who: wolf.uuid, name: "Wolf", field: "attributes.strength", from: 2, to: 0, cause: "outcome" };
    const actorUpdate = { actor: hero.uuid, data: { ownership: { default: 3 } } };
    const before = stateOf(table, wolf);
    await rewrite({ pending: [{}, { intent: "a", changes: [change], actorUpdate, session: 9 }] });
    await expect.poll(() => unfinished(table)).toEqual([]);
    await rewrite({ pending: [{}], receipt: { changes: [{ ...change, from: 0, to: 2 }] } });
    await caughtUp(gm);
    expect(said(await submit(gm, { kind: "undo", message }))).toBe("malformed");
    expect(said(await submit(ola, { kind: "sleep", actors: [hero.uuid] }))).toBe("ok");
    expect(stateOf(table, wolf)).toEqual(before);
    expect(
      await gm.evaluate(
        (id) => [game.actors.get(id).ownership.default ?? 0, game.settings.get("animusz", "session")],
        hero.id,
      ),
    ).toEqual([0, 0]);
  });

  await test.step("with no GM, own tests, Animusz and GN work, and the rest says why not", async () => {
    await leave(gm, ola);
    const message = await roll(ola, hero, HIT, { mis: 4 });
    await forceFaces(ola, [3]);
    expect(said(await api(ola, "spendAnimusz", message, 1))).toBe("ok");
    await button(ola, message, "gn").click();
    await expect.poll(() => followUps(table, message)).toEqual(["animusz", "gn"]);
    expect(stateOf(table, hero).animuszSpent).toBe(1);

    const blow = await roll(ola, hero, HIT, { card: "Blow", targets: [wolf.uuid] });
    const before = table.server.world().actors;
    await button(ola, blow, "apply").click();
    await expect(notifications(ola).last()).toContainText("That needs a GM online. Nothing was spent.");
    const shove = { actor: hero.uuid, card: hero.items.Shove, targets: [lender.uuid], choices: { fortune: 1 } };
    expect(said(await api(ola, "rollTest", shove))).toBe("needsGm");
    expect(said(await submit(ola, { kind: "leave", party: party.uuid, actor: hero.uuid }))).toBe("needsGm");
    expect(table.server.world().actors).toEqual(before);
  });
});
