/**
 * How an update meets stored data: objects merge, arrays are replaced whole, `-=key` deletes and `==key` replaces.
 * The preview uses this spelling throughout. On version 14 the client translates `_del` and `_replace` to it.
 */
import { deepClone, deepEqual, isEmpty, isPlain, type Plain } from "./objects.ts";

export const DELETE = "-=";
export const REPLACE = "==";

/** Changes `target` in place, and returns it. */
export function applyChanges(target: Plain, changes: Plain): Plain {
  for (const [key, value] of Object.entries(changes)) {
    if (key === "__proto__" || key.slice(2) === "__proto__") throw new Error(`"${key}" is not a valid key`);
    if (key.startsWith(DELETE)) {
      if (value !== null) throw new Error(`The value of the deletion key "${key}" must be null`);
      Reflect.deleteProperty(target, key.slice(DELETE.length));
    } else if (key.startsWith(REPLACE)) {
      target[key.slice(REPLACE.length)] = deepClone(value);
    } else if (isPlain(value)) {
      const present = target[key];
      target[key] = applyChanges(isPlain(present) ? present : {}, value);
    } else if (value !== undefined) {
      target[key] = deepClone(value);
    }
  }
  return target;
}

/**
 * The part of `changes` that made a difference between `before` and `after`, with the cleaned values of `after`.
 * Only this much travels, so two clients can write different keys of one object without harm.
 */
export function effectiveChanges(changes: Plain, before: Plain, after: Plain): Plain {
  const effective: Plain = {};
  for (const [key, change] of Object.entries(changes)) {
    const name = key.startsWith(DELETE) || key.startsWith(REPLACE) ? key.slice(2) : key;
    const [was, is] = [before[name], after[name]];
    if (key.startsWith(DELETE)) {
      if (is !== undefined) throw new Error(`"${name}" is a field of the schema, and cannot be deleted`);
      if (was !== undefined) effective[key] = null;
    } else if (key === name && isPlain(change) && isPlain(was) && isPlain(is)) {
      const inner = effectiveChanges(change, was, is);
      if (!isEmpty(inner)) effective[key] = inner;
    } else if (is !== undefined && !deepEqual(was, is)) {
      effective[key] = deepClone(is);
    }
  }
  return effective;
}
