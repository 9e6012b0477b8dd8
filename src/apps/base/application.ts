// What all of the system's windows do alike. Subclass those in `windows.ts`.
import { closest, isElement } from "../../foundry/dom";
import { pressedKey, returnFocusOnClose, usingKeyboard } from "../../foundry/focus";
import { loadPartials } from "../../foundry/templates";
import { accept, isField, step, valueOf } from "./fields";
import type { FieldValue, FormField } from "./fields";
import { holdWhile, morph, noteEditors } from "./morph";
import { moveBetweenTabs } from "./tabs";

type Application = foundry.applications.api.ApplicationV2;

export type Parts = Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;
export type RenderOptions = Parameters<Application["_prepareContext"]>[0];

/** What every template gets. Each window extends this with what it shows. */
export interface WindowContext extends foundry.applications.api.ApplicationV2.RenderContext {
  rootId: string;
}

/** What the mixin adds to the class that it is given. */
export declare class Additions<Context> {
  protected _configureRenderParts(options: RenderOptions): Parts;
  protected _preparePartContext(part: string, context: Context, options: RenderOptions): Promise<Context>;
  /** A field was changed to a value that passed its checks. A sheet writes it, if the field has a name. */
  protected changed(field: FormField, value: FieldValue): unknown;
}

/** The members of Foundry's Handlebars application that are extended here, free of its type parameters. */
interface HandlebarsApplication extends Pick<Application, "id" | "element" | "addEventListener" | "bringToFront"> {
  changeTab(...args: Parameters<Application["changeTab"]>): void;
  render(): Promise<unknown>;
  _prepareContext(options: RenderOptions): Promise<foundry.applications.api.ApplicationV2.RenderContext>;
  _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void;
  _attachFrameListeners(): void;
  _postRender(context: WindowContext, options: RenderOptions): Promise<void>;
  _preClose(options: RenderOptions): Promise<void>;
}

/** Foundry raises tooltips for the pointer alone. */
function tipOnFocus({ target, type }: FocusEvent): void {
  if (!isElement(target) || !target.matches("[data-tooltip-text], [data-tooltip-html]")) return;
  if (type === "focusout") game.tooltip.deactivate();
  else if (target.matches(":focus-visible")) game.tooltip.activate(target);
}

/** Where the focus goes when a window is opened by keyboard: the first of these that it has. */
const ENTRANCES = ["[role=tab].active", ":is(button, input, select, textarea):enabled"];

export function ApplicationMixin(Base: foundry.applications.api.HandlebarsApplicationMixin.BaseClass): unknown {
  // The compiler gives up on the mixin's own type (TS2321), so the members used are declared above.
  const Templated = foundry.applications.api.HandlebarsApplicationMixin(
    Base,
  ) as unknown as new () => HandlebarsApplication;

  return class AnimuszApplication extends Templated {
    static DEFAULT_OPTIONS = { classes: ["animusz", "an-window"] };

    /** A field has been refused since the pointer last went down. */
    #refused = false;

    changed(_field: FormField, _value: FieldValue): unknown {
      return undefined;
    }

    /** Foundry only switches classes. A render also moves the tabs' roles, and fills a panel that was left empty. */
    override changeTab(...args: Parameters<Application["changeTab"]>): void {
      super.changeTab(...args);
      void this.render();
    }

    override async _prepareContext(options: RenderOptions): Promise<WindowContext> {
      await loadPartials();
      return { ...(await super._prepareContext(options)), rootId: this.id };
    }

    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void {
      const added: Record<string, HTMLElement> = {};
      for (const [part, fresh] of Object.entries(result)) {
        noteEditors(fresh);
        const shown = content.querySelector(`:scope > [data-application-part="${part}"]`);
        if (shown) morph(shown, fresh);
        else added[part] = fresh;
      }
      super._replaceHTML(added, content, options);
    }

    override _attachFrameListeners(): void {
      super._attachFrameListeners();
      const frame = this.element;
      returnFocusOnClose(this);
      // Captured, so that no other listener sees a value that was refused.
      frame.addEventListener("change", (event) => this.#onChange(event), { capture: true });
      frame.addEventListener("pointerdown", () => (this.#refused = false), { capture: true });
      frame.addEventListener("click", (event) => this.#dropAfterRefusal(event), { capture: true });
      frame.addEventListener("click", (event) => this.#onClick(event));
      frame.addEventListener("keydown", moveBetweenTabs);
      frame.addEventListener("focusin", () => usingKeyboard() && this.bringToFront());
      frame.addEventListener("focusin", tipOnFocus);
      frame.addEventListener("focusout", tipOnFocus);
    }

    #onChange(event: Event): void {
      const field = event.target;
      // An editor's own menus and dialogs hold fields too.
      if (!isField(field) || field.parentElement?.closest("prose-mirror")) return;
      this.#refused = !accept(field);
      if (this.#refused) return event.stopPropagation();
      const write = this.changed(field, valueOf(field));
      // Whatever came of the write, the field then shows what is stored.
      if (write instanceof Promise) void holdWhile(field, write).finally(() => this.render());
    }

    /** The click that left a field with a bad value was meant for that value, not for the one put back. */
    #dropAfterRefusal(event: MouseEvent): void {
      const { detail, target } = event;
      if (!this.#refused || !detail || !closest(target, ".window-content button")) return;
      event.preventDefault();
      event.stopPropagation();
    }

    #onClick({ target }: MouseEvent): void {
      const button = closest(target, "[data-step]");
      if (button) step(button);
    }

    override async _postRender(context: WindowContext, options: RenderOptions): Promise<void> {
      await super._postRender(context, options);
      if (!options.force || this.element.querySelector(":focus")) return;
      const wanted = ["[autofocus]:enabled", ...(pressedKey() ? ENTRANCES : [])];
      const found = wanted.flatMap(
        (selector) => this.element.querySelector<HTMLElement>(`.window-content ${selector}`) ?? [],
      );
      found[0]?.focus();
    }

    /** Leaving a field saves it, so nothing half-typed is lost. */
    override async _preClose(options: RenderOptions): Promise<void> {
      this.element.querySelector<HTMLElement>(":focus")?.blur();
      await super._preClose(options);
    }
  };
}
