/** Data models and their fields. Free of the DOM, so that tools can run the system's models in Node. */
import { ArrayField, ObjectField, SchemaField, SetField, TypedObjectField } from "./fields/containers.ts";
import {
  BooleanField,
  DocumentUUIDField,
  FilePathField,
  HTMLField,
  NumberField,
  StringField,
} from "./fields/scalars.ts";

export { DataModel } from "./model.ts";
export { TypeDataModel } from "./type-model.ts";

export const fields = {
  ArrayField,
  BooleanField,
  DocumentUUIDField,
  FilePathField,
  HTMLField,
  NumberField,
  ObjectField,
  SchemaField,
  SetField,
  StringField,
  TypedObjectField,
};
