import { mapValues } from "../../common/objects";
import { escapeHTML } from "../../common/utils";
import { cleanHTML } from "../applications/clean";
import { el, on, parse } from "../applications/dom";
import { game } from "../core/globals";

type Type = "info" | "warning" | "error" | "success";
type Message = string | Error;

interface Options {
  localize?: boolean;
  format?: Record<string, unknown>;
  escape?: boolean;
  clean?: boolean;
  permanent?: boolean;
  progress?: boolean;
  console?: boolean;
}

type Update = Options & { message?: string; pct?: number };

interface Notification {
  id: number;
  type: Type;
  message: string;
  pct: number;
  element: HTMLElement;
  remove(): void;
  update(update: Update): void;
}

const LIFETIME_MS = 5000;
const LOG = { info: "info", success: "info", warning: "warn", error: "error" } as const;

/** A message is markup: it is cleaned, not escaped. Only the values of `format` are escaped. */
function markup(message: string, { localize, format, escape = true, clean = true }: Options): string {
  let text = localize ? game.i18n.localize(message) : message;
  if (format) text = game.i18n.format(message, escape ? mapValues(format, escapeHTML) : format);
  const trusted = game.i18n.has(message) && (format ? escape : localize);
  return clean && !trusted ? cleanHTML(text) : text;
}

export class Notifications {
  readonly #list = document.body.appendChild(el("ol", { id: "notifications", "aria-live": "polite" }));
  readonly #shown = new Map<number, Notification>();
  #lastId = 0;

  notify(message: Message, type: Type = "info", options: Options = {}): Notification {
    const id = ++this.#lastId;
    const remove = (): void => this.remove(id);
    const element = on(el("li", { class: `notification ${type}` }), { click: remove });
    element.classList.toggle("progress", options.progress === true);
    const shown: Notification = { id, type, message: "", pct: 0, element, remove, update: (to) => this.update(id, to) };
    this.#shown.set(id, shown);
    this.update(id, { ...options, message: message instanceof Error ? message.message : String(message) });
    this.#list.prepend(element);
    if (options.console !== false) console[LOG[type]](message instanceof Error ? message : element.textContent);
    if (!options.permanent && !options.progress) setTimeout(remove, LIFETIME_MS);
    return shown;
  }

  info(message: Message, options?: Options): Notification {
    return this.notify(message, "info", options);
  }
  success(message: Message, options?: Options): Notification {
    return this.notify(message, "success", options);
  }
  warn(message: Message, options?: Options): Notification {
    return this.notify(message, "warning", options);
  }
  error(message: Message, options?: Options): Notification {
    return this.notify(message, "error", options);
  }

  #find(notification: Notification | number): Notification | undefined {
    return this.#shown.get(typeof notification === "number" ? notification : notification.id);
  }

  has(notification: Notification | number): boolean {
    return this.#find(notification) !== undefined;
  }

  update(notification: Notification | number, { message, pct, ...options }: Update = {}): void {
    const shown = this.#find(notification);
    if (!shown) return;
    if (message !== undefined) {
      shown.message = markup(message, options);
      shown.element.replaceChildren(el("p", {}, parse(shown.message)));
    }
    if (pct === undefined || !shown.element.classList.contains("progress")) return;
    shown.pct = pct;
    shown.element.style.setProperty("--pct", `${pct * 100}%`);
    if (pct >= 1) setTimeout(shown.remove, LIFETIME_MS / 10);
  }

  remove(notification: Notification | number): void {
    const shown = this.#find(notification);
    shown?.element.remove();
    if (shown) this.#shown.delete(shown.id);
  }

  clear(): void {
    for (const id of this.#shown.keys()) this.remove(id);
  }
}
