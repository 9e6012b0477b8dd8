import { game } from "../../core/globals";
import { cleanHTML } from "../clean";
import { closest, el, isTag, on, parse } from "../dom";
import { refuseMembers } from "../unmodelled";
import { FormDataExtended } from "../ux/form-data";
import { say } from "../words";
import { ApplicationV2 } from "./application";
import type { Configuration, Context } from "./options";

interface Button {
  action: string;
  label: string;
  class?: string;
  type?: string;
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface DialogConfig extends Context {
  content?: string | HTMLElement;
  buttons?: Button[];
  modal?: boolean;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
}

interface WaitConfig extends DialogConfig {
  rejectClose?: boolean;
  render?: (event: Event, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
  ok?: Partial<Button>;
  yes?: Partial<Button>;
  no?: Partial<Button>;
}

/** A string is cleaned. A bare div is trusted, but only its markup is kept: its listeners are lost. */
function markupOf(content: DialogConfig["content"] = ""): string {
  if (typeof content === "string") return cleanHTML(content);
  if (content.tagName !== "DIV" || content.attributes.length > 0) {
    throw new Error("A dialog's content element must be a div with no attributes.");
  }
  return content.innerHTML;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Context = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
    window: { minimizable: false },
  };
  declare readonly options: Configuration & DialogConfig;

  override _initializeApplicationOptions(options: DialogConfig): Configuration {
    if (!options.buttons?.length) throw new Error("A dialog needs at least one button.");
    return { ...super._initializeApplicationOptions(options), content: markupOf(options.content) };
  }

  override _renderHTML(): HTMLFormElement {
    const { buttons = [], content } = this.options;
    const preferred = buttons.find((entry) => entry.default) ?? buttons[0];
    const controls = buttons.map((entry) => {
      const { action, type = "submit", disabled, label } = entry;
      const attributes = { type, class: entry.class, "data-action": action, disabled, autofocus: entry === preferred };
      return el("button", attributes, game.i18n.localize(label));
    });
    const form = el(
      "form",
      { class: "dialog-form standard-form", autocomplete: "off" },
      el("div", { class: "dialog-content standard-form" }, parse(String(content))),
      el("footer", { class: "form-footer" }, ...controls),
    );
    const press = (event: Event, target: Element | null): void => {
      if (!isTag(target, "button")) return;
      event.preventDefault();
      void this._onSubmit(target, event);
    };
    return on(form, {
      submit: (event) => press(event, event.submitter),
      click: (event) => press(event, closest(event, ".form-footer button")),
    });
  }

  override _replaceHTML(form: HTMLFormElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  override async _onFirstRender(): Promise<void> {
    if (isTag(this.element, "dialog")) this.element[this.options.modal ? "showModal" : "show"]();
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      void this.close();
    });
  }

  async _onSubmit(target: HTMLButtonElement, event: Event): Promise<this> {
    const pressed = this.options.buttons?.find(({ action }) => action === target.dataset.action);
    const result = (await pressed?.callback?.(event, target, this)) ?? pressed?.action;
    await this.options.submit?.(result, this);
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }

  static wait({ rejectClose = false, render, close, ...config }: WaitConfig): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const submit = async (result: unknown, source: DialogV2): Promise<void> => {
        await config.submit?.(result, source);
        resolve(result);
      };
      const dialog = new this({ ...config, submit });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed."));
        else resolve(result ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static prompt({ ok, buttons = [], ...config }: WaitConfig = {}): Promise<unknown> {
    const confirm = { action: "ok", label: say("dialog.ok"), default: true, ...ok };
    return this.wait({ position: { width: 400 }, ...config, buttons: [confirm, ...buttons] });
  }

  static confirm({ yes, no, buttons = [], ...config }: WaitConfig = {}): Promise<unknown> {
    const answers: Button[] = [
      { action: "yes", label: say("dialog.yes"), callback: () => true, ...yes },
      { action: "no", label: say("dialog.no"), callback: () => false, default: true, ...no },
    ];
    return this.wait({ position: { width: 400 }, ...config, buttons: [...answers, ...buttons] });
  }

  static input({ ok, ...config }: WaitConfig = {}): Promise<unknown> {
    const callback: Button["callback"] = (_event, { form }) => form && new FormDataExtended(form).object;
    return this.prompt({ ...config, ok: { callback, ...ok } });
  }
}

refuseMembers(DialogV2, "DialogV2.", "query");

/** Asks for the values of some form fields. Resolves to null when the dialog is dismissed. */
export async function ask(title: string, ...fields: (HTMLElement | false)[]): Promise<Context | null> {
  const answer = await DialogV2.input({ window: { title }, content: el("div", {}, ...fields) });
  return answer && typeof answer === "object" ? { ...answer } : null;
}

export async function confirm(title: string, question: string): Promise<boolean> {
  return (await DialogV2.confirm({ window: { title }, content: el("div", {}, el("p", {}, question)) })) === true;
}
