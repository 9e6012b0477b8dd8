import { host } from "../../core/globals";
import { fromUuid } from "../../core/uuid";
import { DocumentSheetV2 } from "../api/document-sheet";
import type { Context, RenderOptions } from "../api/options";
import { refuseMembers } from "../unmodelled";
import { DragDrop, getDragEventData } from "../ux/drag-drop";

export class ItemSheetV2 extends DocumentSheetV2<Item> {
  static override DEFAULT_OPTIONS: Context = { position: { width: 480 } };

  get item(): Item {
    return this.document;
  }

  get actor(): Item["actor"] {
    return this.document.actor;
  }

  /** From 14 on, an Active Effect that is dropped on the sheet is copied to the item. */
  override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (host.generation < 14) return;
    const drop = async (event: DragEvent): Promise<void> => {
      const { type, uuid } = getDragEventData(event);
      const effect = type === "ActiveEffect" && (await fromUuid(String(uuid)));
      if (effect && effect.parent !== this.item) await this.item.createEmbeddedDocuments(type, [effect.toObject()]);
    };
    new DragDrop({ permissions: { drop: () => this.isEditable }, callbacks: { drop } }).bind(this.element);
  }
}

// 13 has none of these.
refuseMembers(ItemSheetV2.prototype, "ItemSheetV2#", "_dragDrop _onDragStart _onDrop _onDropActiveEffect");
