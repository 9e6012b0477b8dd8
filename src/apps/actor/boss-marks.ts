// The editor of the marks on a boss's Life (8.12).
import { templatePath } from "../../foundry/templates";
import { openWindow } from "../../foundry/windows";
import { newEffect } from "../../rules";
import type { Boss } from "../../rules";
import { t } from "../../text/translate";
import type { FieldValue, FormField } from "../base/fields";
import { AnimuszActorSheet } from "../base/windows";
import type { ActorSheetContext, RenderOptions } from "../base/windows";
import { listOf, numberInput } from "../item/controls";
import type { Form, Section } from "../item/controls";
import { loadItemPartials } from "../item/editor";
import { effectList } from "../item/effect-builder";
import { LIST_ACTIONS, PathEdits } from "../item/path-edits";

/** Where new marks go, in turn. */
const USUAL_MARKS = [50, 25, 75, 10, 90, 40, 60];

function marksSection(form: Form<Boss>): Section {
  const { lifeMarks } = form.data;
  const at = USUAL_MARKS.find((free) => !lifeMarks.some((mark) => mark.at === free));
  const blank = at ? { at, effects: [newEffect("inspired", { on: "self", amount: 1 })] } : undefined;
  const list = listOf("lifeMarks", "marks", lifeMarks, blank, ({ effects }, row) => ({
    controls: [numberInput(form, `${row}.at`, t("Boss.at"))],
    inner: effectList(form, `${row}.effects`, effects, "bearer"),
  }));
  return { title: t("Boss.marks"), list, hint: t("Boss.marksHint") };
}

export class BossMarks extends AnimuszActorSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: ["an-item-sheet"],
    position: { width: 620, height: "auto" },
    actions: LIST_ACTIONS,
    sheetConfig: false,
    viewPermission: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER,
  };

  static override PARTS = { marks: { template: templatePath("actor/boss-marks") } };

  readonly edits: PathEdits = new PathEdits(this);

  protected override changed(field: FormField, value: FieldValue): unknown {
    return this.edits.changed(field, value);
  }

  protected override _canDragDrop(): boolean {
    return false;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<ActorSheetContext & { section: Section }> {
    await loadItemPartials();
    // Only an NPC's sheet opens this.
    const form = { data: this.edits.data as Boss, schema: Reflect.get(this.actor.system, "schema") };
    return { ...(await super._prepareContext(options)), section: marksSection(form) };
  }
}

export async function showBossMarks(actor: Actor.Implementation): Promise<void> {
  const open = Object.values(actor.apps).find((app) => app instanceof BossMarks);
  await openWindow(open ?? new BossMarks({ document: actor }));
}
