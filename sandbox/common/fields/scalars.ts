import { type Data, deepClone } from "../objects";
import { DataField, type FieldContext, type FieldOptions } from "./base";

type Choices = unknown[] | Data | (() => unknown[] | Data);

function isChoice(choices: Choices | undefined, value: unknown): boolean {
  const list = typeof choices === "function" ? choices() : choices;
  if (!list) return true;
  return Array.isArray(list) ? list.includes(value) : Object.hasOwn(list, String(value));
}

const unless = (valid: boolean, path: string, problem: string): string[] => (valid ? [] : [`${path}: ${problem}`]);

export class AnyField extends DataField {
  static override defaults: FieldOptions = { ...DataField.defaults, nullable: true };

  protected cast(value: unknown): unknown {
    return deepClone(value);
  }

  protected check(): string[] {
    return [];
  }
}

export class BooleanField extends DataField {
  static override defaults: FieldOptions = { required: true, nullable: false, initial: false };

  protected cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }

  protected check(value: unknown, path: string): string[] {
    return unless(typeof value === "boolean", path, "must be a boolean");
  }
}

export class NumberField extends DataField {
  static override defaults: FieldOptions = {
    ...DataField.defaults,
    nullable: true,
    min: undefined,
    max: undefined,
    step: undefined,
    integer: false,
    positive: false,
    choices: undefined,
  };

  declare min?: number;
  declare max?: number;
  declare step?: number;
  declare integer: boolean;
  declare positive: boolean;
  declare choices?: Choices;

  constructor(options: FieldOptions = {}) {
    super(options.choices ? { nullable: false, ...options } : options);
  }

  protected cast(value: unknown): number | null {
    if (value === "" && this.nullable) return null;
    let number = Number(value);
    if (this.integer) number = Math.round(number);
    if (this.step) number = Number((Math.round(number / this.step) * this.step).toFixed(10));
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity);
  }

  protected check(value: unknown, path: string): string[] {
    if (typeof value !== "number" || !Number.isFinite(value)) return [`${path}: must be a finite number`];
    return [
      ...unless(!this.positive || value > 0, path, "must be a positive number"),
      ...unless(!this.integer || Number.isInteger(value), path, "must be an integer"),
      ...unless(value >= (this.min ?? value) && value <= (this.max ?? value), path, "is out of range"),
      ...unless(isChoice(this.choices, value), path, `${value} is not a valid choice`),
    ];
  }
}

export class StringField extends DataField {
  static override defaults: FieldOptions = { ...DataField.defaults, blank: true, trim: true, choices: undefined };

  declare blank: boolean;
  declare trim: boolean;
  declare choices?: Choices;

  constructor(options: FieldOptions = {}) {
    super(options.choices ? { blank: false, ...options } : options);
  }

  protected override emptyValue(): unknown {
    return this.blank ? "" : super.emptyValue();
  }

  protected cast(value: unknown, _context: FieldContext): string | null {
    const text = this.trim ? String(value).trim() : String(value);
    return text === "" && !this.blank && this.nullable ? null : text;
  }

  protected check(value: unknown, path: string): string[] {
    if (typeof value !== "string") return [`${path}: must be a string`];
    if (value === "") return unless(this.blank, path, "may not be a blank string");
    const problem = isChoice(this.choices, value) ? this.fault(value) : `${value} is not a valid choice`;
    return problem ? [`${path}: ${problem}`] : [];
  }

  /** What a subclass finds wrong with a string that is not blank. */
  protected fault(_text: string): string | undefined {
    return undefined;
  }
}

export class HTMLField extends StringField {
  static override defaults: FieldOptions = { ...StringField.defaults, required: true };
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

export class JSONField extends StringField {
  static override defaults: FieldOptions = { ...StringField.defaults, blank: false, trim: false };

  protected override cast(value: unknown): string {
    return typeof value === "string" && isJson(value) ? value : JSON.stringify(value);
  }

  protected override fault(text: string): string | undefined {
    return isJson(text) ? undefined : "is not a valid JSON string";
  }

  override initialize(value: unknown): unknown {
    return typeof value === "string" ? JSON.parse(value) : value;
  }

  override toObject(value: unknown): unknown {
    return JSON.stringify(value);
  }
}

const OPTIONAL_TEXT: FieldOptions = { ...StringField.defaults, nullable: true, blank: false, initial: null };

const EXTENSIONS: Record<string, RegExp> = {
  IMAGE: /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i,
  VIDEO: /\.(m4v|mp4|ogv|webm)(\?.*)?$/i,
  AUDIO: /\.(aac|flac|m4a|mid|mp3|ogg|opus|wav|webm)(\?.*)?$/i,
};

export class FilePathField extends StringField {
  static override defaults: FieldOptions = { ...OPTIONAL_TEXT, categories: [], base64: false };

  declare categories: string[];

  constructor(options: FieldOptions = {}) {
    super(options);
    if (!this.categories.length) throw new Error("A FilePathField needs at least one of the file categories.");
  }

  protected override fault(path: string): string | undefined {
    if (this.categories.some((category) => EXTENSIONS[category]?.test(path))) return undefined;
    return "does not have a valid file extension";
  }
}

export const isDocumentId = (id: unknown): id is string => typeof id === "string" && /^[a-zA-Z0-9]{16}$/.test(id);

export class DocumentIdField extends StringField {
  static override defaults: FieldOptions = { ...OPTIONAL_TEXT, required: true };

  protected override cast(value: unknown, context: FieldContext): string | null {
    return super.cast(typeof value === "object" ? Reflect.get(Object(value), "_id") : value, context);
  }

  protected override fault(id: string): string | undefined {
    return isDocumentId(id) ? undefined : "must be a valid 16-character alphanumeric ID";
  }
}

export class DocumentUUIDField extends StringField {
  static override defaults: FieldOptions = { ...OPTIONAL_TEXT, required: true, type: undefined, embedded: undefined };

  declare type?: string;
  declare embedded?: boolean;

  protected override fault(uuid: string): string | undefined {
    const parts = uuid.split(".").slice(uuid.startsWith("Compendium.") ? 3 : 0);
    if (parts.length % 2 || !isDocumentId(parts.at(-1))) return `"${uuid}" is not a valid UUID`;
    if (this.type && parts.at(-2) !== this.type) return `must be the UUID of a document of type ${this.type}`;
    if (this.embedded === undefined || this.embedded === parts.length > 2) return undefined;
    return `must ${this.embedded ? "" : "not "}be an embedded document`;
  }
}
