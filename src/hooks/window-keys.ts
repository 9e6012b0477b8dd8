// Shares the keyboard between Foundry's hotkeys and the controls of our windows, chat cards and links.
import { closest, inEveryWindow, isElement } from "../foundry/dom";
import { followUser, usingKeyboard } from "../foundry/focus";

const TYPED_IN = "input:not([type=checkbox], [type=radio]), select, textarea, prose-mirror *";
/** Foundry pauses, pans and moves tokens with these. They are a control's own only for someone who is tabbing about. */
const SHARED_KEY = /^( |Arrow.*|Page.*|Home|End)$/;

/**
 * Foundry ignores every hotkey while a form's button has the focus, and outside forms takes even Tab, to cycle tokens.
 * `data-keyboard-focus` overrules it either way, so that is set for each key just before Foundry looks.
 */
function shareKey({ target, key }: KeyboardEvent): void {
  if (!isElement(target) || !target.closest(".animusz") || target.matches(TYPED_IN)) return;
  const ours = key === "Tab" || key === "Enter" || (usingKeyboard() && SHARED_KEY.test(key));
  target.dataset.keyboardFocus = String(ours);
}

/** Foundry's Escape closes every window at once. While one of ours is open, it closes the top one alone. */
function closeTopWindow(event: KeyboardEvent, page: Document): void {
  if (event.key !== "Escape" || page.querySelector("#context-menu")) return;
  if (closest(event.target, TYPED_IN) && !closest(event.target, ".application")) return;
  const open = [...page.querySelectorAll<HTMLElement>(":is(.application, .window-app):not(.minimized)")];
  const top = open.sort((a, b) => Number(a.style.zIndex) - Number(b.style.zIndex)).at(-1);
  const app = foundry.applications.instances.get(top?.id ?? "");
  if (!app?.hasFrame || !open.some((frame) => frame.matches(".an-window"))) return;
  event.preventDefault();
  event.stopPropagation();
  if (!event.repeat) void app.close({ closeKey: true });
}

export function shareKeyboard(): void {
  followUser();
  inEveryWindow((page) => {
    for (const type of ["keydown", "keyup"] as const) page.addEventListener(type, shareKey, { capture: true });
    // On the root element, which comes after an open menu's own listener and before Foundry's.
    page.documentElement.addEventListener("keydown", (event) => closeTopWindow(event, page));
  });
}
