import { button, el } from "../applications/dom";
import { say } from "../applications/words";

/** Each tab with its icon, as a path on a 24 by 24 grid. */
const TABS = {
  chat: "M4 5h16v11H10l-4 4v-4H4z",
  combat: "M4 4l13 13m-3 2l5-5m-2 3l3 3M20 4L7 17m3 2l-5-5m2 3l-3 3",
  actors: "M12 4a4 4 0 100 8 4 4 0 000-8zM4 20c1-7 15-7 16 0",
  items: "M4 8h16v11H4zM9 8V5h6v3M4 13h16",
  journal: "M12 6C9 4 6 4 3 5v13c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v13",
  compendium: "M4 4h4v16H4zM8 7h4v13H8zM13 6l4-1 4 14-4 1z",
  settings: "M4 7h16M4 12h16M4 17h16M9 5v4m6 1v4m-7 1v4",
};

type Tab = keyof typeof TABS;
const isTab = (name: string): name is Tab => name in TABS;
export const TAB_NAMES = Object.keys(TABS).filter(isTab);

export function changeTab(shown: string): void {
  for (const tab of TAB_NAMES) {
    document.getElementById(tab)?.classList.toggle("active", tab === shown);
    document.querySelector(`#sidebar-tabs [data-tab="${tab}"]`)?.setAttribute("aria-pressed", String(tab === shown));
  }
}

/** The row of tabs, and a placeholder for each panel. */
export function sidebar(): HTMLElement {
  const controls = TAB_NAMES.map((tab) => {
    const control = button(null, () => changeTab(tab), {
      "data-tab": tab,
      "aria-label": say(`tab.${tab}`),
      "data-tooltip": "",
    });
    control.innerHTML = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${TABS[tab]}"/></svg>`;
    return control;
  });
  const placeholders = TAB_NAMES.map((id) => el("section", { id }));
  return el("aside", { id: "sidebar" }, el("nav", { id: "sidebar-tabs" }, ...controls), ...placeholders);
}
