import { templatePath } from "../../foundry/templates";
import type { Section } from "./controls";
import { ItemEditor } from "./editor";

/** A reader is shown neither an empty section nor an unticked box. */
function withoutBlanks(section: Section): Section[] {
  const { list, tags, facts } = section;
  const controls = section.controls?.filter(({ value }) => value !== false);
  return (controls ?? list?.rows ?? tags?.tags ?? facts)?.length ? [{ ...section, controls }] : [];
}

/** The sheet of every item but an action card. */
export class PlainItemSheet extends ItemEditor {
  static override DEFAULT_OPTIONS = { position: { width: 560, height: "auto" as const } };
  static override PARTS = { item: { template: templatePath("item/item") } };

  protected override async context(): Promise<object> {
    const [shared, { SECTIONS, SUMMARIES }] = await Promise.all([super.context(), import("./forms")]);
    const around = { held: !!this.document.actor, choices: this.choices.bind(this) };
    const { type } = this.document;
    const sectionsOf = (!this.isEditable && SUMMARIES[type]) || SECTIONS[type];
    // Each type's function takes that type's data.
    const sections = (await sectionsOf?.(this.data as never, around)) ?? [];
    return { ...shared, sections: this.isEditable ? sections : sections.flatMap(withoutBlanks) };
  }
}
