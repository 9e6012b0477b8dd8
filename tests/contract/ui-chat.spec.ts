import {
  expect,
  forceFaces,
  messages,
  notifications,
  sendChat,
  setRollMode,
  showSidebar,
  test,
} from "../support/probe";

// dnd5e: module/documents/chat-message.mjs. Other selectors moved in 14: wintersleepAI/swnr#231
test("a message is an element with its id, holding .message-content", async ({ gm }) => {
  const id = await gm.evaluate(async () => (await ChatMessage.create({ content: "<p>Hello</p>" })).id);
  await expect(gm.locator(`#chat [data-message-id="${id}"] .message-content`)).toHaveText("Hello");
});

// core #12022, #13588
test("one message renders many times, off the page", async ({ gm }) => {
  await gm.evaluate(async () => {
    globalThis.renders = [];
    const note = (message, html) => message.flags.world?.counted && renders.push(html.isConnected);
    globalThis.hook = Hooks.on("renderChatMessageHTML", note);
    globalThis.counted = await ChatMessage.create({ content: "First", flags: { world: { counted: true } } });
  });
  await expect(messages(gm).last()).toContainText("First");
  await gm.evaluate(async () => void (await counted.update({ content: "Second" })));
  await expect(messages(gm).last()).toContainText("Second");
  const connected = await gm.evaluate(() => (Hooks.off("renderChatMessageHTML", hook), renders));
  expect(connected.length).toBeGreaterThan(1);
  expect(connected).not.toContain(true);
});

// core #11984; Foundryborne/daggerheart#1199
test("system.renderHTML takes over the whole message, and the hook then gets no context", async ({ gm }) => {
  const seen = await gm.evaluate(async () => {
    const message = new ChatMessage.implementation({ content: "Core" });
    const contexts = [];
    const hook = Hooks.on(
      "renderChatMessageHTML",
      (of, _html, context) => of === message && contexts.push(typeof context),
    );
    await message.renderHTML();
    message.system.renderHTML = async () => document.createElement("li");
    const { outerHTML } = await message.renderHTML();
    Hooks.off("renderChatMessageHTML", hook);
    return { contexts, outerHTML };
  });
  expect(seen).toEqual({ contexts: ["object", "undefined"], outerHTML: "<li></li>" });
});

// types: client/documents/chat-message (isContentVisible); core #13588
test("core hides a private roll's content, but not what is added afterwards", async ({ gm, player }) => {
  const hook = await player.evaluate(() =>
    Hooks.on("renderChatMessageHTML", (message, html) => html.append(`leaked ${message.rolls[0]?.total}`)),
  );
  await setRollMode(gm, "gm");
  await forceFaces(gm, [6]);
  await sendChat(gm, "/r 1d6+700 # Ambush");
  await expect(messages(gm).last().locator(".message-content")).toContainText("706");
  await expect(messages(player).last()).toContainText("leaked 706");
  await expect(messages(player).last().locator(".message-content")).not.toContainText("70");
  await expect(messages(player).last()).not.toContainText("Ambush");
  await setRollMode(gm, "public");
  await player.evaluate((hook) => Hooks.off("renderChatMessageHTML", hook), hook);
});

// types: client/documents/chat-message (visible)
test("a whisper without rolls is not in the log of others", async ({ gm, player }) => {
  await gm.evaluate(async () => {
    await ChatMessage.create({ content: "Between us", whisper: [game.user.id] });
    await ChatMessage.create({ content: "For everyone" });
  });
  await expect(messages(player).last()).toContainText("For everyone");
  await expect(messages(player).filter({ hasText: "Between us" })).toHaveCount(0);
});

// AutarchLLC/foundryvtt-acks-core#191; types: client/hooks (chatMessage)
test("typed text reaches the chatMessage hook as a paragraph from 14 on, and false cancels it", async ({ gm }) => {
  const { generation, size } = await gm.evaluate(() => {
    Hooks.once("chatMessage", (_log, text) => ((globalThis.heard = text), false));
    return { generation: game.release.generation, size: game.messages.size };
  });
  await sendChat(gm, "/probe 2");
  await expect.poll(() => gm.evaluate(() => globalThis.heard)).toBe(generation >= 14 ? "<p>/probe 2</p>" : "/probe 2");
  expect(await gm.evaluate(() => game.messages.size)).toBe(size);
  await expect(notifications(gm)).toHaveCount(0);
});

// types: client/applications/sidebar/tabs/chat (processMessage)
test("an unknown command throws", async ({ gm }) => {
  expect(await gm.evaluate(() => ui.chat.processMessage("/nonsense").then(() => "sent", String))).toMatch(/nonsense/);
});

// core #14643
test("the chat log is always in the light theme", async ({ gm }) => {
  await expect(gm.locator("#chat .chat-log")).toContainClass("theme-light");
});

// core #13067. Which builds mend it is unknown, so a real server may pass or fail this.
test("a message that is updated during its first drawing is listed twice", { tag: "@sandbox" }, async ({ gm }) => {
  const id = await gm.evaluate(async () => {
    const { prototype } = CONFIG.ChatMessage.documentClass;
    const { renderHTML } = prototype;
    const { promise, resolve } = Promise.withResolvers();
    prototype.renderHTML = function (...args) {
      return promise.then(() => renderHTML.apply(this, args));
    };
    const message = await ChatMessage.create({ content: "Early" });
    await message.update({ content: "Late" });
    prototype.renderHTML = renderHTML;
    resolve();
    return message.id;
  });
  await expect(gm.locator(`#chat [data-message-id="${id}"]`)).toHaveCount(2);
});

// core #13257, likewise
test("a pop-up turns transparent when its message is updated", { tag: "@sandbox" }, async ({ gm }) => {
  await showSidebar(gm, "actors");
  const id = await gm.evaluate(async () => (await ChatMessage.create({ content: "Early" })).id);
  const popUp = gm.locator(`#chat-notifications [data-message-id="${id}"]`);
  await expect(popUp).toContainText("Early");
  await gm.evaluate((id) => game.messages.get(id).update({ content: "Late" }).then(Boolean), id);
  await expect(popUp).toContainText("Late");
  await expect(popUp).toHaveCSS("opacity", "0");
  await showSidebar(gm, "chat");
});

// core #14429, from 13.350 to 14.363
test("updateMessage lists a whisper to others, under core's veil", { tag: "@sandbox" }, async ({ gm, player }) => {
  const id = await gm.evaluate(async () => (await ChatMessage.create({ content: "Mine", whisper: [game.userId] })).id);
  await player.waitForFunction((id) => game.messages.has(id), id);
  await player.evaluate((id) => ui.chat.updateMessage(game.messages.get(id)), id);
  await expect(player.locator(`#chat [data-message-id="${id}"]`)).not.toContainText("Mine");
});

// mclemente/fvtt-dice-tray: src/module/maps/templates/template.js
test("chat is typed into #chat-message: a text area on 13, and an editor inside it on 14", async ({ gm }) => {
  await showSidebar(gm, "chat");
  await gm.locator("#chat-message").click();
  const [modern, ...focused] = await gm.evaluate(() => {
    const line = document.activeElement;
    return [game.release.generation >= 14, !!line.closest("#chat-message"), line.isContentEditable];
  });
  expect(focused).toEqual([true, modern]);
});
