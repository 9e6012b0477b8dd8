import { DataModelValidationError } from "./fields/base";
import { type DataSchema, plain, SchemaField } from "./fields/containers";
import { applyUpdate, asData, type Data, deepClone, diffObject, expandObject, isEmpty } from "./objects";
import { readChange, readChanges, spell } from "./operators";

export interface ModelOptions {
  parent?: DataModel | null;
  /** With false, invalid data is logged rather than thrown. */
  strict?: boolean;
  /** The sandbox's own: the source is clean and valid already, and the model shares it with its parent. */
  adopt?: boolean;
}

export interface SourceUpdateOptions {
  dryRun?: boolean;
  recursive?: boolean;
  diff?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

/** Construction migrates, cleans, validates, then initialises. */
export class DataModel {
  /** Where the model's fields lie in its document. */
  protected static schemaName?: string;

  declare _source: Data;
  declare readonly parent: DataModel | null;

  constructor(data: object = {}, options: ModelOptions = {}) {
    const source = options.adopt ? data : new.target.cleanData(new.target.migrateDataSafe(expandObject(plain(data))));
    Object.defineProperties(this, {
      _source: { value: source, writable: true },
      parent: { value: options.parent ?? null },
    });
    this._configure(options);
    if (!options.adopt) this.validate({ strict: options.strict });
    this._initialize();
  }

  static defineSchema(): DataSchema {
    throw new Error(`The ${this.name} subclass of DataModel must define its schema.`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? Object.assign(new SchemaField(this.defineSchema()), { name: this.schemaName });
    schemas.set(this, schema);
    return schema;
  }

  static cleanData(source: Data = {}): Data {
    return asData(this.schema.clean(source));
  }

  /** Receives whole sources and partial updates alike. */
  static migrateData(source: Data): Data {
    return source;
  }

  static migrateDataSafe(source: Data): Data {
    try {
      const migrated = this.migrateData(source);
      if (!migrated) throw new Error("migrateData must return the data.");
      return migrated;
    } catch (error) {
      console.error(`Failed data migration for ${this.name}: ${error}`);
      return source;
    }
  }

  static validateJoint(_source: Data): void {}

  get schema(): SchemaField {
    return classOf(this).schema;
  }

  get invalid(): boolean {
    return this.schema.problems(this._source, "").length > 0;
  }

  protected _configure(_options: ModelOptions): void {}

  protected _initialize(): void {
    for (const [name, field] of this.schema.entries()) {
      const value = field.initialize(this._source[name], this);
      if (typeof value !== "function") {
        // Assignment, so that a field which collides with a getter throws.
        Object.assign(this, { [name]: value });
      } else Object.defineProperty(this, name, { get: () => value(), set() {}, configurable: true });
    }
  }

  reset(): void {
    this._initialize();
  }

  validate({ changes, strict = true }: { changes?: Data; strict?: boolean } & Data = {}): boolean {
    const source = this._source;
    const checked = changes ? this.cleanChanges(changes) : source;
    const problems = this.schema.problems(checked, "", { source, partial: Boolean(changes) });
    if (!problems.length) {
      classOf(this).validateJoint(changes ? asData(applyUpdate(source, checked)) : source);
      return true;
    }
    const error = new DataModelValidationError(this.constructor.name, problems);
    if (strict) throw error;
    console.warn(error.message);
    return false;
  }

  /** An update, expanded, migrated and cleaned. */
  cleanChanges(changes: object, { recursive = true }: SourceUpdateOptions = {}): Data {
    let update = classOf(this).migrateDataSafe(expandObject(changes));
    if (!recursive) {
      const replaced = readChanges(update).map((c) => spell({ ...c, kind: c.kind === "merge" ? "replace" : c.kind }));
      update = Object.assign({}, ...replaced);
    }
    return asData(this.schema.cleanUpdate(update, this._source, { source: this._source }));
  }

  /** Changes the source locally and returns the difference. Throws on invalid data. */
  updateSource(changes: object = {}, options: SourceUpdateOptions = {}): Data {
    const cleaned = this.cleanChanges(changes, options);
    const problems = this.schema.problems(cleaned, "", { source: this._source, partial: true });
    if (problems.length) throw new DataModelValidationError(this.constructor.name, problems);
    const diff = options.diff === false ? cleaned : diffObject(this._source, cleaned);
    if (isEmpty(diff)) return diff;
    classOf(this).validateJoint(asData(applyUpdate(this._source, diff)));
    if (!options.dryRun) {
      commitChanges(this._source, diff);
      this._initialize();
    }
    return diff;
  }

  toObject(source = true): Data {
    return source ? deepClone(this._source) : asData(this.schema.toObject(this));
  }

  toJSON(): Data {
    return this.toObject();
  }

  clone(changes: object = {}, options: ModelOptions = {}): this {
    const source = applyUpdate(this.toObject(), expandObject(changes));
    return Reflect.construct(this.constructor, [source, { parent: this.parent, ...options }]);
  }
}

/** Applies an update in place, since a source is shared with the parent's. */
export function commitChanges(source: Data, changes: Data): void {
  const next = asData(applyUpdate(source, changes));
  for (const entry of Object.entries(changes)) {
    const { key, kind } = readChange(...entry);
    if (kind === "delete") Reflect.deleteProperty(source, key);
    else source[key] = next[key];
  }
}

// TypeScript types `constructor` as a bare Function.
const classOf = (model: DataModel): typeof DataModel => model.constructor as typeof DataModel;

/** The model of a document's `system`. Its document calls the preparation and life-cycle methods. */
export class TypeDataModel extends DataModel {
  protected static override schemaName = "system";

  prepareBaseData(): void {}

  prepareDerivedData(): void {}

  async _preCreate(_data: Data, _options: Data, _user: object): Promise<unknown> {
    return undefined;
  }

  async _preUpdate(_changes: Data, _options: Data, _user: object): Promise<unknown> {
    return undefined;
  }

  async _preDelete(_options: Data, _user: object): Promise<unknown> {
    return undefined;
  }

  _onCreate(_data: Data, _options: Data, _userId: string): void {}

  _onUpdate(_changes: Data, _options: Data, _userId: string): void {}

  _onDelete(_options: Data, _userId: string): void {}
}
