// Foundry does not send a tab what it missed while disconnected, so such a tab is reloaded: but never over a user's work.
import { onCommand } from "../commands/send";
import { closest, inEveryWindow, isElement } from "../foundry/dom";
import { isOpen } from "../foundry/windows";
import { notify } from "../text/notify";
import { t } from "../text/translate";

const CHECK_MS = 1000;

/** A directory's search and a volume slider keep their value for good, and would put the reload off for good. */
const NOTHING_TO_LOSE = "#sidebar :is(input, range-picker)";

const textOf = (field: Element): string => String(Reflect.get(field, "value") ?? field.textContent).trim();

/** A sheet saves as it goes. Any other window, such as a dialog or the hero wizard, may hold choices not yet made. */
const holdsChoices = (app: foundry.applications.api.ApplicationV2.Any): boolean =>
  isOpen(app) && app.hasFrame && !(app instanceof foundry.applications.api.DocumentSheetV2);

/** Starts watching what the user has under way. Returns the function that reloads the page once there is nothing. */
export function prepareReload(): () => void {
  const typedInto = new Set<Element>();
  const commands = new Set<Promise<unknown>>();
  let timer: ReturnType<typeof setInterval> | undefined;

  const noteTyping = ({ target }: Event): void => {
    for (const field of typedInto) if (!field.isConnected) typedInto.delete(field);
    if (isElement(target) && !closest(target, NOTHING_TO_LOSE)) typedInto.add(target);
  };
  const noteSaved = ({ target }: Event): void => {
    if (isElement(target) && closest(target, ".animusz")) typedInto.delete(target);
  };
  inEveryWindow((page) => {
    page.addEventListener("input", noteTyping, { capture: true });
    page.addEventListener("change", noteSaved, { capture: true });
  });
  onCommand((command) => {
    const forget = (): boolean => commands.delete(command);
    commands.add(command);
    command.then(forget, forget);
  });

  const isBusy = (): boolean =>
    commands.size > 0 ||
    [...typedInto].some((field) => field.isConnected && textOf(field)) ||
    [...foundry.applications.instances.values()].some(holdsChoices);

  return () => {
    if (timer) return;
    notify("warn", t("OutOfDate"), { permanent: true });
    let idleBefore = !isBusy();
    // Idle at two checks running, so that what was typed last has had time to be saved.
    timer = setInterval(() => {
      const idle = !isBusy() && game.socket.connected;
      if (idle && idleBefore) foundry.utils.debouncedReload();
      idleBefore = idle;
    }, CHECK_MS);
  };
}
