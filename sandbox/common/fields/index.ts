/** `foundry.data.fields` */

export { DataField } from "./base";
export { ArrayField, ObjectField, SchemaField, SetField, TypedObjectField } from "./containers";
export {
  AnyField,
  BooleanField,
  DocumentIdField,
  DocumentUUIDField,
  FilePathField,
  HTMLField,
  JSONField,
  NumberField,
  StringField,
} from "./scalars";
