// Foundry's fields, each tagged with the type that it holds, so that the compiler checks a schema against the rules.
import { MAX_COUNT } from "../rules";

const { fields } = foundry.data;

export interface Field<Value> {
  /** Never set: it is there for the compiler. */
  readonly holds?: (value: Value) => Value;
  readonly field: foundry.data.fields.DataField.Any;
}

export type Shape<Data> = { [Key in keyof Data]-?: Field<Data[Key]> };

export const schemaOf = <Data>(shape: Shape<Data>): foundry.data.fields.DataSchema =>
  Object.fromEntries(Object.entries<Pick<Field<unknown>, "field">>(shape).map(([key, { field }]) => [key, field]));

export const integerField = (min = 0, max = MAX_COUNT, initial = Math.max(0, min)): Field<number> => ({
  field: new fields.NumberField({ required: true, nullable: false, integer: true, min, max, initial }),
});

export const decimalField = (): Field<number> => ({
  field: new fields.NumberField({ required: true, nullable: false, min: 0, max: MAX_COUNT, initial: 0 }),
});

export const nullableIntegerField = (): Field<number | null> => ({
  field: new fields.NumberField({ required: true, nullable: true, integer: true, initial: null }),
});

export const booleanField = (): Field<boolean> => ({ field: new fields.BooleanField() });

export const stringField = (): Field<string> => ({
  field: new fields.StringField({ required: true, blank: true, initial: "" }),
});

/** Stores nothing until it is given a value, so that data without it keeps its shape. */
export const optionalStringField = (): Field<string | undefined> => ({
  field: new fields.StringField({ required: false, blank: true }),
});

/** List it under `htmlFields` in the manifest, or the server stores it unsanitised. */
export const htmlField = (): Field<string> => ({ field: new fields.HTMLField() });

export const choiceField = <Option extends string>(
  options: readonly Option[],
  initial = options[0],
): Field<Option> => ({
  field: new fields.StringField({ required: true, blank: false, choices: [...options], initial }),
});

export const blankableChoiceField = <Option extends string>(options: readonly Option[]): Field<Option | ""> => ({
  field: new fields.StringField({ required: true, blank: true, choices: [...options], initial: "" }),
});

export const arrayField = <Value>({ field }: Field<Value>, initial: Value[] = []): Field<Value[]> => ({
  field: new fields.ArrayField(field, { initial: () => [...initial] }),
});

export const schemaField = <Data>(shape: Shape<Data>): Field<Data> => ({
  field: new fields.SchemaField(schemaOf(shape)),
});

export const nullableSchemaField = <Data>(shape: Shape<Data>): Field<Data | null> => ({
  field: new fields.SchemaField(schemaOf(shape), { required: true, nullable: true, initial: null }),
});

export const recordField = <Value>(
  { field }: Field<Value>,
  initial: Record<string, Value> = {},
): Field<Record<string, Value>> => ({
  field: new fields.TypedObjectField(field, { initial: () => ({ ...initial }) }),
});

/** An object stored as it is, for data whose shape varies and that only commands write. */
export const objectField = <Data extends object>(): Field<Data> => ({ field: new fields.ObjectField() });

export const optionalObjectField = <Data extends object>(): Field<Data | undefined> => ({
  field: new fields.ObjectField({ required: false }),
});

/** Foundry cannot patch an array, so an update writes the outermost one on a path whole. */
export const writablePath = (path: string): string => path.replace(/\.\d+(\..*)?$/, "");
