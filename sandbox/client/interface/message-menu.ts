import { button, closest, el, on } from "../applications/dom";
import { game, Hooks, host } from "../core/globals";
import { deprecated } from "../core/strict";

type Condition = boolean | ((target: HTMLElement) => boolean);

/** 13 reads the first three keys, and 14 the rest. */
interface Entry {
  name?: string;
  condition?: Condition;
  callback?(target: HTMLElement): unknown;
  label?: string;
  visible?: Condition;
  onClick?(event: MouseEvent, target: HTMLElement): unknown;
}

function rowOf(entry: Entry, target: HTMLElement): HTMLElement[] {
  const modern = host.generation >= 14;
  const old = modern && ["name", "condition", "callback"].find((key) => key in entry);
  if (old) deprecated(`ContextMenuEntry#${old}`, 14);
  const condition = (modern ? entry.visible : entry.condition) ?? true;
  if (!(typeof condition === "function" ? condition(target) : condition)) return [];
  const run = (event: MouseEvent): unknown => (modern ? entry.onClick?.(event, target) : entry.callback?.(target));
  const label = game.i18n.localize(String(modern ? entry.label : entry.name));
  return [el("li", { class: "context-item" }, button(label, run))];
}

/** A message's context menu. Its entries are asked for once, as the log first renders, before the game is ready. */
export function addContextMenu(log: object, list: HTMLElement): void {
  const entries: Entry[] = [];
  Hooks.callAll("getChatMessageContextOptions", log, entries);
  const open = (event: MouseEvent): void => {
    const target = closest(event, "[data-message-id]");
    const rows = target ? entries.flatMap((entry) => rowOf(entry, target)) : [];
    if (!rows.length) return;
    event.preventDefault();
    const page = list.ownerDocument;
    page.getElementById("context-menu")?.remove();
    const menu = el("menu", { id: "context-menu", class: "own plain", popover: "manual" }, ...rows);
    page.body.append(menu);
    menu.showPopover();
    const { clientWidth, clientHeight } = page.documentElement;
    menu.style.left = `${Math.min(event.clientX, clientWidth - menu.offsetWidth)}px`;
    menu.style.top = `${Math.min(event.clientY, clientHeight - menu.offsetHeight)}px`;
    page.addEventListener("click", () => menu.remove(), { once: true, capture: true });
  };
  on(list, { contextmenu: open });
}
