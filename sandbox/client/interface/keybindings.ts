import { instances } from "../applications/api/application";
import { inEveryWindow } from "../applications/detached";
import { isElement, isTag } from "../applications/dom";
import { canvas, game } from "../core/globals";

interface Binding {
  key: string;
  modifiers?: string[];
}

interface Action {
  name: string;
  editable?: Binding[];
  uneditable?: Binding[];
  reservedModifiers?: string[];
  repeat?: boolean;
  restricted?: boolean;
  precedence?: number;
  onDown?: (context: object) => unknown;
  onUp?: (context: object) => unknown;
}

/** A field takes the keys, and so does a button inside a form, which a sheet is. */
function isTyping(focused: EventTarget | null): boolean {
  if (!isElement(focused)) return false;
  if (focused.dataset.keyboardFocus !== undefined) return focused.dataset.keyboardFocus !== "false";
  if (isTag(focused, "button")) return focused.form !== null;
  return focused.isContentEditable || focused.matches("input, select, textarea");
}

const bindingsOf = ({ uneditable = [], editable = [] }: Action): Binding[] => [...uneditable, ...editable];

function cycleTokens(step: number): void {
  const owned = canvas.tokens?.placeables.filter(({ isOwner }) => isOwner) ?? [];
  owned.at((owned.findIndex(({ controlled }) => controlled) + step) % owned.length)?.control();
}

export class Keybindings {
  readonly actions = new Map<string, Action>();
  private listening = false;

  register(namespace: string, name: string, action: Action): void {
    if (this.listening) throw new Error("A keybinding can be registered only during the init hook.");
    this.actions.set(`${namespace}.${name}`, action);
  }

  get(namespace: string, name: string): Binding[] {
    const action = this.actions.get(`${namespace}.${name}`);
    if (!action) throw new Error(`${namespace}.${name} is not a registered keybinding.`);
    return bindingsOf(action).map(({ key, modifiers = [] }) => ({ key, modifiers }));
  }

  initialize(): void {
    this.listening = true;
    inEveryWindow((view) => {
      for (const type of ["keydown", "keyup"] as const) view.addEventListener(type, (event) => this.handle(event));
    });
  }

  private handle(event: KeyboardEvent): void {
    const up = event.type === "keyup";
    // Escape closes every window at once, wherever the focus is.
    if (event.key === "Escape" && !up) {
      for (const app of instances.values()) if (app.hasFrame) void app.close({ closeKey: true });
    }
    if (isTyping(event.target)) return;
    const { code, repeat, shiftKey: isShift, altKey: isAlt } = event;
    const isControl = event.ctrlKey || event.metaKey;
    const modifiers = [isControl && "Control", isShift && "Shift", isAlt && "Alt"].filter((name) => name !== false);
    const context = { event, key: code, modifiers, isShift, isControl, isAlt, up, repeat };
    const ordered = [...this.actions].sort(([, a], [, b]) => (a.precedence ?? 1) - (b.precedence ?? 1));
    for (const [id, action] of ordered) {
      if ((action.restricted && !game.user.isGM) || (repeat && !action.repeat)) continue;
      const pressed = ({ key, modifiers: needed = [] }: Binding): boolean =>
        key === code &&
        needed.every((name) => modifiers.includes(name)) &&
        modifiers.every((name) => needed.includes(name) || action.reservedModifiers?.includes(name));
      if (!bindingsOf(action).some(pressed)) continue;
      if (action[up ? "onUp" : "onDown"]?.({ ...context, action: id })) return event.preventDefault();
    }
  }
}

/** The keys that core takes from any control that does not count as typing. Here the arrows move nothing, and nothing pauses. */
export function registerCanvasKeys(keybindings: Keybindings): void {
  const register = (name: string, keys: string[], action: Partial<Action>): void =>
    keybindings.register("core", name, { name, editable: keys.map((key) => ({ key })), repeat: true, ...action });
  register("cycleView", ["Tab"], {
    reservedModifiers: ["Shift"],
    onDown(context) {
      if (canvas.ready) cycleTokens(Reflect.get(context, "isShift") ? -1 : 1);
      return canvas.ready;
    },
  });
  register("target", ["KeyT"], {
    reservedModifiers: ["Shift"],
    repeat: false,
    onDown(context) {
      const token = canvas.tokens?.placeables.find(({ hover }) => hover);
      token?.setTarget(!token.isTargeted, { releaseOthers: !Reflect.get(context, "isShift") });
      return Boolean(token);
    },
  });
  register("pan", ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"], { onDown: () => canvas.ready });
  register("pause", ["Space"], { restricted: true, onDown: () => true });
}
