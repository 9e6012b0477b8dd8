import { host } from "../../../common/host";
import { game, Hooks, ui } from "../../core/globals";
import { unmodelled } from "../../core/strict";
import { closeIfEmpty, moveTo, openWindow, viewOf } from "../detached";
import { closest, isTag } from "../dom";
import { refuseMembers } from "../unmodelled";
import { FormDataExtended } from "../ux/form-data";
import { say } from "../words";
import { buildFrame, type Frame, listControls, place } from "./frame";
import type { Configuration, Context, Control, FormConfig, Position, RenderOptions } from "./options";
import { BASE_OPTIONS, mergeOptions } from "./options";
import { describeTabs, showTab, type Tab, type TabsConfiguration } from "./tabs";

const STATES = Object.freeze({ ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 });
export const instances = new Map<string, ApplicationV2>();
export const asError = (thrown: unknown): Error => (thrown instanceof Error ? thrown : new Error(String(thrown)));
let lastId = 0;
let topLayer = 100;

export class ApplicationV2 extends EventTarget {
  static DEFAULT_OPTIONS = BASE_OPTIONS;
  static TABS: Record<string, TabsConfiguration> = {};
  static readonly RENDER_STATES = STATES;

  static *inheritanceChain(): Generator<typeof ApplicationV2> {
    yield this;
    if (this !== ApplicationV2) yield* Object.getPrototypeOf(this).inheritanceChain();
  }

  // `constructor` is typed as a bare Function, which hides the statics of a subclass.
  readonly #class = this.constructor as typeof ApplicationV2;
  readonly options: Readonly<Configuration>;
  position: Position;
  tabGroups: Record<string, string | null> = {};
  #element: HTMLElement | null = null;
  #frame: Frame = {};
  #windowId?: string;
  #parent: ApplicationV2 | null = null;
  #state: number = STATES.NONE;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: Context = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }
  get title(): string {
    return game.i18n.localize(this.options.window.title);
  }
  /** Null while the window is closed, though Foundry's types promise an element. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }
  get classList(): DOMTokenList {
    return this.element.classList;
  }
  get form(): HTMLFormElement | null {
    return isTag(this.#element, "form") ? this.#element : null;
  }
  get window(): Frame {
    return { ...this.#frame, windowId: this.#windowId };
  }
  get parent(): ApplicationV2 | null {
    return this.#parent;
  }
  get children(): Map<string, ApplicationV2> {
    return new Map([...instances].filter(([, app]) => app.#parent === this));
  }
  get state(): number {
    return this.#state;
  }
  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }
  get hasFrame(): boolean {
    return this.options.window.frame;
  }
  get minimized(): boolean {
    return this.#element?.classList.contains("minimized") ?? false;
  }

  _initializeApplicationOptions(options: Context): Configuration {
    const chain = [...this.#class.inheritanceChain()].filter((link) => Object.hasOwn(link, "DEFAULT_OPTIONS"));
    // The base options hold every key of a configuration.
    const merged = mergeOptions(...chain.reverse().map((link) => link.DEFAULT_OPTIONS), options) as Configuration;
    if (merged.window.frame) merged.classes.unshift("application");
    return { ...merged, uniqueId: String(++lastId), classes: [...new Set(merged.classes)] };
  }

  render(options: RenderOptions | boolean = {}, legacy: RenderOptions = {}): Promise<this> {
    return this.#enqueue(() => this.#render(typeof options === "boolean" ? { ...legacy, force: options } : options));
  }

  close(options: Context = {}): Promise<this> {
    return this.#enqueue(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this.#state = STATES.CLOSING;
      for (const child of this.children.values()) void child.close();
      this._tearDown(options);
      this.#state = STATES.CLOSED;
      this._onClose(options);
      this.#announce("close");
    });
  }

  async detachWindow(): Promise<this> {
    if (host.generation < 14) unmodelled("ApplicationV2#detachWindow before generation 14");
    const id: string = await openWindow(this.element.getBoundingClientRect(), () => {
      for (const app of instances.values()) if (app.#windowId === id) void app.close();
    });
    this.#parent = null;
    this.#moveTo(id);
    return this.render({ window: { controls: true } });
  }

  attachWindow(): Promise<this> {
    this.#moveTo(undefined);
    return this.render({ window: { controls: true } });
  }

  /** The child opens in this one's browser window, moves with it and closes with it. */
  renderChild<Child extends ApplicationV2>(child: Child, options: RenderOptions = {}): Promise<Child> {
    if (host.generation < 14) unmodelled("ApplicationV2#renderChild before generation 14");
    child.#parent = this;
    child.#moveTo(this.#windowId);
    return child.render({ force: true, ...options });
  }

