import { send } from "../../commands";
import { BLANK_TYPES } from "../../commands/handlers/items";
import { catalogueItems } from "../../data/catalogue";
import { ITEM_MODELS } from "../../data/models";
import type { ItemType } from "../../data/models";
import { closest, isTag } from "../../foundry/dom";
import { templatePath } from "../../foundry/templates";
import { besideChat, openWindow } from "../../foundry/windows";
import { isOneOf, keysOf } from "../../rules";
import { priceText } from "../../text/money";
import { t } from "../../text/translate";
import type { FieldValue, FormField } from "../base/fields";
import { LiveWindow } from "../base/windows";
import type { RenderOptions, WindowContext } from "../base/windows";
import { buyItem, dropItem } from "../drops";
import { selected, usersHero } from "../selection";
import { loadEntries } from "./entries";
import type { Entry, Listed, ListedType } from "./entries";
import { FILTER_NAMES, filterViews, found } from "./filters";
import type { FilterView, Search } from "./filters";
import { moveThroughRows } from "./keys";
import { placeOnScene } from "./place";
import { fitting, previewView, purseOf, rowViews } from "./view";
import type { PreviewView, RowView } from "./view";

const ID = "animusz-browser";
/** So many rows are drawn at first, and added on request. */
const PAGE = 60;
const WORLD_CHANGES = ["createItem", "updateItem", "deleteItem", "createActor", "updateActor", "deleteActor"] as const;

/** The sheet that the browser picks for, and what it asked for. */
export interface Picking {
  actor: Actor.Implementation;
  types: readonly ItemType[];
}

interface BrowserContext extends WindowContext {
  query: string;
  filters: FilterView[];
  narrowed: boolean;
  count: number;
  rows: RowView[];
  more: boolean;
  preview?: PreviewView;
  /** Whether the preview may have two faces to show. */
  cards: boolean;
  /** Who would get what is added, and their money. */
  taker: string;
  /** The types of which an empty item can be made. */
  blanks: ItemType[];
}

const uuidAt = (target: EventTarget | null): string | undefined => closest(target, "li[data-key]")?.dataset.key;

/** Finds items and opponents. Opened from a sheet, it lists what that sheet takes. */
export class Browser extends LiveWindow {
  static override DEFAULT_OPTIONS: typeof LiveWindow.DEFAULT_OPTIONS = {
    id: ID,
    classes: ["an-browser"],
    window: { resizable: true },
  };

  static override PARTS = { browser: { template: templatePath("browser") } };

  readonly #picking?: Picking;
  readonly #types: readonly ListedType[];
  #loading?: Promise<[() => Entry[], Item.Implementation[]]>;
  #shown: Entry[] = [];
  #search: Search;
  #limit = PAGE;
  #previewed = "";

  constructor(picking?: Picking, search: Partial<Search> = {}) {
    const types: readonly ListedType[] = picking?.types ?? [...keysOf(ITEM_MODELS), "npc"];
    const width = types.includes("action") ? 980 : 820;
    super({ position: { width, height: 580, left: besideChat(width) } });
    this.#picking = picking;
    this.#types = types;
    this.#search = { query: "", ...search };
  }

  /** Opens the browser in place of any that is open. */
  static async open(picking?: Picking, search?: Partial<Search>): Promise<void> {
    await foundry.applications.instances.get(ID)?.close();
    await openWindow(new Browser(picking, search));
  }

  override get title(): string {
    if (!this.#picking) return t("Browser.title");
    const { actor, types } = this.#picking;
    return `${t(`Sheet.add.${types.length > 1 ? "gear" : types[0]}`)}: ${actor.name}`;
  }

  get #actor(): Actor.Implementation | undefined {
    return this.#picking?.actor ?? selected()[0] ?? usersHero();
  }

