// Where the keyboard's focus goes as windows open, close and change.
import { inEveryWindow, isElement, mainWindow } from "./dom";

let keyboard = false;
let latest: { page: Document; windowId?: string; byKey: boolean } | undefined;

/** Whether the user last moved or pressed something by keyboard rather than by pointer. */
export const usingKeyboard = (): boolean => keyboard;

/** A hotkey that moves the focus counts as Tab does. */
export const startTabbing = (): void => void (keyboard = true);

/** Whether the user's last act was a key. A hotkey counts, even between two clicks. */
export const pressedKey = (): boolean => !!latest?.byKey;

/** The detached window in which the user last did something, unless that was the main one. */
export const activeWindowId = (): string | undefined => latest?.windowId;

export function followUser(): void {
  inEveryWindow((page, windowId) => {
    const note = (byKey: boolean, tabbing = byKey): void => {
      [keyboard, latest] = [tabbing, { page, windowId, byKey }];
    };
    const early = { capture: true };
    page.addEventListener("pointerdown", () => note(false), early);
    page.addEventListener("drop", () => note(false), early);
    page.addEventListener("keydown", ({ key }) => note(true, keyboard || key === "Tab"), early);
    // A click that counts no presses of the pointer came from a key or a screen reader.
    page.addEventListener("click", ({ detail, isTrusted }) => isTrusted && note(!detail), early);
  });
}

const isUsable = (element: Element): boolean => element.isConnected && !element.matches(":disabled");

/**
 * Notes where the focus is. If it has been lost by the time that the result is called, it goes back there, or to the
 * nearest thing around that place that is left, from which Tab carries on.
 */
export function rememberFocus(page = latest?.page ?? mainWindow.document): () => void {
  const path: HTMLElement[] = [];
  for (let at = page.activeElement; isElement(at) && at !== page.body; at = at.parentElement) path.push(at);
  return () => {
    const focused = page.activeElement;
    if (focused && focused !== page.body && isUsable(focused)) return;
    const heir = path.find((element) => isUsable(element) && element.checkVisibility());
    if (heir && heir.tabIndex < 0) heir.tabIndex = -1;
    heir?.focus({ preventScroll: true });
  };
}

/** A window that is being opened by keyboard hands the focus back when it closes. */
export function returnFocusOnClose(app: Pick<foundry.applications.api.ApplicationV2, "addEventListener">): void {
  if (pressedKey()) app.addEventListener("close", rememberFocus(), { once: true });
}
