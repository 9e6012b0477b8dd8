// Every difference between Foundry 13 and 14 that touches the system.

export const ROLL_MODES = ["public", "gm", "blind", "self"] as const;

export type RollMode = (typeof ROLL_MODES)[number];

const MODES_IN_13: Record<string, RollMode> = {
  publicroll: "public",
  gmroll: "gm",
  blindroll: "blind",
  selfroll: "self",
};
const ALWAYS_SHOW_ICON = 2;

const is14 = (): boolean => game.release.generation >= 14;

/** The user's roll mode. In 14 the old setting can read null, which would make a private roll public. */
export function currentRollMode(): RollMode {
  const mode = is14()
    ? game.settings.get("core", "messageMode")
    : MODES_IN_13[String(game.settings.get("core", "rollMode"))];
  // A mode that a module added is not known to be public.
  return mode === "ic" ? "public" : (ROLL_MODES.find((known) => known === mode) ?? "gm");
}

/** The options that keep a new message public, whichever mode the user who writes it has chosen. */
export const publicOptions = (): object => (is14() ? { messageMode: "public" } : { rollMode: "publicroll" });

/** Leaves only these in the token HUD's list. 14 takes a whole array too, though splicing one corrupts its keys. */
export function keepStatusEffects(keeps: (id: string) => boolean): void {
  CONFIG.statusEffects = CONFIG.statusEffects.filter(({ id }) => keeps(id));
}

/** Adds a status to the token HUD's list: an array in 13, keyed by id in 14. */
export function addStatusEffect(status: CONFIG.StatusEffect): void {
  if (is14()) Reflect.set(CONFIG.statusEffects, status.id, { ...status, showIcon: ALWAYS_SHOW_ICON });
  else CONFIG.statusEffects.push(status);
}

/** The data of the Active Effect for a status that is not in the list. */
export const statusEffectData = ({ id, ...data }: CONFIG.StatusEffect): object => ({
  ...data,
  statuses: [id],
  ...(is14() && { showIcon: ALWAYS_SHOW_ICON }),
});

/** What was typed into chat, as plain text: 14 wraps it in a paragraph, while 13 and macros do not. */
export function typedText(input: string): string {
  if (!/^\s*<p[\s>]/.test(input)) return input.trim();
  return new DOMParser().parseFromString(input, "text/html").body.textContent.trim();
}

/**
 * If the user is typing in chat, a way to put a line back once Foundry has cleared it, unless they have typed on.
 * The input is a text area in 13, and an editor in 14.
 */
export function lineRestorer(line: string): () => void {
  const input = ui.chat.element.ownerDocument.querySelector<HTMLElement>("#chat-message:focus, #chat-message :focus");
  const text = is14() ? "innerText" : "value";
  return () =>
    void setTimeout(() => {
      if (!input || String(Reflect.get(input, text)).trim()) return;
      Reflect.set(input, text, line);
      if (is14() && input.matches(":focus"))
        input.ownerDocument.getSelection()?.setPosition(input, input.childNodes.length);
    });
}

export interface MenuAction {
  label: string;
  icon: string;
  group: string;
  visible(target: HTMLElement): boolean;
  onClick(target: HTMLElement): void;
}

type MenuEntry = foundry.applications.ux.ContextMenu.Entry<HTMLElement>;

/** An entry for one of Foundry's context menus. 14 renamed its keys, and the types know only 13's. */
export function menuEntry({ label, visible, onClick, ...look }: MenuAction): MenuEntry {
  const in14: object = { label, visible, onClick: (_event: Event, target: HTMLElement) => onClick(target) };
  return { ...look, ...(is14() ? in14 : { name: label, condition: visible, callback: onClick }) } as MenuEntry;
}

const CHANGE_TYPES_IN_13 = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

export interface EffectChange {
  key: string;
  /** As 14 names it: "add", "multiply", "override" and so on. */
  type: string;
  value: string;
}

/** An Active Effect's changes: `changes` with a numeric mode in 13, `system.changes` with a named type in 14. */
export function effectChanges(effect: ActiveEffect.Implementation): EffectChange[] {
  if (!is14()) {
    return effect.changes.map(({ key, mode, value }) => ({
      key,
      type: CHANGE_TYPES_IN_13[mode ?? 0] ?? "custom",
      value,
    }));
  }
  const changes: EffectChange[] = Reflect.get(effect.system, "changes") ?? [];
  return changes.map(({ key, type, value }) => ({ key, type, value: String(value) }));
}

/** The part of an update that replaces a key's value whole, where Foundry would merge into it. */
export const replacing = (key: string, value: object): object =>
  is14() ? { [key]: Reflect.get(globalThis, "_replace")(value) } : { [`==${key}`]: value };

/** What 14 adds to an application. */
interface Detachable {
  id: string;
  parent: object | null;
  window: { windowId?: string };
  renderChild(child: object): Promise<unknown>;
}

/** The application that was detached into this browser window. Its children open there too. 13 has no such windows. */
export function detachedHost(windowId: string | undefined): Detachable | undefined {
  if (!windowId) return undefined;
  const apps: object[] = [...foundry.applications.instances.values()];
  // The types that we compile against are those of 13.
  return (apps as Detachable[]).find((app) => app.window.windowId === windowId && !app.parent);
}
