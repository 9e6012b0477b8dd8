import { schemaOf } from "./fields";
import type { Shape } from "./fields";

type Parent = foundry.abstract.Document.Any;
type Base = foundry.abstract.TypeDataModel<Record<never, never>, Parent>;

export type ModelClass<Data> = Pick<
  typeof foundry.abstract.TypeDataModel,
  keyof typeof foundry.abstract.TypeDataModel
> &
  (new (...args: never[]) => Base & Data);

/** A data model whose instances have the type that its schema was checked against. */
export function model<Data>(shape: () => Shape<Data>): ModelClass<Data> {
  class Model extends foundry.abstract.TypeDataModel<Record<never, never>, Parent> {
    static override defineSchema(): foundry.data.fields.DataSchema {
      return schemaOf(shape());
    }
  }
  // Foundry adds the schema's fields to each instance, which the class cannot declare for a generic `Data`.
  return Model as unknown as ModelClass<Data>;
}

/** A model's values as stored, before Active Effects. Not a copy: read it only. */
export const stored = <Data>(system: Base & Data): Data =>
  // The types know `_source` only through a schema type, which `model` replaces with `Data`.
  system._source as Data;
