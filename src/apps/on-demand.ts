// The windows that play does not need. Each is fetched when it is first opened, so import them through this file alone.
import type { ItemType } from "../data/models";
import { load } from "./load";

export async function openCreation(actor: Actor.Implementation): Promise<void> {
  await (await load(import("./creation/wizard")))?.openCreation(actor);
}

export async function openAdvancement(actor: Actor.Implementation, page?: string): Promise<void> {
  await (await load(import("./advancement/window")))?.openAdvancement(actor, page);
}

export async function openPicker(actor: Actor.Implementation, types: readonly ItemType[]): Promise<void> {
  await (await load(import("./browser/window")))?.Browser.open({ actor, types });
}

/** Finds items and opponents, at first those of one type if it is given. */
export async function openBrowser(type?: ItemType | "npc"): Promise<void> {
  await (await load(import("./browser/window")))?.Browser.open(undefined, { type });
}

/** With a UUID, that actor is one of the two sides. */
export async function openTrade(uuid?: string): Promise<void> {
  await (await load(import("./trade/window")))?.openTrade(uuid);
}

export async function openBossMarks(actor: Actor.Implementation): Promise<void> {
  if (actor.isOwner) await (await load(import("./actor/boss-marks")))?.showBossMarks(actor);
}

export async function openGmPanel(): Promise<void> {
  if (game.user.isGM) await (await load(import("./gm/panel")))?.openGmPanel();
}

export async function openForecast(): Promise<void> {
  if (game.user.isGM) await (await load(import("./forecast/window")))?.showForecast();
}

/** Rates an opponent as it is now, and stores its threat. */
export async function rateThreat(actor: Actor.Implementation): Promise<void> {
  const threat = await (await load(import("./forecast/rating")))?.ratingOf(actor);
  if (threat) await actor.update({ system: { threat } });
}

/** The GM's window: import, export and print. */
export async function openWorkshop(): Promise<void> {
  if (game.user.isGM) await (await load(import("./workshop/workshop")))?.showWorkshop();
}

/** Prints an actor's cards and sheet, for its owner. */
export async function openPrint(actor: Actor.Implementation): Promise<void> {
  if (actor.isOwner) await (await load(import("./workshop/printer")))?.showPrinter(actor);
}
