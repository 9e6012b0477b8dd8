import { isElement } from "../../foundry/dom";
import { usingKeyboard } from "../../foundry/focus";

/** A window's `TABS`: one group, named `main`, from each tab's id to its icon. The first tab opens first. */
export function tabsOf(
  labelPrefix: string,
  icons: Record<string, string>,
): typeof foundry.applications.api.ApplicationV2.TABS {
  const tabs = Object.entries(icons).map(([id, icon]) => ({ id, icon }));
  return { main: { tabs, initial: tabs[0]?.id, labelPrefix: `ANIMUSZ.${labelPrefix}` } };
}

/** The arrow keys, Home and End move between tabs. After a click they are left to Foundry, to move tokens. */
export function moveBetweenTabs(event: KeyboardEvent): void {
  const { target, key } = event;
  if (!isElement(target) || target.role !== "tab" || !usingKeyboard()) return;
  const buttons = [...(target.parentElement?.querySelectorAll<HTMLElement>("[role=tab]") ?? [])];
  const at = buttons.indexOf(target);
  const index = { ArrowLeft: at - 1, ArrowRight: (at + 1) % buttons.length, Home: 0, End: -1 }[key];
  if (index === undefined) return;
  event.preventDefault();
  event.stopPropagation();
  buttons.at(index)?.focus();
  buttons.at(index)?.click();
}
