// What all of the system's windows do alike. Subclass those in `windows.ts`.
import { loadPartials } from "../../foundry/templates";
import { accept, isField, step, valueOf } from "./fields";
import type { FieldValue, FormField } from "./fields";
import { holdWhile, morph, noteEditors } from "./morph";
import { markTabs, moveBetweenTabs } from "./tabs";
import type { Tab } from "./tabs";

type Application = foundry.applications.api.ApplicationV2;
type Parts = Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;

/** What a subclass fills in. */
export declare class Calm {
  /** The id of the open tab; by default the first. */
  tab: string;
  /** The tabs, for `{{> animusz.tabs}}`. Each has a panel with `data-an-panel="<id>"`. */
  protected tabs(): Tab[];
  protected showTab(id: string): void;
  /** What every part's template gets, beside `tabs` and `rootId` (and a sheet's `document`, `source`, `editable`). */
  protected context(): object | Promise<object>;
  /** What one part's template gets on top of that. */
  protected partContext(part: string): object | Promise<object>;
  /** Whether to draw a part in this render. The first render draws them all. */
  protected needsDrawing(part: string): boolean;
  /** A field was changed to a value that passed its checks. A sheet writes it, if the field has a name. */
  protected changed(field: FormField, value: FieldValue): unknown;
  /** Runs once for each opening. Listeners put on the frame go away with it. */
  protected listen(frame: HTMLElement): void;
  /** Runs after each render. */
  protected drawn(): void;
}

export type CalmClass<Base extends abstract new (...args: never[]) => object, Instance> = Pick<Base, keyof Base> & {
  PARTS: Parts;
} & (new (...args: ConstructorParameters<Base>) => Instance & Calm);

/** The steps of Foundry's Handlebars application that are extended here, free of its type parameters. */
interface Steps extends Pick<Application, "id" | "element"> {
  render(): Promise<unknown>;
  _configureRenderOptions(options: { parts: string[]; isFirstRender: boolean }): void;
  _prepareContext(options: object): Promise<object>;
  _preparePartContext(part: string, context: object, options: object): Promise<object>;
  _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: object): void;
  _attachFrameListeners(): void;
  _onRender(context: object, options: object): Promise<void>;
  _preClose(options: object): Promise<void>;
}

/** Foundry raises tooltips for the pointer alone. */
function tipOnFocus({ target, type }: FocusEvent): void {
  if (!(target instanceof HTMLElement) || !target.matches("[data-tooltip-text], [data-tooltip-html]")) return;
  if (type === "focusout") game.tooltip.deactivate();
  else if (target.matches(":focus-visible")) game.tooltip.activate(target);
}

function onControlKey(event: KeyboardEvent): void {
  moveBetweenTabs(event);
  // On the canvas, Space pauses the game; on a control it presses that control.
  if (event.key === " " && event.target instanceof Element && event.target.matches("button, summary")) {
    event.stopPropagation();
  }
}

export function calm(Base: foundry.applications.api.HandlebarsApplicationMixin.BaseClass): unknown {
  // The compiler gives up on the mixin's own type (TS2321), so the steps used are declared above.
  const Templated = foundry.applications.api.HandlebarsApplicationMixin(Base) as unknown as new () => Steps;

  return class AnimuszApplication extends Templated {
    static DEFAULT_OPTIONS = { classes: ["animusz", "an-window"] };

    tab = "";
    #opener: Element | null = null;
    /** A field has been refused since the pointer last went down. */
    #refused = false;

    tabs(): Tab[] {
      return [];
    }
    context(): object | Promise<object> {
      return {};
    }
    partContext(_part: string): object | Promise<object> {
      return {};
    }
    needsDrawing(_part: string): boolean {
      return true;
    }
    changed(_field: FormField, _value: FieldValue): unknown {
      return undefined;
    }
    listen(_frame: HTMLElement): void {}
    drawn(): void {}

    showTab(id: string): void {
      this.tab = id;
      markTabs(this.element, this.id, id);
    }

    override _configureRenderOptions(options: { parts: string[]; isFirstRender: boolean }): void {
      super._configureRenderOptions(options);
      const tabs = this.tabs();
      if (!tabs.some(({ id }) => id === this.tab)) this.tab = tabs[0]?.id ?? "";
      options.parts = options.parts.filter((part) => this.needsDrawing(part) || options.isFirstRender);
    }

    override async _prepareContext(options: object): Promise<object> {
      await loadPartials();
      const inherited = await super._prepareContext(options);
      return { ...inherited, rootId: this.id, tabs: this.tabs(), ...(await this.context()) };
    }

    override async _preparePartContext(part: string, context: object, options: object): Promise<object> {
      return { ...(await super._preparePartContext(part, context, options)), ...(await this.partContext(part)) };
    }

    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
      const added: Record<string, HTMLElement> = {};
      for (const [part, fresh] of Object.entries(result)) {
        markTabs(fresh, this.id, this.tab);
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
      this.#opener = document.activeElement;
      // Captured, so that no other listener sees a value that was refused.
      frame.addEventListener("change", (event) => this.#onChange(event), { capture: true });
      frame.addEventListener("pointerdown", () => (this.#refused = false), { capture: true });
      frame.addEventListener("click", (event) => this.#dropAfterRefusal(event), { capture: true });
      frame.addEventListener("click", (event) => this.#onClick(event));
      frame.addEventListener("keydown", onControlKey);
      frame.addEventListener("focusin", tipOnFocus);
      frame.addEventListener("focusout", tipOnFocus);
      this.listen(frame);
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
      if (!this.#refused || !detail || !(target instanceof Element && target.closest(".window-content button"))) return;
      event.preventDefault();
      event.stopPropagation();
    }

    #onClick({ target }: MouseEvent): void {
      const button = target instanceof Element ? target.closest<HTMLElement>("[data-an-tab], [data-step]") : null;
      if (button?.dataset.anTab) this.showTab(button.dataset.anTab);
      else if (button) step(button);
    }

    override async _onRender(context: object, options: object): Promise<void> {
      await super._onRender(context, options);
      this.drawn();
    }

    /** Leaving a field saves it, so nothing half-typed is lost. The keyboard goes back to what opened the window. */
    override async _preClose(options: object): Promise<void> {
      const focused = this.element.querySelector<HTMLElement>(":focus");
      const byKeyboard = focused?.matches(":focus-visible");
      focused?.blur();
      if (byKeyboard && this.#opener instanceof HTMLElement) this.#opener.focus({ preventScroll: true });
      await super._preClose(options);
    }
  };
}
