// What needs real sockets, documents or clicks. Who may do what, and that it lands once, is in tests/commands.
import { expect, forceFaces, notifications, target, test } from "../../support";
import {
  api,
  button,
  caughtUp,
  edit,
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
} from "./stage";

test("a player plays through the GM, and alone", { tag: ["@generations", "@variants"] }, async ({ table }) => {
  const [gm, ola] = await seat(table, "gm", "player1");
  const hero = await make(table, gm, "Hero", { owners: ["player1"] });
  const wolf = await make(table, gm, "Wolf", { type: "npc" });
  const lastDie = { owners: ["player1"], system: { animuszSpent: 1 } };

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

  await test.step("a player cannot delete their answer to a request", async () => {
    const { message: request } = await submit(gm, { kind: "request", actors: [hero.uuid], check: STRENGTH, mis: 2 });
    await forceFaces(ola, MISS);
    await button(ola, request, "roll").click();
    await expect(inChat(ola, request)).toContainText("(1)");
    await ola.evaluate(async () => void (await game.messages.contents.at(-1).delete()));
    await expect(notifications(ola).first()).toContainText("only the GM can delete it");
    expect(table.server.world().messages.at(-1).system.request).toBe(request);
  });

  await test.step("a card whose write a module vetoes says so, until it is made", async () => {
    const foe = await make(table, gm, "Warded", { type: "npc" });
    const veto = await gm.evaluate((id) => Hooks.on("preUpdateActor", (actor) => actor.id !== id), foe.id);
    const message = await roll(ola, hero, HIT, { card: "Blow", targets: [foe.uuid] });
    await expect(inChat(ola, message)).toContainText(/Not saved yet\s*Warded/i);
    await expect(inChat(ola, message)).not.toContainText("Life −3");
    await gm.evaluate((veto) => Hooks.off("preUpdateActor", veto), veto);
    await expect(inChat(ola, message)).toContainText("Life −3");
  });

  await test.step("with no GM, a player's own roll and Animusz work", async () => {
    await caughtUp(gm);
    await leave(gm, ola);
    const message = await roll(ola, hero, MISS);
    expect(said(await api(ola, "spendAnimusz", message, 1))).toBe("ok");
    expect(stateOf(table, hero).animuszSpent).toBe(1);
  });
});
