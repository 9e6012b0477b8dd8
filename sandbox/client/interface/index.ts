import { inEveryWindow, type View } from "../applications/detached";
import { closest, el } from "../applications/dom";
import { setDragData } from "../applications/ux/drag-drop";
import { fill, game, ui } from "../core/globals";
import { strict } from "../core/strict";
import { renderMap } from "../map";
import { banner } from "./banner";
import { ChatLog } from "./chat";
import { CombatTracker } from "./combat-tracker";
import { CompendiumDirectory } from "./compendia";
import { ActorDirectory, ItemDirectory, JournalDirectory } from "./directories";
import { openSheet } from "./entries";
import { Hotbar, macroIn, SLOTS } from "./hotbar";
import { Keybindings, registerCanvasKeys } from "./keybindings";
import { Notifications } from "./notifications";
import { registerLook, Settings } from "./settings";
import { changeTab, sidebar, TAB_NAMES } from "./sidebar";
import { TooltipManager } from "./tooltip";

export { join } from "./join";

declare module "../core/globals" {
  interface Ui {
    chat: ChatLog;
    combat: CombatTracker;
    actors: ActorDirectory;
    items: ItemDirectory;
    journal: JournalDirectory;
    compendium: CompendiumDirectory;
    settings: Settings;
    hotbar: Hotbar;
    sidebar: { changeTab: typeof changeTab };
  }
}

const keybindings = new Keybindings();

/** Makes the parts of the interface that a system may use from `init` on. Nothing is drawn yet. */
export function createUi(): void {
  fill(ui, {
    notifications: new Notifications(),
    chat: new ChatLog(),
    combat: new CombatTracker(),
    actors: new ActorDirectory(),
    items: new ItemDirectory(),
    journal: new JournalDirectory(),
    compendium: new CompendiumDirectory(),
    settings: new Settings(),
    hotbar: new Hotbar(),
    // The sidebar is never collapsed.
    sidebar: strict("ui.sidebar", { changeTab, expand: () => undefined }),
  });
  Object.assign(game, {
    tooltip: strict("game.tooltip", new TooltipManager()),
    keybindings: strict("game.keybindings", keybindings),
  });
  registerLook();
  registerCanvasKeys(keybindings);
  for (const slot of SLOTS) {
    const binding = { name: `Macro ${slot}`, editable: [{ key: `Digit${slot % 10}` }], precedence: 2 };
    keybindings.register("core", `executeMacro${slot % 10}`, { ...binding, onDown: () => macroIn(slot)?.execute() });
  }
}

function followContentLinks({ document }: View): void {
  const linkOf = (event: Event): DOMStringMap => closest(event, "a[data-link]")?.dataset ?? {};
  document.body.addEventListener("click", (event) => {
    const { uuid } = linkOf(event);
    if (uuid) void openSheet(uuid);
  });
  document.body.addEventListener("dragstart", (event) => {
    const { type, uuid } = linkOf(event);
    if (uuid) setDragData(event, { type, uuid });
  });
}

export async function renderInterface(): Promise<void> {
  document.documentElement.lang = game.i18n.lang;
  document.title = `${game.user.name} · ${game.world.title}`;
  const parts = [banner(game.user.name), el("footer", { id: "ui-bottom" }, el("aside", { id: "hotbar" })), sidebar()];
  document.body.prepend(el("div", { id: "interface" }, ...parts));
  const panels = [...TAB_NAMES.map((tab) => ui[tab]), ui.hotbar];
  await Promise.all(panels.map((panel) => panel.render(true)));
  renderMap();
  changeTab("chat");
  inEveryWindow(followContentLinks);
  keybindings.initialize();
}
