import { CONST, Hooks } from "../../core/globals";
import { fromUuid } from "../../core/uuid";
import { DocumentSheetV2 } from "../api/document-sheet";
import type { Context, RenderOptions } from "../api/options";
import { closest, isElement } from "../dom";
import { DragDrop, getDragEventData, setDragData } from "../ux/drag-drop";

export class ActorSheetV2 extends DocumentSheetV2<Actor> {
  static override DEFAULT_OPTIONS: Context = { position: { width: 600 } };

  get actor(): Actor {
    return this.document;
  }

  get token(): Actor["token"] {
    return this.document.token;
  }

  override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    new DragDrop({
      dragSelector: ".draggable",
      permissions: { dragstart: this._canDragStart.bind(this), drop: this._canDragDrop.bind(this) },
      callbacks: {
        dragstart: this._onDragStart.bind(this),
        dragover: this._onDragOver.bind(this),
        drop: this._onDrop.bind(this),
      },
    }).bind(this.element);
  }

  _canDragStart(): boolean {
    return this.isEditable;
  }

  _canDragDrop(): boolean {
    return this.isEditable;
  }

  async _onDragStart(event: DragEvent): Promise<void> {
    if (!isElement(event.currentTarget) || closest(event, "[data-link]")) return;
    const { itemId, effectId } = event.currentTarget.dataset;
    const dragged = effectId ? this.actor.effects.get(effectId) : this.actor.items.get(itemId);
    if (dragged) setDragData(event, dragged.toDragData());
  }

  _onDragOver(_event: DragEvent): void {}

  async _onDrop(event: DragEvent): Promise<void> {
    const data = getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data) || typeof data.uuid !== "string") return;
    const dropped = await fromUuid(data.uuid);
    if (!dropped) throw new Error(`The dropped document ${data.uuid} does not exist.`);
    await this._onDropDocument(event, dropped);
  }

  async _onDropDocument(event: DragEvent, dropped: ClientDocument): Promise<unknown> {
    const handler: unknown = Reflect.get(this, `_onDrop${dropped.documentName}`);
    return (typeof handler === "function" ? await handler.call(this, event, dropped) : null) ?? null;
  }

  async _onDropActor(_event: DragEvent, _actor: Actor): Promise<unknown> {
    return null;
  }

  async _onDropFolder(_event: DragEvent, _folder: ClientDocument): Promise<unknown> {
    return null;
  }

  async _onDropActiveEffect(_event: DragEvent, effect: ActiveEffect): Promise<unknown> {
    if (!this.actor.isOwner || effect.target === this.actor) return null;
    const [created] = await this.actor.createEmbeddedDocuments("ActiveEffect", [effect.toObject()]);
    return created ?? null;
  }

  async _onDropItem(event: DragEvent, item: Item): Promise<unknown> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item))?.length ? item : null;
    const keepId = !this.actor.items.has(item.id);
    const [created] = await this.actor.createEmbeddedDocuments("Item", [item.toObject()], { keepId });
    return created ?? null;
  }

  /** The siblings are the rows that share a parent element with the row under the pointer. */
  _onSortItem(event: DragEvent, item: Item): Promise<unknown[]> | undefined {
    const row = closest(event, "[data-item-id]");
    const target = this.actor.items.get(row?.dataset.itemId);
    if (!row?.parentElement || !target || target === item) return undefined;
    const order = [...row.parentElement.children]
      .flatMap((sibling) => this.actor.items.get(sibling.getAttribute("data-item-id")) ?? [])
      .filter((sibling) => sibling !== item)
      .sort((a, b) => a.sort - b.sort);
    order.splice(order.indexOf(target) + (item.sort > target.sort ? 0 : 1), 0, item);
    const updates = order.map(({ id }, index) => ({ _id: id, sort: (index + 1) * CONST.SORT_INTEGER_DENSITY }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }
}
