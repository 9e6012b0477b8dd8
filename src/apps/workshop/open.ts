// All of the workshop that loads with the system. The rest is fetched when it is first opened.
import { notify } from "../../text/notify";
import { t } from "../../text/translate";

async function load<Module>(loading: Promise<Module>): Promise<Module | undefined> {
  try {
    return await loading;
  } catch {
    return void notify("error", t("Workshop.loadFailed"));
  }
}

/** The GM's window: import, export and print. */
export async function openWorkshop(): Promise<void> {
  if (game.user.isGM) await (await load(import("./workshop")))?.showWorkshop();
}

/** Prints an actor's cards and sheet, for its owner. */
export async function openPrint(actor: Actor.Implementation): Promise<void> {
  if (actor.isOwner) await (await load(import("./printer")))?.showPrinter(actor);
}
