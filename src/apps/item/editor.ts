import { catalogueItems, identifierOf, shippedItems } from "../../data/catalogue";
import type { Described } from "../../data/item/models";
import type { ItemType } from "../../data/models";
import { byName } from "../../foundry/languages";
import { SYSTEM_ID } from "../../foundry/system";
import { templatePath } from "../../foundry/templates";
import { recordOf } from "../../rules";
import { EFFECT_ROW_ACTIONS } from "../actor/actions/effects";
import { raiseByHand } from "../actor/by-hand";
import { effectRow } from "../actor/views/effects";
import type { EffectRow } from "../actor/views/effects";
import type { FieldValue, FormField } from "../base/fields";
import { richText } from "../base/rich-text";
import type { RichText } from "../base/rich-text";
import { AnimuszItemSheet } from "../base/windows";
import type { ItemSheetContext, RenderOptions } from "../base/windows";
import { load } from "../load";
import { suggestions } from "./control-changes";
import type { Change } from "./control-changes";
import type { ItemForm } from "./controls";
import { LIST_ACTIONS, PathEdits } from "./path-edits";

export interface EditorContext extends ItemSheetContext {
  typeName: string;
  pushes: boolean;
  description: RichText;
  identifier: string;
  activeEffects: EffectRow[];
  listing: { hidden?: boolean; clash?: string };
  suggestions: Record<"TraitName" | "SetName" | "ConditionTrait" | "MeterName", string[]>;
}

const ITEM_PARTIALS = ["control", "captioned", "rows", "add", "tags", "section", "heading", "about"];

let partials: Promise<unknown> | undefined;

export const loadItemPartials = (): Promise<unknown> =>
  (partials ??= foundry.applications.handlebars.loadTemplates(
    Object.fromEntries(ITEM_PARTIALS.map((name) => [`${SYSTEM_ID}.item.${name}`, templatePath(`item/${name}`)])),
  ));

async function share(this: ItemEditor): Promise<void> {
  await (await import("./forms")).shareWithPlayers([this.document]);
  await this.render();
}

async function push(this: ItemEditor): Promise<void> {
  await this.saved();
  await (await load(import("../workshop/push")))?.showPush([this.document]);
}

/** What all item sheets share: editing by `data-path`, and the choices that their menus offer. */
export class ItemEditor extends AnimuszItemSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: ["an-item-sheet"],
    actions: { ...LIST_ACTIONS, share, push, ...EFFECT_ROW_ACTIONS },
  };

  readonly edits: PathEdits = new PathEdits(this);
  #catalogues = new Map<ItemType, Promise<Item.Implementation[]>>();
  #shipped?: Promise<Item.Implementation[]>;

  /** The item's `system` as it is shown. Read it only. */
  get data(): Described {
    // These sheets are registered for the system's own types alone.
    return this.edits.data as Described;
  }

  get itemForm(): ItemForm {
    const { system, actor } = this.document;
    return { data: this.data, schema: Reflect.get(system, "schema"), held: !!actor, choices: this.choices.bind(this) };
  }

  /** Changes one path. */
  edit(path: string, change: Change): void {
    this.edits.edit(path, change);
  }

  /** Resolves once every edit made so far is stored or has failed. */
  async saved(): Promise<void> {
    await this.edits.saved();
  }

  /** The catalogue's items of these types, and the holder's own. */
  async choices(...types: ItemType[]): Promise<Item.Implementation[]> {
    for (const type of types) if (!this.#catalogues.has(type)) this.#catalogues.set(type, catalogueItems(type));
    const listed = (await Promise.all(types.flatMap((type) => this.#catalogues.get(type) ?? []))).flat();
    const own = this.document.actor?.items.filter((item) => types.some((type) => type === item.type)) ?? [];
    const items = new Map([...listed, ...own].map((item) => [identifierOf(item), item]));
    return [...items.values()].sort(byName);
  }

  protected override changed(field: FormField, value: FieldValue): unknown {
    const raised = raiseByHand(this.document, `system.${field.dataset.path}`, value);
    if (raised) return raised;
    return field.dataset.path ? this.edits.changed(field, value) : super.changed(field, value);
  }

  protected override async _prepareContext(options: RenderOptions): Promise<EditorContext> {
    const [{ listingOf }] = await Promise.all([import("./forms"), loadItemPartials()]);
    return {
      ...(await super._prepareContext(options)),
      typeName: game.i18n.localize(`TYPES.Item.${this.document.type}`),
      pushes: game.user.isGM,
      description: await richText(this.document, "system.description"),
      identifier: this.data.identifier,
      activeEffects: this.document.effects.map((effect) => effectRow(effect, this.document)),
      listing: listingOf(this.document, await (this.#shipped ??= shippedItems(this.document.type))),
      suggestions: recordOf(["TraitName", "SetName", "ConditionTrait", "MeterName"] as const, suggestions),
    };
  }

  protected override _onClose(...args: Parameters<foundry.applications.sheets.ItemSheetV2["_onClose"]>): void {
    super._onClose(...args);
    this.#catalogues.clear();
  }
}
