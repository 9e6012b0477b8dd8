import { host } from "../host";
import { applyUpdate, asData, type Data, deepClone, isPlainObject, mapValues } from "../objects";
import { readChange, readChanges, spell } from "../operators";
import { DataField, type FieldContext, type FieldOptions } from "./base";

export type DataSchema = Record<string, DataField>;

/** A model or document given where plain data is due stands for its source. */
export function plain(value: unknown): Data {
  const toObject: unknown = Reflect.get(Object(value), "toObject");
  return asData(typeof toObject === "function" ? toObject.call(value) : value);
}

export class ObjectField extends DataField {
  static override defaults: FieldOptions = { ...DataField.defaults, required: true };

  protected override emptyValue(): unknown {
    return {};
  }

  protected cast(value: unknown, _context: FieldContext): unknown {
    return applyUpdate({}, plain(value));
  }

  override cleanUpdate(value: unknown, _current: unknown, context: FieldContext): unknown {
    return isPlainObject(value) ? deepClone(value) : this.clean(value, context);
  }

  protected check(value: unknown, path: string, _context: FieldContext): string[] {
    return isPlainObject(value) ? [] : [`${path}: must be an object`];
  }

  override initialize(value: unknown, _model: object): unknown {
    return deepClone(value);
  }

  override toObject(value: unknown): unknown {
    return deepClone(value);
  }
}

/** An object whose every key has a field. Keys without one are dropped in silence. */
abstract class RecordField extends ObjectField {
  /** The keys that a complete value has. */
  protected abstract keysOf(value: Data): string[];

  #each(value: Data, visit: (field: DataField, key: string) => unknown): Data {
    const result: Data = {};
    for (const key of this.keysOf(value)) {
      const field = this.child(key);
      if (field) result[key] = visit(field, key);
    }
    return result;
  }

  protected override cast(value: unknown, context: FieldContext): Data {
    // A field sees the earlier ones cleaned: `system` needs the final `type`.
    const given = { ...plain(value) };
    const inner = { source: context.source ?? given };
    return this.#each(given, (field, key) => (given[key] = field.clean(given[key], inner)));
  }

  /** A record that did not exist is completed on 14. On 13 it is stored as given, the less forgiving reading. */
  override cleanUpdate(update: unknown, current: unknown, context: FieldContext): unknown {
    if (!isPlainObject(update)) return this.clean(update, context);
    if (!isPlainObject(current) && host.generation >= 14) return this.clean(applyUpdate({}, update), context);
    const cleaned: Data = {};
    for (const { key, kind, value } of readChanges(update)) {
      const field = this.child(key);
      if (kind === "delete") Object.assign(cleaned, spell({ key, kind, value }));
      if (kind === "delete" || !field || value === undefined) continue;
      if (kind === "replace") Object.assign(cleaned, spell({ key, kind, value: field.clean(value, context) }));
      else cleaned[key] = field.cleanUpdate(value, asData(current)[key], context);
    }
    return cleaned;
  }

  protected override check(value: unknown, path: string, context: FieldContext): string[] {
    if (!isPlainObject(value)) return super.check(value, path, context);
    const below = (key: string): string => (path ? `${path}.${key}` : key);
    const source = context.source ?? value;
    if (!context.partial) {
      return this.keysOf(value).flatMap((key) => this.child(key)?.problems(value[key], below(key), { source }) ?? []);
    }
    return Object.entries(value).flatMap((entry) => {
      const { key, kind, value: changed } = readChange(...entry);
      if (kind === "delete" && !this.keysOf({}).includes(key)) return [];
      const inner = { source, partial: kind === "merge" };
      return this.child(key)?.problems(kind === "delete" ? undefined : changed, below(key), inner) ?? [];
    });
  }

  override initialize(value: unknown, model: object): unknown {
    return isPlainObject(value) ? this.#each(value, (field, key) => field.initialize(value[key], model)) : value;
  }

  override toObject(value: unknown): unknown {
    if (typeof value !== "object" || value === null) return value;
    return this.#each(asData(value), (field, key) => field.toObject(Reflect.get(value, key)));
  }
}

export class SchemaField extends RecordField {
  readonly fields: DataSchema;

  constructor(fields: DataSchema, options?: FieldOptions) {
    super(options);
    this.fields = mapValues(fields, (field, name) => this.adopt(field, name));
  }

  protected keysOf(): string[] {
    return this.keys();
  }

  override child(key: string): DataField | undefined {
    return this.has(key) ? this.fields[key] : undefined;
  }

  get(key: string): DataField | undefined {
    return this.child(key);
  }

  has(key: string): boolean {
    return Object.hasOwn(this.fields, key);
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  values(): DataField[] {
    return Object.values(this.fields);
  }

  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }

  [Symbol.iterator](): ArrayIterator<DataField> {
    return this.values().values();
  }
}

export class TypedObjectField extends RecordField {
  static override defaults: FieldOptions = { ...ObjectField.defaults, validateKey: undefined };

  declare validateKey?: (key: string) => unknown;
  readonly element: DataField;

  constructor(element: DataField, options?: FieldOptions) {
    super(options);
    this.element = this.adopt(element, "element");
  }

  protected keysOf(value: Data): string[] {
    return Object.keys(value);
  }

  override child(key: string): DataField | undefined {
    return this.validateKey?.(key) === false ? undefined : this.element;
  }
}

export class ArrayField extends DataField {
  static override defaults: FieldOptions = { ...DataField.defaults, required: true, min: 0, max: Infinity };

  declare min: number;
  declare max: number;
  readonly element: DataField;

  constructor(element: DataField, options?: FieldOptions) {
    super(options);
    this.element = this.adopt(element, "element");
  }

  protected override emptyValue(): unknown {
    return [];
  }

  /** An object keyed by index becomes the whole array, so patching one index loses the rest. */
  protected cast(value: unknown, { source }: FieldContext): unknown[] {
    let list: unknown[] = [value];
    if (Array.isArray(value) || value instanceof Set) list = [...value];
    else if (isPlainObject(value)) {
      list = [];
      for (const [key, item] of Object.entries(value)) if (/^\d+$/.test(key)) list[Number(key)] = item;
    }
    return Array.from(list, (item) => this.element.clean(item, { source }));
  }

  protected check(value: unknown, path: string, { source }: FieldContext): string[] {
    if (!Array.isArray(value)) return [`${path}: must be an array`];
    if (value.length < this.min) return [`${path}: cannot have fewer than ${this.min} elements`];
    if (value.length > this.max) return [`${path}: cannot have more than ${this.max} elements`];
    return value.flatMap((item, index) => this.element.problems(item, `${path}.${index}`, { source }));
  }

  override initialize(value: unknown, model: object): unknown {
    return Array.isArray(value) ? value.map((item) => this.element.initialize(item, model)) : value;
  }

  override toObject(value: unknown): unknown {
    if (!Array.isArray(value) && !(value instanceof Set)) return value;
    return [...value].map((item) => this.element.toObject(item));
  }

  override child(): DataField {
    return this.element;
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model: object): unknown {
    const list = super.initialize(value, model);
    return Array.isArray(list) ? new Set(list) : list;
  }
}
