// Characters, cards and moves for the tests of several users. Nothing here comes from the compendia.
import type { Page } from "@playwright/test";
import { expect, forceFaces, showSidebar, type Table } from "../../support";

/** Faces for two trait dice. Against MIS 2, `MISS` is one success short; against MIS 3, `HIT` earns a GN test. */
export const HIT = [2, 4];
export const MISS = [2, 3];
export const STRENGTH = { attribute: "strength", skill: "" };

export const effect = (kind: string, amount: number, on = "target") => ({ kind, amount, on });

export function card(name: string, effects: object[], face = {}, reckless = effects) {
  const side = (effects) => ({ check: STRENGTH, mis: 2, success: [{ at: 0, effects }], ...face });
  return { name, type: "action", system: { type: "special", conservative: side(effects), reckless: side(reckless) } };
}

const CARDS = [
  card("Blow", [effect("damage", 3)], {}, [effect("damage", 5)]),
  card("Shove", [effect("damage", 2)], { opposedBy: STRENGTH }),
  card("Fell", [effect("damage", 99), effect("shaken", 2)]),
];

export interface Made {
  uuid: string;
  id: string;
  /** Item ids by name. */
  items: Record<string, string>;
}

interface Options {
  type?: string;
  owners?: string[];
  system?: object;
  items?: object[];
}

/** By default a hero with 2 strength dice, 17 Life, 2 Animusz and GN 7. */
export async function make(table: Table, gm: Page, name: string, options: Options = {}): Promise<Made> {
  const { type = "character", owners = [], system = {}, items = type === "party" ? [] : CARDS } = options;
  const ownership = {};
  for (const owner of owners) ownership[await table.userId(owner)] = 3;
  const attributes = type === "party" ? {} : { attributes: { strength: 2, intuition: 6 } };
  return gm.evaluate(
    async (data) => {
      const { uuid, id, items } = await Actor.create(data);
      return { uuid, id, items: Object.fromEntries(items.map((item) => [item.name, item.id])) };
    },
    { name, type, ownership, system: { ...attributes, ...system }, items },
  );
}

/** Joins the users in turn, each with the chat in sight. */
export async function seat(table: Table, ...users: string[]): Promise<Page[]> {
  const pages: Page[] = [];
  for (const user of users) pages.push(await table.join(user));
  for (const page of pages) await showSidebar(page, "chat");
  return pages;
}

/** Calls a function of `game.system.api`. */
export const api = (page: Page, name: string, ...args: unknown[]) =>
  page.evaluate(([name, args]) => game.system.api[name](...args), [name, args] as const);

/** Sends an intent without the notification of a refusal or the offer of a retry. */
export const submit = (page: Page, intent: object, id?: string) => api(page, "submit", intent, id);

/** "ok", or the reason for a refusal. */
export const said = (outcome) => (outcome.ok ? "ok" : outcome.reason);

/** Resolves once a tab has had everything that the server has sent so far. */
export const caughtUp = (page: Page) =>
  page.evaluate(async () => void (await game.user.setFlag("world", "caughtUp", foundry.utils.randomID())));

/** Rolls a card of the actor's by name, or else Strength against MIS 2, and returns the message's id. */
export async function roll(page: Page, actor: Made, faces: number[], { card = "", ...options } = {}): Promise<string> {
  await caughtUp(page);
  await forceFaces(page, faces);
  const what = card ? { card: actor.items[card] } : { check: STRENGTH, mis: 2 };
  const outcome = await api(page, "rollTest", { actor: actor.uuid, mode: "public", ...what, ...options });
  expect(outcome).toMatchObject({ ok: true });
  return outcome.message;
}

export const setSetting = (gm: Page, key: string, value: unknown) =>
  gm.evaluate(async ([key, value]) => void (await game.settings.set("animusz", key, value)), [key, value]);

export const edit = (gm: Page, { uuid }: Pick<Made, "uuid">, system: object) =>
  gm.evaluate(async ([uuid, system]) => void (await (await fromUuid(uuid)).update({ system })), [uuid, system]);

/** Closes a user's tab, and waits until a witness has seen the user go. */
export async function leave(page: Page, witness: Page) {
  const id = await page.evaluate(() => game.user.id);
  await page.context().close();
  await witness.waitForFunction((id) => !game.users.get(id).active, id);
}

export const inChat = (page: Page, message: string) => page.locator(`#chat [data-message-id="${message}"]`);

export const button = (page: Page, message: string, action: string) =>
  inChat(page, message).locator(`[data-an-do="${action}"]:not([data-dialog])`);

/** What the server holds. */
export const stateOf = (table: Table, { id }: Made) =>
  table.server.world().actors.find(({ _id }) => _id === id)!.system;

export const stored = (table: Table, message: string) =>
  table.server.world().messages.find(({ _id }) => _id === message)!;

export const followUps = (table: Table, message: string) =>
  stored(table, message).system.test.user.roll.followUps.map(({ kind }) => kind);
