import { send } from "../../commands";
import { BLANK_TYPES } from "../../commands/handlers/items";
import { catalogueItems, identifierOf } from "../../data/catalogue";
import { ActionModel, TalentModel } from "../../data/item/models";
import type { ItemType } from "../../data/models";
import { characterOf, owned } from "../../data/snapshots";
import { closest, isTag } from "../../foundry/dom";
import { templatePath } from "../../foundry/templates";
import { openWindow } from "../../foundry/windows";
import { GEAR_TYPES, isOneOf, listPrice, ownershipRefusal, STANCES } from "../../rules";
import { priceText } from "../../text/money";
import { t } from "../../text/translate";
import { fold } from "../../workshop/fold";
import { buyItem, dropItem } from "../drops";
import { LiveWindow } from "../base/windows";
import type { RenderOptions, WindowContext } from "../base/windows";
import { cardView } from "../views/card";
import type { CardView } from "../views/card";
import { summaryOf } from "./views/summary";

interface PickerContext extends WindowContext {
  rows: {
    uuid: string;
    name: string;
    img: string | null;
    summary: string;
    price: string;
    has: boolean;
    addable: boolean;
  }[];
  buys: boolean;
  query: string;
  /** Both faces of the card that is pointed at. */
  faces?: CardView[];
  /** The types of which an empty item can be made. */
  blanks: ItemType[];
}

/** Lists what can be added to an actor: the button that does what a drag from a compendium does. */
export class ItemPicker extends LiveWindow {
  static override DEFAULT_OPTIONS: typeof LiveWindow.DEFAULT_OPTIONS = {
    classes: ["an-picker"],
    window: { resizable: true },
  };

  static override PARTS = { picker: { template: templatePath("actor/picker") } };

  readonly #actor: Actor.Implementation;
  readonly #types: readonly ItemType[];
  #items?: Item.Implementation[];
  #query = "";
  #previewed = "";

  constructor(actor: Actor.Implementation, types: readonly ItemType[]) {
    super({ id: "animusz-picker", position: { width: types.includes("action") ? 880 : 520, height: 500 } });
    this.#actor = actor;
    this.#types = types;
  }

  /** Opens the picker in place of any that is open. */
  static async open(actor: Actor.Implementation, types: readonly ItemType[]): Promise<void> {
    await foundry.applications.instances.get("animusz-picker")?.close();
    await openWindow(new ItemPicker(actor, types));
  }

  override get title(): string {
    return `${t(`Sheet.add.${this.#types.length > 1 ? "gear" : this.#types[0]}`)}: ${this.#actor.name}`;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<PickerContext> {
    this.#items ??= (await Promise.all(this.#types.map(catalogueItems))).flat();
    const character = characterOf(this.#actor);
    const held = new Set(this.#actor.items.map((item) => `${item.type} ${identifierOf(item)}`));
    const rows = this.#items.flatMap((item) => {
      const { uuid, name, img, type } = item;
      const talent = owned(item, TalentModel);
      const summary = summaryOf(item);
      if (character?.career && talent && ownershipRefusal(character, talent)) return [];
      if (!fold(`${name} ${summary}`).includes(fold(this.#query))) return [];
      const has = held.has(`${type} ${identifierOf(item)}`);
      const price = listPrice(item.system) ? priceText(listPrice(item.system)) : "";
      return { uuid, name, img, summary, price, has, addable: !has || isOneOf(GEAR_TYPES, type) };
    });
    const previewed = rows.find(({ uuid }) => uuid === this.#previewed) ?? rows[0];
    const card = owned(this.#item(previewed?.uuid), ActionModel);
    return {
      ...(await super._prepareContext(options)),
      rows,
      buys: !this.#actor.pack && isOneOf(["character", "party"], this.#actor.type),
      query: this.#query,
      faces: card && STANCES.map((stance) => cardView(card, stance)),
      blanks: this.#types.filter((type) => isOneOf(BLANK_TYPES, type)),
    };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const frame = this.element;
    frame.addEventListener("input", ({ target }) => {
      if (isTag(target, "input")) this.#query = target.value;
      void this.render();
    });
    for (const type of this.#types.includes("action") ? ["pointerover", "focusin"] : []) {
      frame.addEventListener(type, ({ target }) => {
        const uuid = uuidAt(target);
        if (!uuid || uuid === this.#previewed) return;
        this.#previewed = uuid;
        void this.render();
      });
    }
  }

  protected override _onClickAction({ button }: PointerEvent, target: HTMLElement): void {
    if (button) return;
    if (target.dataset.action === "make") return void this.#make(target.dataset.type ?? "");
    const item = this.#item(uuidAt(target));
    if (!item) return;
    if (target.dataset.action === "add") void this.#add(item);
    else if (target.dataset.action === "buy") void buyItem(this.#actor, item);
    else void openWindow(item.sheet);
  }

  #item(uuid: string | undefined): Item.Implementation | undefined {
    return this.#items?.find((item) => item.uuid === uuid);
  }

  /** What was searched for and not found becomes the new item's name. */
  async #make(type: string): Promise<void> {
    const { items, uuid } = this.#actor;
    const before = new Set(items.keys());
    const name = this.#query.trim() || t(`Sheet.own.${type}`);
    if (!(await send({ kind: "makeItem", actor: uuid, type, name })).ok) return;
    await this.close();
    await openWindow(items.find((item) => item.type === type && !before.has(item.id ?? ""))?.sheet);
  }

  async #add(item: Item.Implementation): Promise<void> {
    await dropItem(this.#actor, item);
    await (item.type === "career" || item.type === "partyCard" ? this.close() : this.render());
  }
}

const uuidAt = (target: EventTarget | null): string | undefined => closest(target, "li[data-key]")?.dataset.key;
