// Our cards among Foundry's own log, pop-ups and menus.
import { expect, forceFaces, messages, showSidebar, test } from "../support/probe";
import { makeActor, makeHero, submit } from "./cast";

const roll = (page, actor: string, mis = 5): Promise<string> =>
  page.evaluate(
    async ([actor, mis]) => (await game.system.api.rollTest({ actor, check: { attribute: "memory" }, mis })).message,
    [actor, mis],
  );

const cardOf = (page, id: string) => messages(page).and(page.locator(`[data-message-id="${id}"]`));

test("a message's context menu holds what its card offers", { tag: "@generations" }, async ({ gm, player, shared }) => {
  const hero = await makeHero(gm, "Ola", await shared.userId("player1"));
  await forceFaces(player, [2, 1, 1, 1, 1, 4]);
  let id = await roll(player, hero);
  const ours = /Animusz|GN|Apply|Undo|MIS|Roll|waiting/;
  const openMenu = async (page) => {
    await showSidebar(page, "chat");
    await cardOf(page, id).locator(".an-verdict, .an-chat__report").click({ button: "right" });
    return page.locator("#context-menu .context-item").filter({ hasText: ours });
  };

  const players = await openMenu(player);
  await expect(players).toHaveText(["Add an Animusz die"]);
  await players.click();
  await expect(cardOf(gm, id).locator(".an-tray")).toHaveCount(2);
  const gms = await openMenu(gm);
  await expect(gms).toHaveText(["Undo"]);
  await gms.click();
  await expect(cardOf(player, id)).toContainText("Undone");

  const shake = async () =>
    (await submit(gm, { kind: "condition", actor: hero, condition: "shaken", rounds: 2 })).message;
  id = await shake();
  await (await openMenu(gm)).click();
  await expect(cardOf(gm, id)).toContainText("Undone");
  const undo = cardOf(gm, await shake()).locator("[data-an-do=undo]");
  await expect(undo).toHaveCount(1);
  await submit(gm, { kind: "sleep", actors: [hero] });
  await expect(undo, "a sleep takes Undo off a report that is already drawn").toHaveCount(0);
});

test("a report that a player may not see keeps Foundry's veil", async ({ gm, player }) => {
  const wolf = await makeActor(gm, { type: "npc", name: "Werewolf", system: { wounds: 5 } });
  const { message } = await submit(gm, { kind: "sleep", actors: [wolf] });
  await expect(cardOf(gm, message)).toContainText("Werewolf");
  await player.waitForFunction((id) => game.messages.has(id), message);
  await player.evaluate((id) => ui.chat.updateMessage(game.messages.get(id)), message);
  await expect(cardOf(player, message)).toHaveCount(1);
  expect(await cardOf(player, message).innerHTML()).not.toContain("Werewolf");
});

test("a test that is updated while it is drawn shows once, and its pop-up stays", async ({ gm, player }) => {
  const hero = await makeHero(gm, "Ola");
  await showSidebar(player, "actors");
  const fetched = [];
  player.on("request", (request) => request.url().includes("/templates/") && fetched.push(request.url()));
  // As a module does that has something of its own to fetch.
  await player.evaluate(() => {
    const { prototype } = CONFIG.ChatMessage.documentClass;
    const { renderHTML } = prototype;
    const updated = new Promise((resolve) => Hooks.once("updateChatMessage", resolve));
    prototype.renderHTML = function (...args) {
      return updated.then(() => ((prototype.renderHTML = renderHTML), renderHTML.apply(this, args)));
    };
  });
  const id = await roll(gm, hero);
  await gm.evaluate((id) => game.system.api.spendAnimusz(id, 1), id);
  const popUp = player.locator(`#chat-notifications [data-message-id="${id}"]`);
  await expect(popUp.locator(".an-tray")).toHaveCount(2);
  await expect(cardOf(player, id)).toHaveCount(1);

  await submit(gm, { kind: "undo", message: id });
  await expect(popUp).toContainText("Undone");
  expect(await popUp.evaluate((element) => getComputedStyle(element).opacity)).toBe("1");
  expect(fetched).toEqual([]);
  await showSidebar(player, "chat");
});

test("a module can add to a card, also after it is redrawn in place", async ({ gm }) => {
  const hero = await makeHero(gm, "Ola");
  const hook = await gm.evaluate(() =>
    Hooks.on("animusz.renderChatCard", (message, card) =>
      card.insertAdjacentHTML("beforeend", `<p class="mine">${message.type}</p>`),
    ),
  );
  const card = cardOf(gm, await roll(gm, hero));
  await expect(card.locator(".mine")).toHaveText("test");
  await expect(card.locator("[data-an-do=animusz]").first()).toBeAttached();
  await gm.evaluate((hero) => fromUuidSync(hero).update({ "system.animuszSpent": 9 }).then(Boolean), hero);
  await expect(card.locator("[data-an-do=animusz]")).toHaveCount(0);
  await expect(card.locator(".mine")).toHaveText("test");
  await gm.evaluate((hook) => Hooks.off("animusz.renderChatCard", hook), hook);
});
