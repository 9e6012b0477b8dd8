import { expect, forceFaces, test } from "../../support";
import {
  animusz,
  api,
  atOnce,
  button,
  caughtUp,
  dice,
  edit,
  followUps,
  HIT,
  inChat,
  isGameWrite,
  leave,
  make,
  MISS,
  roll,
  said,
  seat,
  stateOf,
  stored,
  STRENGTH,
  submit,
} from "./stage";

test("a command happens once, whoever else asks at the same moment", { tag: "@variants" }, async ({ table }) => {
  const [gm, ola, jan] = await seat(table, "gm", "player1", "player2");
  const owners = ["player1", "player2"];
  const wolf = await make(table, gm, "Wolf", { type: "npc" });
  const lastDie = { owners, system: { animuszSpent: 1 } };

  await test.step("a double click on Animusz, Apply, Undo and GN", async () => {
    const hero = await make(table, gm, "Clicker", lastDie);
    const blow = await roll(ola, hero, MISS, { card: "Blow", targets: [wolf.uuid] });
    await forceFaces(ola, [2]);
    await button(ola, blow, "animusz").dblclick();
    await button(gm, blow, "apply").dblclick();
    await expect.poll(() => stateOf(table, wolf).wounds).toBe(3);
    expect(stateOf(table, hero).animuszSpent).toBe(2);
    await edit(gm, wolf, { wounds: 10 });
    await button(gm, blow, "undo").dblclick();
    await expect.poll(() => [stateOf(table, wolf).wounds, stateOf(table, hero).animuszSpent]).toEqual([7, 1]);
    expect(stored(table, blow).system.intents).toHaveLength(4);

    const feat = await roll(ola, hero, HIT, { mis: 3 });
    await button(ola, feat, "gn").dblclick();
    await expect.poll(() => followUps(table, feat)).toEqual(["gn"]);
    for (const page of [gm, ola]) await expect(page.locator("#notifications .warning")).toHaveCount(0);
  });

  await test.step("the second half of a slow double click does not press what has taken the button's place", async () => {
    const hero = await make(table, gm, "Slow", lastDie);
    const blow = await roll(gm, hero, HIT, { card: "Blow", targets: [wolf.uuid] });
    await button(gm, blow, "apply").click();
    await expect(button(gm, blow, "apply")).toHaveCount(0);
    await button(gm, blow, "undo").hover();
    await gm.mouse.down({ clickCount: 2 });
    await gm.mouse.up({ clickCount: 2 });
    expect(said(await submit(gm, { kind: "apply", message: blow }))).toBe("alreadyApplied");
  });

  await test.step("a repeated request, also once its message is deleted", async () => {
    const hero = await make(table, gm, "Echo", { owners });
    const faces = await dice(ola, { trait: MISS, fortune: [3] });
    const intent = {
      kind: "test",
      actor: hero.uuid,
      check: STRENGTH,
      choices: { fortune: 1 },
      mode: "public",
      stance: "conservative",
      roll: faces,
    };
    const stop = table.server.intercept(() => "repeat");
    const { message } = await submit(ola, intent, "repeated00000001");
    stop();
    // Another sender's repeat is not in the authority's memory, only in the documents.
    for (const page of [ola, jan])
      expect(await submit(page, intent, "repeated00000001")).toEqual({ ok: true, message });
    await gm.evaluate(async (id) => void (await game.messages.get(id).delete()), message);
    expect(said(await submit(gm, intent, "repeated00000001"))).toBe("ok");
    expect(stored(table, message)).toBeUndefined();
    expect(stateOf(table, hero).fortune).toBe(2);
  });

  await test.step("a request cannot take the id of somebody's message", async () => {
    const hero = await make(table, gm, "Usurper", { owners });
    const note = await gm.evaluate(async () => (await ChatMessage.create({ content: "Mine" })).id);
    await caughtUp(ola);
    expect(said(await submit(ola, { kind: "sleep", actors: [hero.uuid] }, note))).toBe("unknownOption");
    expect(stored(table, note).content).toBe("Mine");
  });

  await test.step("two owners spend Animusz on one test", async () => {
    const hero = await make(table, gm, "Shared", { owners });
    const message = await roll(ola, hero, MISS);
    const intent = await animusz(ola, message, hero);
    expect(
      await atOnce(
        table,
        () => submit(ola, intent),
        () => submit(jan, intent),
      ),
    ).toEqual(["animuszAlreadyRolled", "ok"]);
    expect([stateOf(table, hero).animuszSpent, followUps(table, message)]).toEqual([1, ["animusz"]]);
  });

  const [first, second] = [await make(table, gm, "First", lastDie), await make(table, gm, "Second", lastDie)];
  const buyer = await make(table, gm, "Buyer", { owners, system: { fortune: 1 } });
  const apart = [
    await make(table, gm, "Ola's", { owners: ["player1"] }),
    await make(table, gm, "Jan's", { owners: ["player2"] }),
  ];
  const spendLastDieTwice = async (hero) => {
    const messages = [await roll(ola, hero, MISS), await roll(jan, hero, MISS)];
    const [one, other] = [await animusz(ola, messages[0], hero), await animusz(jan, messages[1], hero)];
    expect(
      await atOnce(
        table,
        () => submit(ola, one),
        () => submit(jan, other),
      ),
    ).toEqual(["notEnoughAnimusz", "ok"]);
    expect(messages.flatMap((message) => followUps(table, message))).toEqual(["animusz"]);
    expect(stateOf(table, hero).animuszSpent).toBe(2);
  };
  await test.step("the last Animusz die on two messages", () => spendLastDieTwice(first));
  await leave(gm, ola);
  await test.step("the same with no GM", () => spendLastDieTwice(second));

  await test.step("with no GM, two owners buy a die with the last fortune point", async () => {
    const options = { actor: buyer.uuid, check: STRENGTH, choices: { fortune: 1 }, mode: "public" };
    const intent = {
      ...options,
      kind: "test",
      stance: "conservative",
      roll: await dice(ola, { trait: MISS, fortune: [3] }),
    };
    expect(
      await atOnce(
        table,
        () => submit(ola, intent),
        () => submit(jan, intent),
      ),
    ).toEqual(["notEnoughFortune", "ok"]);
    expect(stateOf(table, buyer).fortune).toBe(0);
  });

  await test.step("with no GM, nobody writes to an actor whose order another owner keeps", async () => {
    const sleeps = [ola, jan].map(
      (page, index) => () => api(page, "submit", { kind: "sleep", actors: [apart[index].uuid, buyer.uuid] }),
    );
    expect(await atOnce(table, ...sleeps)).toEqual(["needsGm", "ok"]);
    expect(stateOf(table, buyer).sleeps).toBe(1);
  });
});

