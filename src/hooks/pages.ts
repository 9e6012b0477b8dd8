/** Hears an event before any window does, in the main page and in each page that a window is detached to. */
export function inEveryPage(type: "click" | "input" | "change", listener: (event: Event) => void): void {
  const watch = (page: Document): void => page.addEventListener(type, listener, { capture: true });
  watch(globalThis.document);
  Hooks.on("openDetachedWindow", (_id, view) => watch(view.document));
}
