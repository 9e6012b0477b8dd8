import { commandsStarted } from "../commands";

/** `instanceof Element` is false for what a detached window's own document made. */
const isOurs = (event: Event): boolean =>
  event.composedPath().some((node) => Reflect.get(node, "classList")?.contains("animusz"));

function watch(page: Document): void {
  let before = commandsStarted();
  const onClick = (event: MouseEvent): void => {
    if (event.detail <= 1) before = commandsStarted();
    else if (before !== commandsStarted() && isOurs(event)) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  page.addEventListener("click", onClick, { capture: true });
}

/**
 * Drops the second half of a double click whose first half began a command. By then that command may be done, and the
 * click would begin another, or land on whatever button has taken its place.
 */
export function ignoreDoubleClicks(): void {
  watch(document);
  Hooks.on("openDetachedWindow", (_id, view) => watch(view.document));
}
