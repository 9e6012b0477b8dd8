export interface Tab {
  id: string;
  label: string;
  icon?: string;
}

/** Marks the open tab's button (`data-an-tab`) and shows its panel (`data-an-panel`) alone. */
export function markTabs(root: HTMLElement, appId: string, open: string): void {
  for (const button of root.querySelectorAll<HTMLElement>("[data-an-tab]")) {
    const selected = button.dataset.anTab === open;
    button.id = `${appId}-tab-${button.dataset.anTab}`;
    button.ariaSelected = String(selected);
    button.tabIndex = selected ? 0 : -1;
  }
  for (const panel of [root, ...root.querySelectorAll<HTMLElement>("[data-an-panel]")]) {
    if (!panel.dataset.anPanel) continue;
    panel.role = "tabpanel";
    panel.hidden = panel.dataset.anPanel !== open;
    panel.setAttribute("aria-labelledby", `${appId}-tab-${panel.dataset.anPanel}`);
  }
}

/** The arrow keys, Home and End move between tabs. */
export function moveBetweenTabs(event: KeyboardEvent): void {
  const { target, key } = event;
  if (!(target instanceof HTMLElement) || !target.dataset.anTab) return;
  const buttons = [...(target.parentElement?.querySelectorAll<HTMLElement>("[data-an-tab]") ?? [])];
  const at = buttons.indexOf(target);
  const index = { ArrowLeft: at - 1, ArrowRight: (at + 1) % buttons.length, Home: 0, End: -1 }[key];
  if (index === undefined) return;
  event.preventDefault();
  event.stopPropagation();
  buttons.at(index)?.focus();
  buttons.at(index)?.click();
}
