import type { Described } from "../../data/item/models";
import { characterOf } from "../../data/snapshots";
import { templatePath } from "../../foundry/templates";
import { blankFace, isOneOf, otherStance, same, STANCES } from "../../rules";
import type { Card, Owned } from "../../rules";
import { confirm } from "../base/dialogs";
import type { FieldValue, FormField } from "../base/fields";
import type { RenderOptions } from "../base/windows";
import type { CardEditorView } from "./card-editor";
import type { Control, Section } from "./controls";
import { ItemEditor } from "./editor";
import type { EditorContext } from "./editor";
import { t } from "../../text/translate";

interface ActionContext extends EditorContext, CardEditorView {
  pickers: Control[];
  learning: Section[];
}

const EDITING = { width: 1200, height: 740 };
const READING = { width: 620, height: "auto" } as const;

async function copyFace(this: ActionSheet, _event: Event, { dataset: { stance } }: HTMLElement): Promise<void> {
  if (!isOneOf(STANCES, stance)) return;
  const onto = otherStance(stance);
  const nothingLost = [blankFace(), this.card[stance]].some((face) => same(face, this.card[onto]));
  const title = t(`Item.copy.${stance}`);
  if (nothingLost || (await confirm({ title, question: t(`Item.copyWarning.${stance}`), yes: t("Item.copy.yes") }))) {
    this.edit(onto, () => foundry.utils.deepClone(this.card[stance]));
  }
}

/** Both faces of an action card: with their editors for one who may change it, and alone for one who may not. */
export class ActionSheet extends ItemEditor {
  static override DEFAULT_OPTIONS = { classes: ["an-action-sheet"], actions: { copyFace } };
  static override PARTS = {
    card: { template: templatePath("item/action") },
    footer: { template: templatePath("item/action-footer") },
  };

  /** The UUIDs of those whom the chances are worked out for and against. */
  #chosen: Record<string, string> = {};
  #sizedForEditing: boolean | undefined;

  get card(): Owned<Card> {
    const { id, actor, name, img } = this.document;
    // This sheet is registered for action cards alone.
    return { ...(this.data as Described & Card), id: id ?? "", owner: actor?.uuid ?? "", name, img: img ?? "" };
  }

  protected override _configureRenderOptions(
    ...[options]: Parameters<foundry.applications.sheets.ItemSheetV2["_configureRenderOptions"]>
  ): void {
    if (this.#sizedForEditing !== this.isEditable) {
      options.position = { ...(this.isEditable ? EDITING : READING), ...options.position };
    }
    this.#sizedForEditing = this.isEditable;
    super._configureRenderOptions(options);
  }

  protected override changed(field: FormField, value: FieldValue): unknown {
    const { chooses, path } = field.dataset;
    // Without a test the dice have no controls, and would lie there unseen.
    const untested = !value && STANCES.find((stance) => path === `${stance}.check`);
    if (untested) this.edit(`${untested}.difficulty`, () => blankFace().difficulty);
    if (!chooses) return super.changed(field, value);
    this.#chosen[chooses] = String(value);
    return this.render();
  }

  protected override async _prepareContext(options: RenderOptions): Promise<ActionContext> {
    const [shared, { oddsPickers, cardEditorView, learningFacts, learningSections }] = await Promise.all([
      super._prepareContext(options),
      import("./forms"),
    ]);
    const skills = this.isEditable ? await this.choices("skill") : undefined;
    const { pickers, ...actors } = oddsPickers(this.document.actor, this.#chosen, this.isEditable);
    const [holder, hero, target] = [this.document.actor ?? undefined, actors.hero, actors.target].map((actor) =>
      characterOf(actor),
    );
    const form = { ...this.itemForm, data: this.card };
    const learning = this.isEditable ? await learningSections(form) : learningFacts(form.data);
    return { ...shared, ...cardEditorView(form, { skills, holder, hero, target }), pickers, learning };
  }
}
