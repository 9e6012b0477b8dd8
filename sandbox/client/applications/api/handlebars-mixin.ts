import { parse } from "../dom";
import { loadTemplates, renderTemplate } from "../templates";
import { type ApplicationV2, asError } from "./application";
import type { Context, FormConfig, RenderOptions } from "./options";

interface Part {
  template: string;
  templates?: string[];
  id?: string;
  root?: boolean;
  classes?: string[];
  scrollable?: string[];
  forms?: Record<string, FormConfig>;
}

interface PartState {
  focus?: string;
  scrollPositions?: [selector: string, top: number, left: number][];
}

const find = (part: HTMLElement, selector: string): Element | null => (selector ? part.querySelector(selector) : part);

function rootOf(html: string, { root }: Part): HTMLElement {
  const holder = document.createElement("div");
  holder.append(document.importNode(parse(html), true));
  if (root) return holder;
  const element = holder.firstElementChild;
  if (holder.childElementCount !== 1 || !(element instanceof HTMLElement)) {
    throw new Error("it must render a single HTML element.");
  }
  return element;
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};
    #config: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      // `constructor` is typed as a bare Function, which hides the statics of a subclass.
      const { PARTS } = this.constructor as typeof HandlebarsApplication;
      return Object.fromEntries(Object.entries(PARTS).map(([id, part]) => [id, { ...part }]));
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#config = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#config);
    }

    #part(id: string): Part {
      const part = this.#config[id];
      if (!part) throw new Error(`"${id}" is not a template part of ${this.constructor.name}.`);
      return part;
    }

    override async _preRender(context: Context, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = (options.parts ?? []).map((id) => this.#part(id));
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
    }

    async _preparePartContext(partId: string, context: Context, _options: RenderOptions): Promise<Context> {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    override async _renderHTML(context: Context, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const part = this.#part(id);
        const partContext = await this._preparePartContext(id, context, options);
        try {
          const element = rootOf(await renderTemplate(part.template, partContext), part);
          element.dataset.applicationPart = id;
          if (part.id) element.id = `${this.id}-${part.id}`;
          element.classList.add(...(part.classes ?? []));
          rendered[id] = element;
        } catch (error) {
          throw new Error(`Template part "${id}": ${asError(error).message}`, { cause: error });
        }
      }
      return rendered;
    }

    /** A part that was drawn once stays until it is drawn again or the window closes. */
    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void {
      for (const [id, fresh] of Object.entries(result)) {
        const { root } = this.#part(id);
        const prior = root ? content : content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        const element = root ? content : fresh;
        const state: PartState = {};
        if (prior) this._preSyncPartState(id, fresh, prior, state);
        if (root) content.replaceChildren(...fresh.childNodes);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        if (prior) this._syncPartState(id, element, prior, state);
        this._attachPartListeners(id, element, options);
        this.#parts[id] = element;
      }
    }

    /** Focus survives only on an element with an id or a name, and half-typed text does not survive. */
    _preSyncPartState(partId: string, _fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.querySelector(":focus");
      const name = focused?.getAttribute("name");
      if (focused?.id) state.focus = `#${focused.id}`;
      else if (focused && name) state.focus = `${focused.tagName}[name="${name}"]`;
      state.scrollPositions = [];
      for (const selector of this.#part(partId).scrollable ?? []) {
        const scroller = find(prior, selector);
        if (scroller) state.scrollPositions.push([selector, scroller.scrollTop, scroller.scrollLeft]);
      }
    }

    _syncPartState(_partId: string, fresh: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) fresh.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [selector, top, left] of state.scrollPositions ?? []) find(fresh, selector)?.scrollTo({ top, left });
    }

    _attachPartListeners(partId: string, element: HTMLElement, _options: RenderOptions): void {
      for (const [selector, config] of Object.entries(this.#part(partId).forms ?? {})) {
        const form = element.matches(selector) ? element : element.querySelector(selector);
        form?.addEventListener("submit", (event) => void this._onSubmitForm(config, event));
        form?.addEventListener("change", (event) => this._onChangeForm(config, event));
      }
    }

    override _tearDown(options: Context): void {
      super._tearDown(options);
      this.#parts = {};
    }
  };
}
