import { templateEdition, templatePath } from "../../foundry/templates";
import { notify } from "../../text/notify";
import { t } from "../../text/translate";
import type { FieldValue, FormField } from "../base/fields";
import { AnimuszActorSheet } from "../base/windows";
import { asActions, itemAt } from "./actions/press";
import { ITEM_ACTIONS } from "./actions/items";

type Parts = typeof AnimuszActorSheet.PARTS;
type Dropped = foundry.applications.sheets.ActorSheetV2.DroppableDocument;
type RenderOptions = Parameters<AnimuszActorSheet["_configureRenderOptions"]>[0];

/** For each part, what its template shows, as plain data. */
export type Views = Record<string, () => object>;

/** The room that Foundry's open sidebar takes. */
const SIDEBAR_WIDTH = 360;
const LIMITED_SIZE = { width: 340, height: "auto" } as const;

export const partsOf = (...names: string[]): Parts =>
  Object.fromEntries(names.map((name) => [name, { template: templatePath(`actor/${name}`) }]));

/** An actor's sheet that draws a part only when what it shows has changed, and a tab only while it is open. */
export abstract class PartedSheet extends AnimuszActorSheet {
  static override DEFAULT_OPTIONS: typeof AnimuszActorSheet.DEFAULT_OPTIONS = { actions: asActions(ITEM_ACTIONS) };

  #views: Views = {};
  #parts: string[] = [];
  readonly #shown = new Map<string, { view: object; signature: string }>();

  /** Called once for each render. */
  protected abstract views(): Views;

  /** Writes a field that has a `data-path` instead of a name. */
  protected write(_path: string, _value: FieldValue, _field: FormField): unknown {
    return undefined;
  }

  /** Foundry calls this first in every render. A user with limited permission sees the portrait and the name alone. */
  protected _configureRenderParts(): Parts {
    // `constructor` is typed as a bare Function, which hides the statics of a subclass.
    const parts = this.actor.limited ? partsOf("limited") : { ...(this.constructor as typeof PartedSheet).PARTS };
    this.#parts = Object.keys(parts);
    this.#views = this.actor.limited ? {} : this.views();
    return parts;
  }

  protected override _configureRenderOptions(options: RenderOptions): void {
    if (!this.rendered) {
      this.#shown.clear();
      const { left, width } = this.position;
      const besideChat = Math.max(0, Math.round((window.innerWidth - SIDEBAR_WIDTH - Number(width)) / 2));
      options.position = { left: left ?? besideChat, ...(this.actor.limited && LIMITED_SIZE), ...options.position };
    }
    // Last, since Foundry may complete the position from the window's own.
    super._configureRenderOptions(options);
  }

  protected override needsDrawing(part: string): boolean {
    const open = part === this.tab || !this.tabs().some(({ id }) => id === part);
    const last = this.#shown.get(part);
    if (last && !open) return false;
    const { name, img } = this.actor._source;
    const view = open ? { open, ...this.#views[part]?.() } : {};
    const signature = JSON.stringify([view, name, img, this.isEditable, templateEdition()]);
    this.#shown.set(part, { view, signature });
    return signature !== last?.signature;
  }

  protected override partContext(part: string): object | Promise<object> {
    return { ...this.#shown.get(part)?.view, isGm: game.user.isGM };
  }

  protected override showTab(id: string): void {
    super.showTab(id);
    void this.render();
  }

  /** Foundry leaves in place a part that is no longer listed, as when a user's permission changes. */
  protected override drawn(): void {
    for (const element of this.element.querySelectorAll<HTMLElement>(".window-content > [data-application-part]")) {
      const part = element.dataset.applicationPart ?? "";
      if (this.#parts.includes(part)) continue;
      element.remove();
      this.#shown.delete(part);
    }
  }

  protected override async changed(field: FormField, value: FieldValue): Promise<void> {
    const { path, itemField } = field.dataset;
    const part = field.closest<HTMLElement>("[data-application-part]")?.dataset.applicationPart ?? "";
    try {
      if (itemField) await itemAt(this.actor, field)?.update({ [itemField]: value });
      else await (path ? this.write(path, value, field) : super.changed(field, value));
    } finally {
      const shown = this.#shown.get(part);
      // The field may now differ from its view, so its part is drawn again.
      if (shown) shown.signature = "";
    }
  }

  protected accepts({ documentName }: Dropped): boolean {
    return documentName === "Item" || documentName === "ActiveEffect";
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