  #moveTo(id: string | undefined): void {
    const left = this.#windowId;
    this.#windowId = id;
    if (this.#element && left !== id) moveTo(viewOf(id), this.#element);
    this.#element?.classList.toggle("fills-window", !!id && !this.#parent);
    for (const child of this.children.values()) child.#moveTo(id);
    closeIfEmpty(left);
  }

  /** Renders and closings run one at a time, so awaiting one from inside another waits for ever. */
  async #enqueue(job: () => Promise<void>): Promise<this> {
    const done = this.#queue.then(job);
    this.#queue = done.catch(() => undefined);
    await done;
    return this;
  }

  async #render(options: RenderOptions): Promise<void> {
    try {
      if (this._canRender(options) === false) return;
    } catch (error) {
      return void ui.notifications.warn(asError(error).message);
    }
    const first = (options.isFirstRender = this.#state <= STATES.NONE);
    if (first && !options.force) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (first) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    await this.#draw(context, options);
    if (first) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#announce("render", this.element, context, options);
    this.setPosition(options.position);
    if (options.force && this.hasFrame) await this.maximize().then(() => this.bringToFront());
    await this._postRender(context, options);
  }

  async #draw(context: Context, options: RenderOptions): Promise<void> {
    this.#state = STATES.RENDERING;
    try {
      if (!this.#element) {
        this.#element = await this._renderFrame(options);
        this._attachFrameListeners();
      }
      this._replaceHTML(await this._renderHTML(context, options), this.#frame.content ?? this.element, options);
    } catch (error) {
      this._tearDown({});
      this.#state = STATES.ERROR;
      throw new Error(`Failed to render the application "${this.id}": ${asError(error).message}`, { cause: error });
    }
    if (options.isFirstRender) this._insertElement(this.element);
    instances.set(this.id, this);
    this._updateFrame(options);
    this.#state = STATES.RENDERED;
  }

  #announce(event: string, ...details: unknown[]): void {
    this.dispatchEvent(new Event(event));
    for (const { name } of this.#class.inheritanceChain()) if (name) Hooks.callAll(event + name, this, ...details);
  }

  _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender) {
      options.window = { title: this.title, icon: this.options.window.icon, controls: true, ...options.window };
      // The less forgiving reading: after this step it is too late to offer a default position.
      options.position = { left: undefined, top: undefined, ...this.position, ...options.position };
    }
  }

  async _prepareContext(_options: RenderOptions): Promise<Context> {
    const [group, ...others] = Object.keys(this.#class.TABS);
    return group && !others.length ? { tabs: this._prepareTabs(group) } : {};
  }

  _getTabsConfig(group: string): TabsConfiguration | null {
    return this.#class.TABS[group] ?? null;
  }

  _prepareTabs(group: string): Record<string, Tab> {
    const config = this._getTabsConfig(group) ?? { tabs: [] };
    return describeTabs(config, group, (this.tabGroups[group] ??= config.initial ?? null));
  }

  changeTab(tab: string, group: string, { force = false } = {}): void {
    if (this.tabGroups[group] === tab && !force) return;
    showTab(this.#frame.content ?? this.element, group, tab);
    this.tabGroups[group] = tab;
  }

  async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const element = Object.assign(document.createElement(this.options.tag), { id: this.id });
    element.classList.add(...this.options.classes);
    if (element instanceof HTMLFormElement) element.autocomplete = "off";
    if (this.hasFrame) this.#frame = buildFrame(this, element);
    return element;
  }

  _getHeaderControls(): Control[] {
    const action = this.#windowId ? "attach" : "detach";
    const movable = host.generation >= 14 && !this.#parent;
    return [...(movable ? [{ action, label: say(`window.${action}`) } as const] : []), ...this.options.window.controls];
  }

  _updateFrame({ window = {} }: RenderOptions): void {
    const { title, icon } = this.#frame;
    if (title && window.title !== undefined) title.textContent = window.title;
    if (icon && window.icon !== undefined) icon.className = `window-icon ${window.icon || ""}`;
    const shown = ({ visible = true }: Control): boolean =>
      visible instanceof Function ? visible.call(this) : visible;
    if (window.controls) listControls(this.#frame, this._getHeaderControls().filter(shown));
  }

  _insertElement(element: HTMLElement): void {
    const namesake = document.getElementById(this.id);
    if (namesake) namesake.replaceWith(element);
    else moveTo(viewOf(this.#windowId), element);
  }

  _tearDown(_options: Context): void {
    this.#element?.remove();
    this.#element = null;
    this.#frame = {};
    instances.delete(this.id);
    this.#parent = null;
    closeIfEmpty(this.#windowId);
    this.#windowId = undefined;
  }

  setPosition(position: Position = {}): Position {
    if (!this.options.window.positioned) return this.position;
    this.position = place(this.element, { ...this.position, ...position });
    this._onPosition(this.position);
    return this.position;
  }

  bringToFront(): void {
    if (this.position.zIndex !== topLayer) this.position.zIndex = ++topLayer;
    this.element.style.zIndex = String(topLayer);
  }

  async minimize(): Promise<void> {
    if (this.options.window.minimizable) this.#element?.classList.add("minimized");
  }

  async maximize(): Promise<void> {
    this.#element?.classList.remove("minimized");
  }

  _attachFrameListeners(): void {
    const { element, form } = this;
    if (this.hasFrame) element.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    element.addEventListener("click", (event) => this.#onClick(event));
    element.addEventListener("auxclick", (event) => this.#onClick(event));
    form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event: MouseEvent): unknown {
    const target = closest(event, "[data-action]");
    const name = target?.dataset.action;
    if (!target || !name) return;
    if (name === "close") return event.button === 0 && this.close();
    if (name === "tab")
      return event.button === 0 && this.changeTab(target.dataset.tab ?? "", target.dataset.group ?? "");
    if (name === "detach" || name === "attach") return event.button === 0 && this[`${name}Window`]();
    if (name === "toggleControls") return this.#frame.controlsDropdown?.toggleAttribute("hidden");
    const action = this.options.actions[name];
    if (!action) return this._onClickAction(event, target);
    const { handler, buttons } = typeof action === "function" ? { handler: action, buttons: [0] } : action;
    return buttons.includes(event.button) && handler.call(this, event, target);
  }

  async _onSubmitForm({ handler, closeOnSubmit }: FormConfig, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    if (!isTag(form, "form")) throw new Error("A form can be read only while its event is under way.");
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      return void ui.notifications.error(asError(error));
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  _onChangeForm(config: FormConfig, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async submit(options: Context = {}): Promise<unknown> {
    const { handler } = this.options.form;
    if (!this.form || !handler) throw new Error(`${this.#class.name} has no top-level form with a handler.`);
    return handler.call(this, new SubmitEvent("submit"), this.form, new FormDataExtended(this.form), options);
  }

  _renderHTML(_context: Context, _options: RenderOptions): unknown {
    throw new Error(`${this.#class.name} must define _renderHTML and _replaceHTML, or use a mixin that does.`);
  }

  // Steps that subclasses fill in.
  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {}
  _canRender(_options: RenderOptions): unknown {
    return undefined;
  }
  async _preFirstRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _postRender(_context: Context, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Context): Promise<void> {}
  _onClose(_options: Context): void {}
  _onPosition(_position: Position): void {}
  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}
}

refuseMembers(
  ApplicationV2.prototype,
  "ApplicationV2#",
  `toggleControls _createContextMenu _doEvent _getFrameButtons
   _headerControlButtons _prePosition _refit _removeElement _renderHeaderControl _updatePosition _onClickTab`,
);
refuseMembers(ApplicationV2, "ApplicationV2.", "instances parseCSSDimension waitForImages");
