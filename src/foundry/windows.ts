// Opens windows and dialogs where the user is, which on 14 may be a detached window.
import { detachedHost } from "./compat";
import { mainWindow } from "./dom";
import { activeWindowId, returnFocusOnClose } from "./focus";

type Application = foundry.applications.api.ApplicationV2.Any;

/** Foundry's own `rendered` is false while an open window is being drawn again. */
export const isOpen = (app: Application): boolean => !!app.element?.isConnected;

/** The room that Foundry's open sidebar takes. */
const SIDEBAR_WIDTH = 360;

/** The left edge at which a window of this width leaves the chat in view. */
export const besideChat = (width: number): number =>
  Math.max(0, Math.round((mainWindow.innerWidth - SIDEBAR_WIDTH - width) / 2));

/** Takes a document's `sheet` too, which may be missing, or be an old kind of application that cannot be detached. */
export async function openWindow(
  app: Application | foundry.appv1.api.Application.Any | null | undefined,
): Promise<void> {
  const host = detachedHost(activeWindowId());
  if (!(app instanceof foundry.applications.api.ApplicationV2)) app?.render(true);
  else await (host && host.id !== app.id ? host.renderChild(app) : app.render({ force: true }));
}

const latestDialogs = new Map<string, Application>();

/**
 * Resolves to what the pressed button's callback returned, or else to its action; to null if the dialog is closed.
 * Foundry's own `DialogV2.wait` would open it in the main window. `replacing` closes an open dialog that says the same.
 */
export function openDialog(
  title: string,
  content: string,
  buttons: foundry.applications.api.DialogV2.Button[],
  { replacing = false } = {},
): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const dialog = new foundry.applications.api.DialogV2({
      classes: ["animusz", "an-window", "an-dialog"],
      window: { title },
      position: { width: 400 },
      content,
      buttons,
      submit: async (result) => resolve(result),
    });
    const key = title + content;
    if (replacing) {
      void latestDialogs.get(key)?.close();
      latestDialogs.set(key, dialog);
    }
    dialog.addEventListener("close", () => {
      if (latestDialogs.get(key) === dialog) latestDialogs.delete(key);
      resolve(null);
    });
    returnFocusOnClose(dialog);
    openWindow(dialog).catch(reject);
  });
}
