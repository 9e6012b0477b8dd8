import { isSecretTracker, isTracker } from "../../data/trackers";
import { templatePath } from "../../foundry/templates";
import type { TrackerData } from "../../rules";
import type { FieldValue, FormField } from "../base/fields";
import { richText } from "../base/rich-text";
import type { RichText } from "../base/rich-text";
import { AnimuszActorSheet } from "../base/windows";
import type { ActorSheetContext, RenderOptions } from "../base/windows";
import type { Section } from "../item/controls";
import { loadItemPartials } from "../item/editor";
import { LIST_ACTIONS, PathEdits } from "../item/path-edits";
import { TRACKER_ACTIONS } from "./actions";
import { trackerView } from "./view";
import type { TrackerView } from "./view";

interface TrackerContext extends ActorSheetContext {
  tracker?: TrackerView;
  /** For the GM alone. */
  editor?: { sections: Section[]; notes: RichText; movable: boolean };
}

export class TrackerSheet extends AnimuszActorSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: ["an-item-sheet"],
    position: { width: 600, height: "auto" },
    actions: { ...LIST_ACTIONS, ...TRACKER_ACTIONS },
  };

  static override PARTS = { tracker: { template: templatePath("tracker/sheet") } };

  readonly edits: PathEdits = new PathEdits(this);

  protected override changed(field: FormField, value: FieldValue): unknown {
    return field.dataset.path ? this.edits.changed(field, value) : super.changed(field, value);
  }

  /** It holds no items. */
  protected override _canDragDrop(): boolean {
    return false;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<TrackerContext> {
    const actor: Actor.Implementation = this.actor;
    const context = await super._prepareContext(options);
    if (isSecretTracker(actor) || !isTracker(actor)) return context;
    const tracker = trackerView(actor);
    if (!game.user.isGM) return { ...context, tracker };
    const [{ trackerSections }] = await Promise.all([import("./form"), loadItemPartials()]);
    // This sheet is registered for trackers alone.
    const data = this.edits.data as TrackerData & { target: string };
    const sections = trackerSections({ data, schema: Reflect.get(actor.system, "schema") });
    const notes = await richText(actor, "system.notes");
    return { ...context, tracker, editor: { sections, notes, movable: !actor.pack } };
  }
}
