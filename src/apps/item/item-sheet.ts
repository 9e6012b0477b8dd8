import { templatePath } from "../../foundry/templates";
import type { RenderOptions } from "../base/windows";
import type { Section } from "./controls";
import { ItemEditor } from "./editor";
import type { EditorContext } from "./editor";

interface PlainItemContext extends EditorContext {
  sections: Section[];
}

/** The sheet of every item but an action card. */
export class PlainItemSheet extends ItemEditor {
  static override DEFAULT_OPTIONS = { position: { width: 560, height: "auto" as const } };
  static override PARTS = { item: { template: templatePath("item/item") } };

  protected override async _prepareContext(options: RenderOptions): Promise<PlainItemContext> {
    const [shared, { sectionsOf }] = await Promise.all([super._prepareContext(options), import("./forms")]);
    return { ...shared, sections: await sectionsOf(this.document.type, this.itemForm, this.isEditable) };
  }
}
