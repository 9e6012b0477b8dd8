import type { Context, TabsConfig } from "./options";

export function describeTabs(group: string, config: TabsConfig | null, shown: unknown): Record<string, Context> {
  const described = (config?.tabs ?? []).map((tab) => {
    const active = tab.id === shown;
    const cssClass = active ? [tab.cssClass, "active"].filter(Boolean).join(" ") : tab.cssClass;
    const label = tab.label ?? (config?.labelPrefix ? `${config.labelPrefix}.${tab.id}` : undefined);
    return [tab.id, { ...tab, group, active, cssClass, label }];
  });
  return Object.fromEntries(described);
}

/** Only controls inside `.tabs` and panels of class `tab` take part. */
export function showTab(content: HTMLElement, tab: string, group: string): void {
  const controls = [...content.querySelectorAll<HTMLElement>(`.tabs [data-group="${group}"]`)];
  if (!controls.some((control) => control.dataset.tab === tab)) {
    throw new Error(`No element inside ".tabs" stands for the tab "${tab}" of the group "${group}".`);
  }
  for (const element of [...controls, ...content.querySelectorAll<HTMLElement>(`.tab[data-group="${group}"]`)]) {
    element.classList.toggle("active", element.dataset.tab === tab);
  }
  for (const control of controls.filter((control) => control instanceof HTMLButtonElement)) {
    control.ariaPressed = String(control.dataset.tab === tab);
  }
}
