// Generation 14's detached windows: real browser windows, each a realm with its own `Element`, `Event` and so on.
import { randomID } from "../../common/utils";
import { Hooks } from "../core/globals";

export type View = Window & typeof globalThis;

const views = new Map<string, View>();
const setups: ((view: View) => void)[] = [];

/** Sets something up in the main window now, and in each detached one as it opens. */
export function inEveryWindow(setup: (view: View) => void): void {
  setups.push(setup);
  setup(window);
}

export const viewOf = (id: string | undefined): View => views.get(id ?? "") ?? window;

/** Gives nodes the prototypes of the window that holds them, as Firefox does. Custom elements keep theirs. */
function changeRealm(node: Node, view: View): void {
  const Class = node.nodeName.includes("-") ? undefined : Reflect.get(view, node.constructor.name);
  if (Class) Object.setPrototypeOf(node, Class.prototype);
  for (const child of node.childNodes) changeRealm(child, view);
}

export function moveTo(view: View, element: HTMLElement): void {
  view.document.body.append(element);
  changeRealm(element, view);
}

/** Opens an empty window with the main one's styles, and resolves to its id. */
export async function openWindow({ width, height }: DOMRect, onClose: () => void): Promise<string> {
  const id = randomID();
  // `open` is typed without the globals that every window has.
  const view = open("", id, `popup,width=${Math.ceil(width)},height=${Math.ceil(height)}`) as View | null;
  if (!view) throw new Error("The browser blocked the detached window.");
  const styles = [...document.querySelectorAll("style, link")].map(({ outerHTML }) => outerHTML).join("");
  const page = view.document;
  page.write(`<!doctype html><html lang="${document.documentElement.lang}"><head>${styles}</head><body></body></html>`);
  const loaded = new Promise((resolve) => view.addEventListener("load", resolve));
  page.close();
  if (page.readyState !== "complete") await loaded;
  page.title = document.title;
  page.body.className = `${document.body.className} detached`;

  new MutationObserver((records) => {
    for (const node of records.flatMap(({ addedNodes }) => [...addedNodes])) {
      if (node.ownerDocument === page) changeRealm(node, view);
    }
  }).observe(page.body, { childList: true, subtree: true });
  view.addEventListener("pagehide", () => {
    views.delete(id);
    onClose();
    Hooks.callAll("closeDetachedWindow", id, view);
  });
  views.set(id, view);
  for (const setup of setups) setup(view);
  Hooks.callAll("openDetachedWindow", id, view);
  return id;
}

export function closeIfEmpty(id: string | undefined): void {
  const view = views.get(id ?? "");
  if (view && !view.document.querySelector(".application")) view.close();
}

addEventListener("pagehide", () => views.forEach((view) => view.close()));
