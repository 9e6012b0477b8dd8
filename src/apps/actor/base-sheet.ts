import { templatePath } from "../../foundry/templates";
import { besideChat } from "../../foundry/windows";
import { notify } from "../../text/notify";
import { t } from "../../text/translate";
import type { FieldValue, FormField } from "../base/fields";
import { AnimuszActorSheet } from "../base/windows";
import type { ActorSheetContext, Parts, RenderOptions } from "../base/windows";
import { asActions, itemAt } from "./actions/press";
import { equip, ITEM_ACTIONS, onRightClick } from "./actions/items";
import { raiseByHand } from "./by-hand";

type Dropped = foundry.applications.sheets.ActorSheetV2.DroppableDocument;

/** For each part, what its template shows. */
export type Views<Shown = Record<string, unknown>> = {
  [Part in keyof Shown]: () => Shown[Part] | Promise<Shown[Part]>;
};

interface PartContext extends ActorSheetContext {
  /** False for a closed tab, which is left empty. */
  open: boolean;
  isGm: boolean;
}

/** These parts show only their view and the actor's name and picture, and most updates leave them as they are. */
const STEADY_PARTS = ["header", "rail", "tabs", "cards"];

const LIMITED_SIZE = { width: 340, height: "auto" } as const;

export const partsOf = (...names: string[]): Parts =>
  Object.fromEntries(names.map((name) => [name, { template: templatePath(`actor/${name}`) }]));

/** An actor's sheet whose parts each have a view. A tab is a part, and is rendered only while it is open. */
export abstract class BaseActorSheet extends AnimuszActorSheet {
  static override DEFAULT_OPTIONS: typeof AnimuszActorSheet.DEFAULT_OPTIONS = { actions: asActions(ITEM_ACTIONS) };

  #views: Record<string, unknown> = {};
  /** What each steady part was last drawn from. */
  readonly #drawn = new Map<string, string>();
  #parts: string[] = [];

  /** Called once for each render. */
  protected abstract views(): Views;

  /** Writes a field that has a `data-path` instead of a name. */
  protected write(_path: string, _value: FieldValue, _field: FormField): unknown {
    return undefined;
  }

  /** A user with limited permission sees the portrait and the name alone. */
  protected override _configureRenderParts(options: RenderOptions): Parts {
    const parts = this.actor.limited ? partsOf("limited") : super._configureRenderParts(options);
    this.#parts = Object.keys(parts);
    return parts;
  }

  protected override _configureRenderOptions(options: Partial<RenderOptions>): void {
    if (!this.rendered) {
      const { left, width } = this.position;
      options.position = {
        left: left ?? besideChat(Number(width)),
        ...(this.actor.limited && LIMITED_SIZE),
        ...options.position,
      };
    }
    // After that, since Foundry may complete the position from the window's own.
    super._configureRenderOptions(options);
    if (this.rendered) options.parts = options.parts?.filter((part) => !this.#staysClosed(part));
  }

  #staysClosed(part: string): boolean {
    return part !== this.tabGroups.main && !!this.element.querySelector(`.tab[data-tab="${part}"]:not(.active)`);
  }

  protected override async _prepareContext(options: RenderOptions): Promise<ActorSheetContext> {
    const context = await super._prepareContext(options);
    const views = this.actor.limited ? {} : this.views();
    this.#views = {};
    for (const part of options.parts ?? [])
      if (context.tabs?.[part]?.active ?? true) this.#views[part] = await views[part]?.();
    options.parts = options.parts?.filter((part) => this.#needsDrawing(part, options));
    return context;
  }

  /** Any render but that of an update draws all, since it may be there to put back what was typed in a field. */
  #needsDrawing(part: string, options: RenderOptions): boolean {
    if (!STEADY_PARTS.includes(part)) return true;
    const { name, img } = this.actor._source;
    const [before, now] = [
      this.#drawn.get(part),
      JSON.stringify([this.#views[part], name, img, this.isEditable, this.tabGroups]),
    ];
    this.#drawn.set(part, now);
    const shown = this.rendered && this.element.querySelector(`[data-application-part="${part}"]`);
    return before !== now || !shown || Reflect.get(options, "renderContext") !== "updateActor";
  }

  protected override async _preparePartContext(
    part: string,
    context: ActorSheetContext,
    options: RenderOptions,
  ): Promise<PartContext> {
    return {
      ...(await super._preparePartContext(part, context, options)),
      ...Object(this.#views[part]),
      open: part in this.#views,
      isGm: game.user.isGM,
    };
  }

  /** Foundry leaves in place a part that is no longer listed, as when a user's permission changes. */
  protected override async _onRender(context: object, options: Partial<RenderOptions>): Promise<void> {
    await super._onRender(context, options);
    for (const element of this.element.querySelectorAll<HTMLElement>(".window-content > [data-application-part]")) {
      if (!this.#parts.includes(element.dataset.applicationPart ?? "")) element.remove();
    }
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("contextmenu", (event) => onRightClick(this.actor, event));
  }

  protected override changed(field: FormField, value: FieldValue): unknown {
    const { path, itemField } = field.dataset;
    const item = itemField ? itemAt(this.actor, field) : undefined;
    if (item && itemField === "system.equipped") return equip(item, !!value);
    const raised = raiseByHand(item ?? this.actor, itemField ?? field.getAttribute("name") ?? "", value);
    if (raised) return raised;
    if (itemField) return item?.update({ [itemField]: value });
    return path ? this.write(path, value, field) : super.changed(field, value);
  }

  protected accepts(dropped: Dropped): boolean {
    return dropped instanceof Folder ? dropped.type === "Item" : dropped.documentName !== "Actor";
  }

  protected override async _onDropDocument<Kind extends Dropped>(
    event: DragEvent,
    dropped: Kind,
  ): Promise<Kind | null> {
    if (this.accepts(dropped)) return super._onDropDocument(event, dropped);
    const key = this.actor.type === "party" ? "Sheet.dropOnParty" : "Sheet.dropOnCharacter";
    notify("warn", t(key, { name: dropped.name ?? "" }));
    return null;
  }
}
