// On 14 any window can be moved to a browser window of its own. Its nodes then belong to another `document`, and
// `instanceof Element` may be false for them. Only this file may name the main window's globals.

export const mainWindow = window;

export const isElement = (target: EventTarget | null | undefined): target is HTMLElement =>
  !!target && "closest" in target;

export const isTag = <Tag extends keyof HTMLElementTagNameMap>(
  target: EventTarget | null | undefined,
  ...tags: Tag[]
): target is HTMLElementTagNameMap[Tag] => isElement(target) && tags.some((tag) => tag === target.localName);

/** The target of an event, or the nearest element around it, that matches. */
export const closest = (target: EventTarget | null, selector: string): HTMLElement | null =>
  isElement(target) ? target.closest<HTMLElement>(selector) : null;

/** Whichever document it is put in adopts it. */
export const createElement = <Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
): HTMLElementTagNameMap[Tag] => Object.assign(document.createElement(tag), properties);

/** Listens in the main browser window, and in each detached one as it opens. The main one has no id. */
export function inEveryWindow(listen: (page: Document, windowId?: string) => void): void {
  listen(document);
  Hooks.on("openDetachedWindow", (id, view) => listen(view.document, id));
}
