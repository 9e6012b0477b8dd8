import { createElement } from "../../foundry/dom";

export interface MenuEntry {
  icon: string;
  /** Plain text. */
  label: string;
  /** Shown while the entry is pointed at. */
  hint?: string;
  run: () => unknown;
}

const GAP = 4;

function entryButton({ icon, label, hint, run }: MenuEntry, menu: HTMLElement): HTMLElement {
  const button = createElement("button", { type: "button", role: "menuitem" });
  button.append(createElement("span", { className: `an-icon an-icon--${icon}` }), label);
  if (hint) button.title = hint;
  button.addEventListener("click", () => {
    menu.hidePopover();
    run();
  });
  return button;
}

function place(menu: HTMLElement, anchor: DOMRect): void {
  const { width, height } = menu.getBoundingClientRect();
  const { clientWidth, clientHeight } = menu.ownerDocument.documentElement;
  const below = anchor.bottom + GAP + height <= clientHeight;
  const right = Math.min(clientWidth, menu.parentElement?.getBoundingClientRect().right ?? clientWidth);
  menu.style.left = `${Math.max(GAP, Math.min(anchor.left, right - width - GAP))}px`;
  menu.style.top = `${Math.max(GAP, below ? anchor.bottom + GAP : anchor.top - height - GAP)}px`;
}

/**
 * Opens a menu at a button, or at the pointer after a right click. Entries that are false are left out. Closing it
 * returns the focus to the button. Foundry's ContextMenu would not do, since the keyboard cannot reach its entries.
 */
export function openMenu(
  anchor: HTMLElement,
  entries: readonly (MenuEntry | false | undefined)[],
  event?: MouseEvent,
): void {
  const menu = createElement("div", { className: "an-menu", role: "menu", popover: "auto" });
  const buttons = entries.flatMap((entry) => (entry ? entryButton(entry, menu) : []));
  menu.append(...buttons);
  menu.addEventListener("toggle", () => menu.matches(":popover-open") || menu.remove());
  menu.addEventListener("keydown", (event) => {
    // Foundry would close every window on Escape, and pan the canvas on the arrows.
    event.stopPropagation();
    const at = buttons.findIndex((button) => button === event.target);
    const index = { ArrowUp: at - 1, ArrowDown: (at + 1) % buttons.length, Home: 0, End: -1 }[event.key];
    if (event.key === "Tab") menu.hidePopover();
    if (index === undefined) return;
    event.preventDefault();
    buttons.at(index)?.focus();
  });
  anchor.closest(".animusz")?.append(menu);
  menu.showPopover();
  place(menu, event?.button === 2 ? new DOMRect(event.clientX, event.clientY) : anchor.getBoundingClientRect());
  buttons[0]?.focus();
}
