import { richText } from "../base/rich-text";
import { dropItem } from "../drops";
import { load } from "../load";
import { BaseActorSheet, partsOf } from "./base-sheet";
import type { Views } from "./base-sheet";
import { gearView } from "./views/gear";

/** Where the GM stocks a merchant or a chest. Players meet it in the trade window. */
export class StoreSheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS: typeof BaseActorSheet.DEFAULT_OPTIONS = { position: { width: 560, height: 620 } };

  static override PARTS = partsOf("store");

  protected override views(): Views {
    const { actor } = this;
    // Whatever their permission, only its owners see into it while it is closed.
    if (!actor.isOwner) return { store: () => Reflect.get(actor.system, "open") && gearView(actor) };
    return { store: async () => ({ ...gearView(actor), notes: await richText(actor, "system.notes") }) };
  }

  protected override async _onDropFolder(_event: DragEvent, folder: Folder.Implementation): Promise<null> {
    await (await load(import("../drop-folder")))?.dropFolder(this.actor, folder);
    return null;
  }

  protected override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<null> {
    await (item.parent?.uuid === this.actor.uuid ? super._onDropItem(event, item) : dropItem(this.actor, item));
    return null;
  }
}