  protected override async _prepareContext(options: RenderOptions): Promise<BrowserContext> {
    const [list, careers] = await (this.#loading ??= Promise.all([loadEntries(this.#types), catalogueItems("career")]));
    const [actor, search] = [this.#actor, this.#search];
    const entries = this.#picking ? fitting(list(), this.#picking.actor) : list();
    const money = this.#types.includes("gear") ? purseOf(actor) : undefined;
    const matches = found(entries, search, { careers, money });
    const shown = (this.#shown = matches.slice(0, this.#limit));
    const previewed = shown.find(({ document }) => document.uuid === this.#previewed) ?? shown[0];
    return {
      ...(await super._prepareContext(options)),
      query: search.query,
      filters: filterViews(entries, search, { careers, money }),
      narrowed: Object.values(search).some(Boolean),
      count: matches.length,
      rows: rowViews(shown, actor, !!this.#picking),
      more: matches.length > shown.length,
      preview: previewed && (await previewView(previewed)),
      cards: matches.some(({ document }) => document.type === "action"),
      taker: [actor?.name, money !== undefined && priceText(money)].filter(Boolean).join(" · "),
      blanks: this.#picking?.types.filter((type) => isOneOf(BLANK_TYPES, type)) ?? [],
    };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const frame = this.element;
    frame.addEventListener("input", ({ target }) => {
      if (isTag(target, "input")) this.#narrow({ ...this.#search, query: target.value });
    });
    frame.addEventListener("keydown", moveThroughRows);
    frame.addEventListener("dragstart", ({ target, dataTransfer }) => {
      const dragged = this.#documentAt(target);
      if (dragged) dataTransfer?.setData("text/plain", JSON.stringify(dragged.toDragData()));
    });
    for (const type of ["pointerover", "focusin"]) frame.addEventListener(type, ({ target }) => this.#preview(target));

    const refresh = foundry.utils.debounce(() => void this.render(), 100);
    for (const hook of WORLD_CHANGES) {
      const id = Hooks.on(hook, refresh);
      this.addEventListener("close", () => Hooks.off(hook, id), { once: true });
    }
  }

  protected override changed({ dataset: { filter } }: FormField, value: FieldValue): void {
    if (isOneOf(FILTER_NAMES, filter)) this.#narrow({ ...this.#search, [filter]: String(value) });
  }

  protected override _onClickAction({ button }: PointerEvent, target: HTMLElement): void {
    const { action, type = "" } = target.dataset;
    const document = this.#documentAt(target);
    if (button) return;
    if (action === "clear") this.#narrow({ query: "" });
    else if (action === "more") void this.#showMore();
    else if (action === "make") void this.#make(type);
    else if (action === "open") void openWindow(document?.sheet);
    else if (document instanceof Actor) void placeOnScene(document);
    else if (document instanceof Item) void this.#take(document, action === "buy" ? buyItem : dropItem);
  }

  #documentAt(target: EventTarget | null): Listed | undefined {
    return this.#shown.find(({ document }) => document.uuid === uuidAt(target))?.document;
  }

  #narrow(search: Search): void {
    [this.#search, this.#limit] = [search, PAGE];
    this.element.querySelector(".an-body")?.scrollTo(0, 0);
    void this.render();
  }

  #preview(target: EventTarget | null): void {
    const uuid = uuidAt(target);
    if (!uuid || uuid === this.#previewed) return;
    this.#previewed = uuid;
    void this.render();
  }

  async #showMore(): Promise<void> {
    const first = this.#limit;
    this.#limit += PAGE;
    await this.render();
    this.element.querySelectorAll<HTMLElement>("[data-action=open]")[first]?.focus();
  }

  /** What was searched for and not found becomes the new item's name. */
  async #make(type: string): Promise<void> {
    if (!this.#picking) return;
    const { items, uuid } = this.#picking.actor;
    const before = new Set(items.keys());
    const name = this.#search.query.trim() || t(`Sheet.own.${type}`);
    if (!(await send({ kind: "makeItem", actor: uuid, type, name })).ok) return;
    await this.close();
    await openWindow(items.find((item) => item.type === type && !before.has(item.id ?? ""))?.sheet);
  }

  async #take(item: Item.Implementation, how: typeof dropItem): Promise<void> {
    const actor = this.#actor;
    if (actor) await how(actor, item);
    await (item.type === "career" || item.type === "partyCard" ? this.close() : this.render());
  }
}
