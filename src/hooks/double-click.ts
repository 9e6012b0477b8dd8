import { commandsStarted } from "../commands";

/**
 * Drops the second half of a double click whose first half began a command. By then that command may be done, and the
 * click would begin another, or land on whatever button has taken its place.
 */
export function ignoreDoubleClicks(): void {
  let before = commandsStarted();
  document.addEventListener(
    "click",
    (event) => {
      if (event.detail <= 1) before = commandsStarted();
      else if (before !== commandsStarted() && event.target instanceof Element && event.target.closest(".animusz")) {
        event.preventDefault();
        event.stopPropagation();
      }
    },
    { capture: true },
  );
}
