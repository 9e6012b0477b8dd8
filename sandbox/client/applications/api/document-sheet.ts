import { expandObject, getProperty, mergeObject } from "../../../common/utils";
import { CONST, game } from "../../core/globals";
import { el, field, isTag } from "../dom";
import type { FormDataExtended } from "../ux/form-data";
import { say } from "../words";
import { ApplicationV2 } from "./application";
import { ask } from "./dialog";
import type { Configuration, Context, Control, RenderOptions } from "./options";

export class DocumentSheetV2<Shown extends ClientDocument = ClientDocument> extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Context = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    document: null,
    viewPermission: CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED,
    editPermission: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER,
    actions: { editImage },
    form: { handler: submitDocument, submitOnChange: false, closeOnSubmit: false },
  };
  declare readonly options: Configuration & { document: Shown; viewPermission: number; editPermission: number };

  get document(): Shown {
    return this.options.document;
  }

  override get title(): string {
    const { documentName } = this.document;
    const [name, type] = ["name", "type"].map((key) => getProperty(this.document, key));
    const label = `TYPES.${documentName}.${type}`;
    return game.i18n.has(label) ? `${game.i18n.localize(label)}: ${name}` : String(name);
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }

  get isEditable(): boolean {
    if (this.document.pack && game.packs.get(this.document.pack)?.locked) return false;
    return this.document.testUserPermission(game.user, this.options.editPermission);
  }

  override _initializeApplicationOptions(options: Context): Configuration {
    const uuid = getProperty(options, "document.uuid");
    if (!uuid) throw new Error(`${this.constructor.name} needs the option "document".`);
    const uniqueId = `${this.constructor.name}-${String(uuid).replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(options), uniqueId };
  }

  override _getHeaderControls(): Control[] {
    const permitted = ({ ownership }: Control): boolean =>
      !ownership || this.document.testUserPermission(game.user, ownership);
    return super._getHeaderControls().filter(permitted);
  }

  override _canRender(): void {
    if (!this.isVisible) throw new Error(say("sheet.private"));
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if (options.renderContext) options.window = { title: this.title, ...options.window };
  }

  override async _prepareContext(options: RenderOptions): Promise<Context> {
    const { document, isEditable: editable, id: rootId } = this;
    const own = { document, source: document._source, fields: document.schema.fields, editable, rootId };
    return { ...(await super._prepareContext(options)), ...own, user: game.user };
  }

  /** A subclass that skips this step is not re-rendered when its document changes. */
  override async _onFirstRender(_context: Context, _options: RenderOptions): Promise<void> {
    this.document.apps[this.id] = this;
  }

  override async _onRender(_context: Context, _options: RenderOptions): Promise<void> {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  override _onClose(_options: Context): void {
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  /** Every form control is affected, tab buttons included, but no link. */
  _toggleDisabled(disabled: boolean): void {
    for (const control of this.form?.elements ?? []) {
      if (!this.hasFrame || control.closest(".window-content")) control.toggleAttribute("disabled", disabled);
    }
  }

  _processFormData(_event: Event | null, _form: HTMLFormElement, formData: FormDataExtended): Context {
    return expandObject(formData.object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, formData: FormDataExtended, updateData?: object): Context {
    const changes = this._processFormData(event, form, formData);
    if (updateData) mergeObject(changes, updateData);
    this.document.validate({ changes, clean: true, fallback: false });
    return changes;
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, data: Context, options?: Context): Promise<void> {
    await this.document.update(data, options);
  }
}

async function submitDocument(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  formData: FormDataExtended,
  { updateData, ...options }: Context & { updateData?: object } = {},
): Promise<void> {
  if (!this.isEditable) return;
  await this._processSubmitData(event, form, this._prepareSubmitData(event, form, formData, updateData), options);
}

/** Stands in for the file picker, and like it works on an image element alone. */
async function editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
  const path = target.dataset.edit;
  if (!isTag(target, "img") || !path) throw new Error("editImage needs an img element with data-edit.");
  const value = String(getProperty(this.document._source, path) ?? "");
  const input = el("input", { type: "text", name: "path", value, autofocus: true });
  const answer = await ask(say("sheet.image"), field(say("sheet.imagePath"), input));
  if (!answer) return;
  target.setAttribute("src", String(answer.path));
  if (this.options.form.submitOnChange) this.form?.dispatchEvent(new Event("submit", { cancelable: true }));
}
