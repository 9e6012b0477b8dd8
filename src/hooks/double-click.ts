import { commandsStarted } from "../commands";
import { closest, inEveryWindow } from "../foundry/dom";

function watch(page: Document): void {
  let before = commandsStarted();
  const onClick = (event: MouseEvent): void => {
    if (event.detail <= 1) before = commandsStarted();
    else if (before !== commandsStarted() && closest(event.target, ".animusz")) {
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
  inEveryWindow(watch);
}
