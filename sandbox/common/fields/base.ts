import { type Data, deepClone } from "../objects";

export interface FieldOptions extends Data {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  label?: string;
  hint?: string;
  validate?: (value: never, options: Data) => unknown;
  validationError?: string;
}

export interface FieldContext {
  /** The source of the model that owns the field. */
  source?: Data;
  /** Whether the value is an update, which may leave keys out. */
  partial?: boolean;
}

export class DataModelValidationError extends Error {
  constructor(subject: string, problems: string[]) {
    super(`${subject} validation errors:\n  ${problems.join("\n  ")}`);
  }
}

/** Cleaning coerces a value; validation sees only the result. */
export abstract class DataField {
  static defaults: FieldOptions = { required: false, nullable: false, initial: undefined };

  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  name?: string;
  parent?: DataField;
  readonly options: FieldOptions;

  constructor(options: FieldOptions = {}) {
    this.options = options;
    const settings: FieldOptions = { label: "", hint: "", readonly: false, ...new.target.defaults };
    for (const key of Object.keys(settings)) if (key in options) settings[key] = options[key];
    Object.assign(this, settings);
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  protected adopt(field: DataField, name: string): DataField {
    if (!(field instanceof DataField)) throw new Error(`The field "${name}" is not a DataField.`);
    if (field.parent) throw new Error(`The field "${field.fieldPath}" already has a parent and may not be reused.`);
    return Object.assign(field, { parent: this, name });
  }

  getInitialValue(source: Data = {}): unknown {
    if (typeof this.initial === "function") return this.initial(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required ? this.emptyValue() : undefined;
  }

  /** What a required field holds when it has no initial value. */
  protected emptyValue(): unknown {
    return this.nullable ? null : undefined;
  }

  clean(value: unknown, context: FieldContext = {}): unknown {
    const given = value === undefined ? this.getInitialValue(context.source) : value;
    return given === null || given === undefined ? given : this.cast(given, context);
  }

  /** Cleans part of an update to a field that now holds `current`. */
  cleanUpdate(value: unknown, _current: unknown, context: FieldContext): unknown {
    return this.clean(value, context);
  }

  protected abstract cast(value: unknown, context: FieldContext): unknown;

  /** What is wrong with a value that is neither null nor undefined. */
  protected abstract check(value: unknown, path: string, context: FieldContext): string[];

  problems(value: unknown, path: string, context: FieldContext = {}): string[] {
    if (value === null) return this.nullable ? [] : [`${path}: may not be null`];
    if (value === undefined) return this.required ? [`${path}: may not be undefined`] : [];
    const problems = this.check(value, path, context);
    const { validate, validationError = "is not a valid value" } = this.options;
    if (problems.length || !validate) return problems;
    try {
      return Reflect.apply(validate, this, [value, context]) === false ? [`${path}: ${validationError}`] : [];
    } catch (error) {
      return [`${path}: ${error instanceof Error ? error.message : error}`];
    }
  }

  /** Returns the failure, if there is one. */
  validate(value: unknown, context?: FieldContext): DataModelValidationError | undefined {
    const problems = this.problems(value, this.fieldPath, context);
    return problems.length ? new DataModelValidationError(this.constructor.name, problems) : undefined;
  }

  /** The value as the model shows it. */
  initialize(value: unknown, _model: object): unknown {
    return value;
  }

  toObject(value: unknown): unknown {
    return value;
  }

  /** The field that a key below this one belongs to. */
  child(_key: string): DataField | undefined {
    return undefined;
  }

  getField(path: string | string[]): DataField | undefined {
    const keys = typeof path === "string" ? path.split(".") : path;
    return keys.reduce<DataField | undefined>((field, key) => field?.child(key), this);
  }
}
