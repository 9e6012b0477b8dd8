// A double click, or a key that is held down, presses a button once.
import { commandsStarted } from "../commands";
import { closest, inEveryWindow } from "../foundry/dom";

/** Controls that a user may well mean to click several times in quick succession. Mark others with `data-repeat`. */
const REPEATABLE = "[data-repeat], [data-step], [data-hand], input, label, summary, prose-mirror";
const PRESSABLE = ".animusz :is(button, a, summary, [role=button]):not(prose-mirror *)";

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

function watch(page: Document): void {
  let before = commandsStarted();
  let repeatable: Element | null = null;
  // The hotbar is not ours, so a press there is known only by the command that it began.
  const beganCommand = (): boolean => before !== commandsStarted();

  const onClick = (event: MouseEvent): void => {
    const control = closest(event.target, REPEATABLE);
    if (event.detail <= 1) [before, repeatable] = [commandsStarted(), control];
    else if (control && control === repeatable) return;
    else if (closest(event.target, ".animusz") || beganCommand()) drop(event);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" && event.key !== " ") return;
    if (!event.repeat) before = commandsStarted();
    else if (closest(event.target, PRESSABLE) || beganCommand()) drop(event);
  };
  page.addEventListener("click", onClick, { capture: true });
  page.addEventListener("keydown", onKey, { capture: true });
}

/** The second press would do the thing again, or land on whatever has taken the first button's place. */
export function ignoreDoubleClicks(): void {
  inEveryWindow(watch);
}
