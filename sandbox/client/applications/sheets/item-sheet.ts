import { DocumentSheetV2 } from "../api/document-sheet";
import type { Context } from "../api/options";
import { refuseMembers } from "../unmodelled";

export class ItemSheetV2 extends DocumentSheetV2<Item> {
  static override DEFAULT_OPTIONS: Context = { position: { width: 480 } };

  get item(): Item {
    return this.document;
  }

  get actor(): Item["actor"] {
    return this.document.actor;
  }
}

// Only Foundry 14 gives item sheets drag and drop.
refuseMembers(ItemSheetV2.prototype, "ItemSheetV2#", "_dragDrop _onDragStart _onDrop _onDropActiveEffect");
