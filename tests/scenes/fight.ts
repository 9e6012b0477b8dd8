// The demo world's fight in one language, as a player and the GM see it with the hand.
import type { Page } from "@playwright/test";
import { loadContent } from "../../tools/build/content";
import { demoWorld } from "../../tools/build/demo-world";
import { edit, makeFight, onFight } from "../e2e/cast";
import { expect, forceFaces, messages, type Table, target } from "../support";

export function demoIn(lang: string) {
  const content = loadContent()[lang];
  return { ...demoWorld({ en: content, pl: content }), journal: [] };
}

/** A card's button in the hand. */
export async function inHand(page: Page, actor: string, identifier: string) {
  const id = await page.evaluate(
    ([actor, identifier]) => fromUuidSync(actor).items.find(({ system }) => system.identifier === identifier).id,
    [actor, identifier],
  );
  return page.locator(`#animusz-hand [data-item-id="${id}"] [data-action=roll]`);
}

/** The first hero has the turn, and has just struck the nearest foe with a card that now recharges. */
export async function beginFight(table: Table, lang: string) {
  const gm = await table.join("gm", { lang, hand: true });
  const player = await table.join("Player 1", { lang, hand: true });
  const tokens = await gm.evaluate(() =>
    canvas.scene.tokens.map(({ uuid, actor }) => ({ token: uuid, actor: actor.uuid, type: actor.type })),
  );
  const [hero, foe] = ["character", "npc"].map((wanted) => tokens.find(({ type }) => type === wanted));
  const order = [...new Set([hero, foe, ...tokens])].map(({ token }) => token);
  const fight = await makeFight(gm, order);
  await gm.evaluate(async (order) => {
    for (const each of game.combat.combatants) await each.update({ initiative: 10 - order.indexOf(each.token.uuid) });
  }, order);
  await onFight(gm, fight, "startCombat");
  await edit(gm, hero.actor, { "system.wounds": 6, "system.fatigue": 2, "system.stress": 1 });
  await gm.evaluate(async () => void (await game.settings.set("animusz", "autoApply", "all")));
  await target(player, [foe.token]);
  await target(gm, [hero.token]);

  await forceFaces(player, [6, 2, 4, 5, 4, 3, 2, 3, 5, ...Array(20).fill(3)]);
  await (await inHand(player, hero.actor, "overhead-blow")).click();
  await expect(messages(player).last().locator(".an-verdict")).toBeVisible();
  return { gm, player, hero: hero.actor, foe: foe.actor };
}
