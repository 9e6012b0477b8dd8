import { expect, test } from "../support/probe";

// https://foundryvtt.com/article/users/; https://github.com/foundryvtt-starfinder/foundryvtt-starfinder/pull/1773
test("a player writes only what they own", async ({ gm, player, shared }) => {
  shared.expectError(/permission/);
  const playerId = await player.evaluate(() => game.userId);
  const ids = await gm.evaluate(async (playerId) => {
    const actor = (level) => Actor.create({ name: "Guarded", type: "npc", ownership: { [playerId]: level } });
    const [own, seen] = [await actor(3), await actor(2)];
    const message = await ChatMessage.create({ content: "Mine", speaker: { actor: own.id } });
    return { own: own.id, seen: seen.id, message: message.id, gm: game.userId };
  }, playerId);
  await player.waitForFunction((id) => game.messages.has(id), ids.message);
  const allowed = await player.evaluate(async (ids) => {
    const [own, seen] = [game.actors.get(ids.own), game.actors.get(ids.seen)];
    const attempts = {
      ownActor: () => own.update({ name: "Renamed" }),
      ownItem: () => Item.create({ name: "Rope", type: "gear" }, { parent: own }),
      ownership: () => own.update({ "ownership.default": 3 }),
      otherActor: () => seen.update({ name: "Renamed" }),
      otherItem: () => Item.create({ name: "Rope", type: "gear" }, { parent: seen }),
      newActor: () => Actor.create({ name: "New", type: "npc" }),
      otherMessage: () => game.messages.get(ids.message).update({ content: "Yours" }),
      otherAuthor: () => ChatMessage.create({ content: "Signed", author: ids.gm }),
      otherUser: () => game.users.get(ids.gm).setFlag("world", "probe", 1),
      time: () => game.time.advance(60),
    };
    const done = [];
    for (const [name, attempt] of Object.entries(attempts)) if (await attempt().catch(() => false)) done.push(name);
    return done;
  }, ids);
  expect(allowed).toEqual(["ownActor", "ownItem"]);
});

// https://foundryvtt.wiki/en/development/api/sockets; https://github.com/foundryvtt/foundryvtt/issues/14728
test("an emission reaches every other tab with its sender's id, on the system's channel only", async ({
  gm,
  player,
  shared,
}) => {
  const twin = await shared.join("player1");
  for (const page of [gm, player, twin]) {
    await page.evaluate(() => {
      globalThis.received = [];
      for (const channel of [`system.${game.system.id}`, "system.other"]) {
        game.socket.on(channel, ({ probe }, sender) => probe && received.push([probe, sender]));
      }
    });
  }
  const emit = (probe) => {
    game.socket.emit("system.other", { probe: "astray" });
    game.socket.emit(`system.${game.system.id}`, { probe });
    return [probe, game.userId];
  };
  const question = await player.evaluate(emit, "question");
  await expect.poll(() => gm.evaluate(() => received)).toEqual([question]);
  const answer = await gm.evaluate(emit, "answer");
  await expect.poll(() => player.evaluate(() => received)).toEqual([answer]);
  await expect.poll(() => twin.evaluate(() => received)).toEqual([question, answer]);
  await twin.close();
});

// https://foundryvtt.com/api/functions/hookEvents.userConnected.html
test("userConnected fires as a user comes and goes, and all agree on the active GM", async ({ gm, player, shared }) => {
  await gm.evaluate(() => {
    globalThis.comings = [];
    Hooks.on("userConnected", (user, connected) => user.name === "player3" && comings.push([connected, user.active]));
  });
  await (await shared.join("player3")).close();
  await expect
    .poll(() => gm.evaluate(() => comings))
    .toEqual([
      [true, true],
      [false, false],
    ]);
  expect(await player.evaluate(() => game.users.activeGM.id)).toBe(await gm.evaluate(() => game.userId));
});

// https://foundryvtt.wiki/en/development/api/settings
test("a world setting changes for everyone, and a client setting for one", async ({ gm, player }) => {
  for (const page of [gm, player]) {
    await page.evaluate(() => {
      globalThis.changes = [];
      for (const scope of ["client", "world"]) {
        const onChange = (value) => changes.push([scope, value]);
        game.settings.register(game.system.id, `probe-${scope}`, { scope, type: Number, default: 0, onChange });
      }
    });
  }
  const value = await gm.evaluate(async (value) => {
    for (const scope of ["client", "world"]) await game.settings.set(game.system.id, `probe-${scope}`, value);
    return value;
  }, Date.now());
  expect(await gm.evaluate(() => changes)).toEqual([
    ["client", value],
    ["world", value],
  ]);
  await expect.poll(() => player.evaluate(() => changes)).toEqual([["world", value]]);
});

// https://github.com/HeroicLands/HarnMaster-3-FoundryVTT/issues/405
test("an error in a hook listener is logged, ends that listener and spares the next", async ({ gm, shared }) => {
  shared.expectError(/removedApi/);
  const reached = await gm.evaluate(() => {
    const steps = [];
    Hooks.once("probe", () => steps.push(globalThis.removedApi()));
    Hooks.once("probe", () => steps.push("next"));
    Hooks.callAll("probe");
    return steps;
  });
  expect(reached).toEqual(["next"]);
});
