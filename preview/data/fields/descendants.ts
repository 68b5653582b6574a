import type { DataField } from "./base.ts";
import { ArrayField, SchemaField, TypedObjectField, type Schema } from "./containers.ts";

/** Every field of a schema, at any depth, with its path. As in a manifest, an element of a list or a map is `*`. */
export function descendants(schema: Schema, prefix = ""): [path: string, field: DataField][] {
  return Object.entries(schema).flatMap(([name, field]) => [
    [prefix + name, field],
    ...descendants(childrenOf(field), `${prefix}${name}.`),
  ]);
}

function childrenOf(field: DataField): Schema {
  if (field instanceof SchemaField) return field.fields;
  return field instanceof ArrayField || field instanceof TypedObjectField ? { "*": field.element } : {};
}
