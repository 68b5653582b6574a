import type { Answer, Field } from "./choice.ts";
import { Refusal } from "./text.ts";
import type { World } from "./world.ts";

/** `requires` holds the ids of the fields that must be filled in. */
export type Form = { fields?: Field[]; requires?: string[] };

function checkedValue(world: World, field: Field, given: string | boolean | undefined): string | boolean {
  if (field.type === "checkbox") return typeof given === "boolean" ? given : field.initial;
  const value = typeof given === "string" ? given : "";
  if (field.type === "text") return value;
  if (field.type === "select") {
    if (!value) return field.initial;
    if (field.options.some(({ id }) => id === value)) return value;
  } else {
    if (!value) return value;
    const doc = world.read(value);
    if (doc && !field.except.includes(value) && (field.types?.includes(doc.type) ?? true)) return value;
  }
  throw new Refusal("PRIMROSE.Refused.BadValue", { field: field.label });
}

/** Keeps only what the fields ask for, and refuses what they do not offer. */
export function checkedValues(
  world: World,
  { fields = [], requires = [] }: Form,
  given: Answer["values"],
): Answer["values"] {
  const values: Answer["values"] = {};
  for (const field of fields) {
    values[field.id] = checkedValue(world, field, given[field.id]);
    if (requires.includes(field.id) && !values[field.id]) {
      throw new Refusal("PRIMROSE.Refused.MissingValue", { field: field.label });
    }
  }
  return values;
}
