// Where Foundry warns or quietly misbehaves, the sandbox throws, so that no test passes on such code.
import { expect, ready, test } from "../support/probe";

const SANDBOX = { tag: "@sandbox" };

// wintersleepAI/swnr#231; core #13122; SR5-FoundryVTT/SR5-FoundryVTT#1960; vttforge/vttforge#169
test("the other generation's API throws", SANDBOX, async ({ gm, shared, generation }) => {
  shared.expectError(/deprecated|does not model/);
  const working = await gm.evaluate(() => {
    const actor = new Actor({ name: "Local", type: "npc" });
    const uses = {
      rollMode: () => game.settings.get("core", "rollMode"),
      applyRollMode: () => ChatMessage.applyRollMode({}, "gmroll"),
      deletionKey: () => actor.updateSource({ "flags.-=world": null }),
      effectChanges: () => new ActiveEffect({ name: "Old", changes: [] }),
      splice: () => CONFIG.statusEffects.splice(0, 0),
      messageMode: () => game.settings.get("core", "messageMode"),
      applyMode: () => ChatMessage.applyMode({}, "gm"),
      deletionOperator: () => actor.updateSource({ "flags.world": _del }),
      oldHook: () => Hooks.once("renderChatMessage", () => {}),
      oldAuthor: () => new ChatMessage({ user: game.userId }),
      oldHtml: () => new ChatMessage({}).getHTML,
      oldConstant: () => CONST.CHAT_MESSAGE_TYPES,
      oldUtility: () => globalThis.mergeObject,
      bareGlobal: () => globalThis.loadTemplates,
      unmodelled: () => game.playlists,
    };
    return Object.keys(uses).filter((name) => {
      try {
        return uses[name]() || true;
      } catch {
        return false;
      }
    });
  });
  const of13 = ["rollMode", "applyRollMode", "deletionKey", "effectChanges", "splice"];
  expect(working).toEqual(generation === 13 ? of13 : ["messageMode", "applyMode", "deletionOperator"]);
});

// types: common/utils/helpers (expandObject). Unverified: that the whole file is then lost.
test("a key that is both a string and a prefix breaks its language file", SANDBOX, async ({ shared }) => {
  shared.expectError(/both a string and the prefix|There is no text for/);
  const page = await shared.join("player2");
  await page.route("**/systems/*/lang/en.json", (route) => route.fulfill({ json: { A: "a", "A.B": "b", C: "c" } }));
  await page.reload();
  await ready(page);
  expect(await page.evaluate(() => game.i18n.has("C"))).toBe(false);
  await page.close();
});

// types: common/abstract/embedded-collection (invalidDocumentIds)
test.describe(() => {
  const broken = { name: "Broken", type: "gone" };
  const actors = [broken, { name: "Whole", type: "npc", items: [broken, { name: "Rope", type: "gear" }] }];
  test.use({ seed: { users: [{ name: "GM", role: 4 }], actors } });

  test("stored documents that are invalid are hidden, and kept", SANDBOX, async ({ table }) => {
    table.expectError(/Failed to initialize/);
    const gm = await table.join("gm");
    const shown = await gm.evaluate(() => game.actors.map(({ name, items }) => [name, items.map(({ name }) => name)]));
    expect(shown).toEqual([["Whole", ["Rope"]]]);
    expect(table.server.world().actors).toMatchObject(actors);
  });
});

// foundryvtt/foundryvtt#10562: clients fall out of step. No source says that missed writes are sent again.
test(
  "a tab that reconnects lacks what it missed, and sends what it wrote meanwhile",
  SANDBOX,
  async ({ gm, shared }) => {
    const player = await shared.join("player3");
    await player.evaluate(() => {
      game.socket.disconnect();
      globalThis.sent = ChatMessage.create({ content: "Written offline" });
    });
    await gm.evaluate(async () => void (await ChatMessage.create({ content: "Missed" })));
    const latest = await player.evaluate(async () => {
      game.socket.connect();
      await sent;
      // types: common/abstract/backend (`get`)
      const stored = await CONFIG.DatabaseBackend.get(ChatMessage, { query: {} });
      return [game.messages.contents, stored].map((all) => all.slice(-2).map(({ content }) => content));
    });
    expect(latest[0]).not.toContain("Missed");
    expect([latest[0].at(-1), latest[1]]).toEqual(["Written offline", ["Missed", "Written offline"]]);
    await player.close();
  },
);
