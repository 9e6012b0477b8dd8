import { templatePath } from "../../foundry/templates";
import type { RenderOptions } from "../base/windows";
import type { Section } from "./controls";
import { ItemEditor } from "./editor";
import type { EditorContext } from "./editor";

interface PlainItemContext extends EditorContext {
  sections: Section[];
}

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

  protected override async _prepareContext(options: RenderOptions): Promise<PlainItemContext> {
    const [shared, { SECTIONS, SUMMARIES }] = await Promise.all([super._prepareContext(options), import("./forms")]);
    const around = { held: !!this.document.actor, choices: this.choices.bind(this) };
    const { type } = this.document;
    const sectionsOf = (!this.isEditable && SUMMARIES[type]) || SECTIONS[type];
    // Each type's function takes that type's data.
    const sections = (await sectionsOf?.(this.data as never, around)) ?? [];
    return { ...shared, sections: this.isEditable ? sections : sections.flatMap(withoutBlanks) };
  }
}
