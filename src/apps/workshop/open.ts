// The ways into the workshop. Its windows are fetched when they are first opened.
import { load } from "./load";

/** The GM's window: import, export and print. */
export async function openWorkshop(): Promise<void> {
  if (game.user.isGM) await (await load(import("./workshop")))?.showWorkshop();
}

/** Prints an actor's cards and sheet, for its owner. */
export async function openPrint(actor: Actor.Implementation): Promise<void> {
  if (actor.isOwner) await (await load(import("./printer")))?.showPrinter(actor);
}
