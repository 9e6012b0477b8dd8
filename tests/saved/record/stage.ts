// Plays the demo world of a built checkout, through nothing but the published API.
import { writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { submit } from "../../e2e/cast";
import { caughtUp } from "../../e2e/trust/stage";
import { expect, forceFaces, type Table } from "../../support";

export const save = (name: string, data: object) =>
  writeFileSync(`tests/saved/fixtures/${name}.json`, `${JSON.stringify(data)}\n`);

/** The UUIDs of the actors of the scene's tokens, by the tokens' names. */
export const castOf = (page: Page): Promise<Record<string, string>> =>
  page.evaluate(() => Object.fromEntries(game.scenes.active.tokens.map(({ name, actor }) => [name, actor.uuid])));

export async function send(page: Page, intent: object): Promise<string> {
  const outcome = await submit(page, intent);
  expect(outcome, JSON.stringify(intent)).toMatchObject({ ok: true });
  return outcome.message;
}

/** Plays a card, named by its identifier, with so many of its first dice succeeding. */
export async function play(page: Page, actor: string, card: string, targets: string[], hits: number): Promise<string> {
  await caughtUp(page);
  await forceFaces(page, [...Array(hits).fill(2), ...Array(40).fill(3)]);
  const outcome = await page.evaluate(
    ([actor, identifier, targets]) => {
      const { id } = fromUuidSync(actor).items.find(({ system }) => system.identifier === identifier);
      return game.system.api.rollTest({ actor, card: id, targets });
    },
    [actor, card, targets],
  );
  expect(outcome, card).toMatchObject({ ok: true });
  return outcome.message;
}

/** Starts a fight of these tokens, which take their turns in the order given. */
export const startFight = (gm: Page, names: string[]) =>
  gm.evaluate(async (names) => {
    const { id: sceneId, tokens } = game.scenes.active;
    const fight = await Combat.create({ scene: sceneId, active: true });
    const combatants = names.map((name, index) => {
      const { id: tokenId, actorId } = tokens.getName(name);
      return { sceneId, tokenId, actorId, initiative: names.length - index };
    });
    await fight.createEmbeddedDocuments("Combatant", combatants);
    await fight.startCombat();
  }, names);

export const step = (gm: Page, method: "nextTurn" | "nextRound") =>
  gm.evaluate(async (method) => void (await game.combat[method]()), method);

/** The world, once the authority has nothing left to write. */
export async function atRest({ server }: Table): Promise<object> {
  let last = "";
  await expect.poll(() => last === (last = JSON.stringify(server.world())), { intervals: [1500] }).toBe(true);
  return { ...server.world(), journal: [] };
}
