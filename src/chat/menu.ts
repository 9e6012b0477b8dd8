// Our actions in a message's own context menu. Each entry presses a button of the card, so the two cannot disagree.
import { menuEntry } from "../foundry/compat";
import { t } from "../text/translate";
import { CONTROLS } from "./card-kind";

/** Of a control's several buttons, the one that acts at once, and with one die. */
const PLAIN = ':not([data-dialog], [data-dice]:not([data-dice="1"]))';

/** None while 3D dice hide the card, and none where the user has several characters to choose between. */
function buttonOf(row: HTMLElement, id: string): HTMLElement | undefined {
  const [only, another] = row.querySelectorAll<HTMLElement>(`.an-chat [data-an-do="${id}"]${PLAIN}`);
  return another || row.matches(".an-rolling") ? undefined : only;
}

export function addMessageMenu(): void {
  Hooks.on("getChatMessageContextOptions", (_log, entries) => {
    for (const [id, { label, icon }] of Object.entries(CONTROLS)) {
      const look = { label: t(label), icon: `<i class="fa-solid fa-${icon}"></i>`, group: "animusz" };
      const visible = (row: HTMLElement): boolean => !!buttonOf(row, id);
      entries.push(menuEntry({ ...look, visible, onClick: (row) => buttonOf(row, id)?.click() }));
    }
  });
}
