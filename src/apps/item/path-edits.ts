// Editing a document's `system` by `data-path`, for the sheets that are built from sections.
import { writablePath } from "../../data/fields";
import type { FieldValue, FormField } from "../base/fields";
import { changeOf, entriesOf } from "./control-changes";
import type { Change } from "./control-changes";

interface Sheet {
  document: { _source: { system: object }; update(changes: object): Promise<unknown> };
  isEditable: boolean;
  render(): Promise<unknown>;
}

export class PathEdits {
  /** The `system` with the edits that are still being written, so that the next one builds on them. */
  #draft: object | undefined;
  #writes: Promise<unknown> = Promise.resolve();

  constructor(private readonly sheet: Sheet) {}

  /** The `system` as it is shown. Read it only. */
  get data(): object {
    return this.#draft ?? this.sheet.document._source.system;
  }

  /** Changes one path. */
  edit(path: string, change: Change): void {
    const { sheet } = this;
    if (!sheet.isEditable) return;
    const { deepClone, getProperty, setProperty } = foundry.utils;
    const draft = deepClone(this.data);
    const old: unknown = getProperty(draft, path);
    // Its row was removed, here or by another user.
    if (old === undefined) return;
    setProperty(draft, path, change(old));
    this.#draft = draft;
    const whole = writablePath(path);
    const changes = { [`system.${whole}`]: deepClone(getProperty(draft, whole)) };
    const write = (): Promise<unknown> => sheet.document.update(changes);
    this.#writes = this.#writes.then(write, write).finally(() => {
      if (this.#draft !== draft) return;
      this.#draft = undefined;
      void sheet.render();
    });
    void sheet.render();
  }

  /** A field with a `data-path` has a new value. */
  changed(field: FormField, value: FieldValue): unknown {
    const { path = "", parser } = field.dataset;
    if (parser === "traits" || parser === "conditionTraits") Object.assign(field, { value: "", defaultValue: "" });
    const change = changeOf(parser, path, value);
    return change instanceof Promise ? change.then((found) => this.edit(path, found)) : this.edit(path, change);
  }

  /** Resolves once every edit made so far is stored or has failed. */
  async saved(): Promise<void> {
    await Promise.allSettled([this.#writes]);
  }
}

export const LIST_ACTIONS = {
  addEntry(this: { edits: PathEdits }, _event: Event, { dataset: { list, blank } }: HTMLElement): void {
    if (list && blank) this.edits.edit(list, (old) => [...entriesOf(old), JSON.parse(blank)]);
  },
  removeEntry(this: { edits: PathEdits }, event: MouseEvent, { dataset: { list, index } }: HTMLElement): void {
    // A double click's second half lands on the row that has moved up.
    if (list && event.detail < 2) this.edits.edit(list, (old) => entriesOf(old).toSpliced(Number(index), 1));
  },
};