test("two GMs, and one GM in two tabs, are one authority", { tag: "@variants" }, async ({ table }) => {
  const [one, other, ola] = await seat(table, "gm", "gm2", "player1");
  const [first, second] = (await one.evaluate(() => game.user.isActiveGM)) ? [one, other] : [other, one];
  const secondName = second === one ? "gm" : "gm2";
  const hero = await make(table, first, "Hero", { owners: ["player1"] });
  const friend = await make(table, first, "Friend");
  const wolf = await make(table, first, "Wolf", { type: "npc" });
  const party = await make(table, first, "Band", { type: "party", system: { members: [hero.uuid, friend.uuid] } });
  const fortunes = () => [hero, friend, party].map((actor) => stateOf(table, actor).fortune);
  const strike = () => roll(ola, hero, HIT, { card: "Blow", targets: [wolf.uuid] });
  const applyFrom = async (...pages) => {
    const message = await strike();
    return atOnce(table, ...pages.map((page) => () => submit(page, { kind: "apply", message })));
  };

  await test.step("both GMs press Apply", async () => {
    expect(await applyFrom(first, second)).toEqual(["alreadyApplied", "ok"]);
    expect(stateOf(table, wolf).wounds).toBe(3);
  });

  await test.step("the party's pool fills, by an award and by an edit", async () => {
    await submit(second, { kind: "fortune", actors: [party.uuid], amount: 2 });
    expect(fortunes()).toEqual([4, 4, 0]);
    await edit(second, party, { fortune: 3 });
    await expect.poll(fortunes).toEqual([5, 5, 1]);
    await strike();
    expect(table.server.world().messages.filter(({ system }) => system.kind === "fortune")).toHaveLength(2);
  });

  await test.step("the first GM drops out, and comes back while the second is still writing", async () => {
    await first.evaluate(() => game.socket.disconnect());
    await second.waitForFunction(() => game.user.isActiveGM);
    const secondId = await table.userId(secondName);
    const { promise: writing, resolve } = withResolvers();
    const stop = table.server.intercept((request) => {
      if (!isGameWrite(request) || request.userId !== secondId) return;
      resolve();
      return new Promise((go) => setTimeout(go, 1200));
    });
    const raise = { kind: "tension", party: party.uuid, delta: 1 };
    // The tab that is cut off still takes itself for the authority.
    const outcomes = [submit(first, raise), submit(second, raise)];
    await writing;
    await first.evaluate(() => game.socket.connect());
    expect((await Promise.all(outcomes)).map(said)).toEqual(["ok", "ok"]);
    stop();
    await caughtUp(second);
    expect(stateOf(table, party).tension).toBe(2);
  });

  await test.step("the first GM is offline", async () => {
    await leave(first, ola);
    expect(await applyFrom(ola)).toEqual(["ok"]);
    expect(stateOf(table, wolf).wounds).toBe(6);
  });

  const [twin] = await seat(table, secondName);
  await test.step("one GM in two tabs", async () => {
    const before = table.server.world().messages.length;
    expect(await applyFrom(second, twin, ola)).toEqual(["alreadyApplied", "alreadyApplied", "ok"]);
    expect([stateOf(table, wolf).wounds, table.server.world().messages.length - before]).toEqual([9, 1]);
  });

  await test.step("the leading tab closes half way, and the other finishes unasked", async () => {
    const message = await strike();
    await expect(inChat(twin, message)).toBeVisible();
    const stop = table.server.intercept(async (request) => {
      if (request.documentName !== "Actor") return;
      stop();
      await second.context().close();
      throw new Error("The tab closed.");
    });
    await second
      .evaluate((message) => void game.system.api.submit({ kind: "apply", message }), message)
      .catch(() => {});
    await expect.poll(() => [stateOf(table, wolf).wounds, stored(table, message).system.pending]).toEqual([12, []]);
    expect(second.isClosed()).toBe(true);
    expect(await applyFrom(ola)).toEqual(["ok"]);
    expect(stateOf(table, wolf).wounds).toBe(15);
  });
});

function withResolvers() {
  let resolve;
  return { promise: new Promise((done) => (resolve = done)), resolve };
}
