import { templatePath } from "../../foundry/templates";
import { ItemEditor } from "./editor";
import { SECTIONS } from "./sections";

/** The sheet of every item but an action card. */
export class PlainItemSheet extends ItemEditor {
  static override DEFAULT_OPTIONS = { position: { width: 540, height: "auto" as const } };
  static override PARTS = { item: { template: templatePath("item/item") } };

  protected override async context(): Promise<object> {
    const shared = await super.context();
    const around = { held: !!this.document.actor, choices: this.choices.bind(this) };
    // Each type's function takes that type's data.
    const sections = (await SECTIONS[this.document.type]?.(this.data as never, around)) ?? [];
    const filled = sections.filter(({ controls, list, tags }) => controls ?? (list?.rows ?? tags?.tags)?.length);
    return { ...shared, sections: this.isEditable ? sections : filled };
  }
}
