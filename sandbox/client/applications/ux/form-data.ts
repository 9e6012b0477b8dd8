import { isTag } from "../dom";

interface Options {
  disabled?: boolean;
  readonly?: boolean;
  dtypes?: Record<string, string>;
}

/** What native controls and form-associated custom elements have in common. */
type Field = HTMLElement & { value?: unknown; type?: string; checked?: boolean };

function cast(value: unknown, dtype: string | undefined): unknown {
  if (Array.isArray(value)) return value.map((entry) => cast(entry, dtype));
  if (typeof value !== "string") return value;
  if (dtype === "Number") return value === "" ? null : Number(value);
  if (dtype === "Boolean") return value === "true";
  return dtype === "JSON" ? JSON.parse(value) : value;
}

function read(field: Field, declared: string | undefined): unknown {
  const dtype = field.dataset.dtype ?? declared;
  if (isTag(field, "select") && field.multiple) {
    return [...field.selectedOptions].map(({ value }) => cast(value, dtype));
  }
  if (field.type === "checkbox") {
    if (!field.hasAttribute("value") || dtype === "Boolean") return field.checked;
    return field.checked ? cast(field.value, dtype) : null;
  }
  return cast(field.value, dtype ?? (field.type === "number" || field.type === "range" ? "Number" : undefined));
}

/** A form's values by name. Disabled fields are left out, and fields that share a name give an array. */
export class FormDataExtended extends FormData {
  readonly object: Record<string, unknown> = {};

  constructor(form: HTMLFormElement, { disabled = false, readonly = true, dtypes = {} }: Options = {}) {
    super();
    const fields = [...form.elements]
      .filter((field): field is Field => field.matches("[name]:not([name=''], button, fieldset)"))
      .filter((field) => (disabled || !field.matches(":disabled")) && (readonly || !field.hasAttribute("readonly")));
    for (const name of new Set(fields.map((field) => field.getAttribute("name") ?? ""))) {
      const namesakes = fields.filter((field) => field.getAttribute("name") === name);
      const radios = namesakes.every((field) => field.type === "radio");
      const values = namesakes.filter((field) => !radios || field.checked).map((field) => read(field, dtypes[name]));
      this.set(name, values.length > 1 ? values : (values[0] ?? null));
    }
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      this.set(image.dataset.edit ?? "", image.getAttribute("src"));
    }
  }

  override set(name: string, value: unknown): void {
    this.object[name] = value;
    super.set(name, typeof value === "string" ? value : JSON.stringify(value));
  }
}
