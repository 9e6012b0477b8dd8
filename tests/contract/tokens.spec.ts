import { expect, test } from "../support/probe";

test.beforeEach(({ gm }) =>
  gm.evaluate(async () => {
    const base = await Actor.create({ name: "Wolf", type: "npc", items: [{ name: "Fang", type: "gear" }] });
    const scene = await Scene.create({ name: "Wood" });
    const source = async (actorLink) => (await base.getTokenDocument({ actorLink })).toObject();
    const tokens = await scene.createEmbeddedDocuments("Token", await Promise.all([false, false, true].map(source)));
    const [first, second] = tokens.filter(({ actorLink }) => !actorLink);
    globalThis.pack = { base, scene, first, second, linked: tokens.find(({ actorLink }) => actorLink) };
  }),
);

// wiki: api/document; types: client/documents/actor-delta; core #13757 for the UUID
test("an unlinked token's actor shares the base actor's id, and keeps its own changes", async ({ gm, player }) => {
  const { uuid, ...facts } = await gm.evaluate(async () => {
    const { base, first, second, linked } = pack;
    await first.actor.update({ "system.wounds": 3 });
    await base.update({ "system.wounds": 1, "system.stress": 2 });
    return {
      uuid: first.actor.uuid,
      identity: [first.actor.id === base.id, first.actor.isToken, linked.actor === base],
      counters: [first, second].map(({ actor }) => [actor.system.wounds, actor.system.stress]),
    };
  });
  expect(uuid).toMatch(/^Scene\.\w+\.Token\.\w+\.Actor\.\w+$/);
  expect(facts).toEqual({
    identity: [true, true, true],
    counters: [
      [3, 2],
      [1, 2],
    ],
  });
  await expect.poll(() => player.evaluate((uuid) => fromUuidSync(uuid)?.system.wounds, uuid)).toBe(3);
});

// types: client/documents/actor-delta; core #9466
test("items and effects of an unlinked token change for that token alone, and are stored", async ({ gm, shared }) => {
  const uuids = await gm.evaluate(async () => {
    const { base, first, second } = pack;
    await first.actor.items.getName("Fang").update({ name: "Broken fang" });
    await first.actor.toggleStatusEffect("dead");
    await second.actor.items.getName("Fang").delete();
    await base.createEmbeddedDocuments("Item", [{ name: "Pelt", type: "gear" }]);
    return [first.actor.uuid, second.actor.uuid, base.uuid];
  });
  const read = (uuids) =>
    uuids
      .map((uuid) => fromUuidSync(uuid))
      .map((actor) => [actor.statuses.has("dead"), ...actor.itemTypes.gear.map(({ name }) => name).sort()]);
  const expected = [
    [true, "Broken fang", "Pelt"],
    [false, "Pelt"],
    [false, "Fang", "Pelt"],
  ];
  expect(await gm.evaluate(read, uuids)).toEqual(expected);
  const latecomer = await shared.join("player2");
  expect(await latecomer.evaluate(read, uuids)).toEqual(expected);
  await latecomer.close();
});

// types: client/documents/chat-message (getSpeakerActor)
test("a speaker and a combatant lead back to the token's own actor", async ({ gm }) => {
  const found = await gm.evaluate(async () => {
    const { first, scene, base } = pack;
    const combatants = [{ tokenId: first.id, sceneId: scene.id, actorId: base.id }];
    const combat = await Combat.create({ combatants });
    const message = await ChatMessage.create({ speaker: ChatMessage.getSpeaker({ actor: first.actor }) });
    const actors = [message.speakerActor, combat.combatants.contents[0].actor];
    await combat.delete();
    return actors.map((actor) => actor === first.actor);
  });
  expect(found).toEqual([true, true]);
});

// core #13757
test("the UUID of a token's own actor throws once that token is linked", async ({ gm }) => {
  const resolving = gm.evaluate(async () => {
    const { uuid } = pack.first.actor;
    await pack.first.update({ actorLink: true });
    return fromUuidSync(uuid, { strict: false })?.name;
  });
  await expect(resolving).rejects.toThrow(/not a valid embedded Document/);
});

// types: client/documents/actor (getDependentTokens)
test("an actor knows its tokens, and a token's own actor only that token", async ({ gm }) => {
  const counts = await gm.evaluate(() => {
    const { base, first } = pack;
    const lists = [
      base.getDependentTokens(),
      base.getDependentTokens({ linked: true }),
      first.actor.getDependentTokens(),
    ];
    return lists.map(({ length }) => length);
  });
  expect(counts).toEqual([3, 1, 1]);
});

// types: client/documents/actor-delta. Unverified: that a null in the delta hides the base actor's record.
test("a token's record can go from null to a value and back, whatever its base actor holds", async ({ gm }) => {
  const steps = await gm.evaluate(async () => {
    const { base, first, second } = pack;
    const steps = [];
    const record = (rounds) => ({ fight: "", round: 1, use: "", rounds });
    for (const [actor, value] of [
      [first.actor, record(1)],
      [base, record(2)],
      [first.actor, null],
    ]) {
      await actor.update({ "system.recharge.probe": value });
      steps.push([first, second].map(({ actor }) => actor.system.recharge.probe?.rounds ?? null));
    }
    return steps;
  });
  expect(steps).toEqual([
    [1, null],
    [1, 2],
    [null, 2],
  ]);
});

// types: client/documents/token (getBarAttribute); client/documents/actor (modifyTokenAttribute)
test("a bar reads prepared data, and core edits only what is stored", async ({ gm }) => {
  const seen = await gm.evaluate(async () => {
    const { base, linked } = pack;
    const bar = (alternative) => TokenDocument.prototype.getBarAttribute.call(linked, "bar1", { alternative });
    await Actor.prototype.modifyTokenAttribute.call(base, "stress", 2, true, false);
    base.system.probe = { value: 1, max: 4 };
    return [bar("probe"), bar("stress")];
  });
  expect(seen).toEqual([
    { type: "bar", attribute: "probe", value: 1, max: 4, editable: false },
    { type: "value", attribute: "stress", value: 2, editable: true },
  ]);
});

// types: client/documents/scene (tokenVision), client/documents/token (sight); core #11850, #12193 for turning
test("a scene needs sight, which a token lacks unless it is given, and a token turns as it moves", async ({ gm }) => {
  const defaults = await gm.evaluate(() => {
    const { sight, lockRotation } = new TokenDocument({});
    return [pack.scene.tokenVision, sight.enabled, lockRotation];
  });
  expect(defaults).toEqual([true, false, false]);
});

// core #13135, #14559; types: client/documents/actor (concreteOnly). From 15 on they are left out.
test("an actor's dependent tokens include unsaved copies", async ({ gm }) => {
  const names = await gm.evaluate(async () => {
    const actor = await Actor.create({ name: "Twin", type: "npc" });
    const scene = await Scene.create({ name: "Mirror" });
    const [token] = await scene.createEmbeddedDocuments("Token", [{ name: "Placed", actorId: actor.id }]);
    token.clone({ name: "Preview" });
    const names = actor.getDependentTokens().map(({ name }) => name);
    await scene.delete();
    return names;
  });
  expect(names).toEqual(["Placed", "Preview"]);
});
