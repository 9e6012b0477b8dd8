import { expect, test } from "../support/probe";

// types: common/constants (USER_PERMISSIONS). Unverified: the rules for messages and for `ownership`.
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

// wiki: api/sockets; vttforge/vttforge#222; farling42/foundryvtt-socketlib#3; core #14728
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

// types: client/hooks; types: client/documents/collections/users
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

// wiki: api/settings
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

// types: client/helpers/hooks (onError); wintersleepAI/swnr#231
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

// wiki: api/settings; types: client/helpers/client-settings (registerMenu)
test("a setting can be typed by a field, and a menu is a window's class", async ({ gm }) => {
  const seen = await gm.evaluate(async () => {
    const { id } = game.system;
    const type = new foundry.data.fields.NumberField({ nullable: false, integer: true, min: 1, max: 9, initial: 3 });
    game.settings.register(id, "probe-field", { scope: "client", type, default: type.initial });
    const before = game.settings.get(id, "probe-field");
    await game.settings.set(id, "probe-field", 50);
    const Menu = probeClass({ body: "<p></p>" });
    game.settings.registerMenu(id, "probe", { name: "Probe", label: "Probe", type: Menu, restricted: true });
    return [before, game.settings.get(id, "probe-field"), game.settings.menus.get(`${id}.probe`).type === Menu];
  });
  expect(seen).toEqual([3, 9, true]);
});

// types: client/documents/macro (execute); client/documents/user (assignHotbarMacro)
test("a player makes a script macro, puts it on the hotbar and runs it within the same event", async ({ player }) => {
  const seen = await player.evaluate(async () => {
    const macro = await Macro.create({ name: "Probe", type: "script", command: "globalThis.ran = true;" });
    await game.user.assignHotbarMacro(macro, 7);
    void macro.execute();
    const seen = [game.user.can("MACRO_SCRIPT"), macro.isAuthor, game.user.hotbar[7] === macro.id, globalThis.ran];
    await game.user.assignHotbarMacro(null, 7);
    return seen;
  });
  expect(seen).toEqual([true, true, true, true]);
});

// types: client/game (`socket` is a Socket.io connection)
test("the socket says whether it is connected, and announces each change", async ({ shared }) => {
  const tab = await shared.join("player3");
  const seen = await tab.evaluate(async () => {
    const { socket } = game;
    const after = (event, act) =>
      new Promise((resolve) => {
        socket.on(event, () => resolve(socket.connected));
        act();
      });
    return [
      socket.connected,
      await after("disconnect", () => socket.disconnect()),
      await after("connect", () => socket.connect()),
    ];
  });
  expect(seen).toEqual([true, false, true]);
  await tab.close();
});
