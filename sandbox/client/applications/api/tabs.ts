export interface TabsConfiguration {
  tabs: { id: string; icon?: string; label?: string }[];
  initial?: string | null;
  labelPrefix?: string;
}

export interface Tab {
  id: string;
  group: string;
  active: boolean;
  cssClass?: string;
  icon?: string;
  /** A translation key. */
  label?: string;
}

export function describeTabs(config: TabsConfiguration, group: string, open: string | null): Record<string, Tab> {
  const described = config.tabs.map((tab): Tab => {
    const active = tab.id === open;
    const label = config.labelPrefix && `${config.labelPrefix}.${tab.id}`;
    return { label, ...tab, group, active, ...(active && { cssClass: "active" }) };
  });
  return Object.fromEntries(described.map((tab) => [tab.id, tab]));
}

/** Moves the class `active` and nothing else: no role, no focus and no render. */
export function showTab(content: HTMLElement, group: string, tab: string): void {
  const inGroup = `[data-group="${group}"]`;
  if (!content.querySelector(`.tabs > ${inGroup}[data-tab="${tab}"]`)) {
    throw new Error(`There is no tab "${tab}" in the group "${group}".`);
  }
  for (const element of content.querySelectorAll<HTMLElement>(`.tabs > ${inGroup}, .tab${inGroup}`)) {
    element.classList.toggle("active", element.dataset.tab === tab);
  }
}
