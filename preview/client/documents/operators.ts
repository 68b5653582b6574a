/** Version 13 deletes and replaces with `-=key` and `==key`, and version 14 with the values `_del` and `_replace()`. */
import { DELETE, REPLACE } from "../../data/changes.ts";
import { expandObject, flattenObject, isPlain, type Plain } from "../../data/objects.ts";
import { generation } from "../core/session.ts";
import { fail } from "../core/strictness.ts";

export class ForcedDeletion {
  toJSON(): never {
    fail("_del works only as the value of a key in an update, outside any array or _replace()");
  }
}

export class ForcedReplacement {
  readonly value: unknown;

  constructor(value: unknown) {
    this.value = value;
  }

  static create(value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }

  toJSON(): never {
    fail("_replace() works only as the value of a key in an update, outside any array or other _replace()");
  }
}

export const _del = new ForcedDeletion();

/** From the running version's spelling to that of `data/changes.ts`. */
export function encodeChanges(changes: object): Plain {
  const expanded = expandObject(changes);
  if (generation === 13) return expanded;
  const outdated = Object.keys(flattenObject(expanded)).find((path) => /(^|\.)[-=]=/.test(path));
  if (outdated) fail(`The key "${outdated}" is deprecated in Foundry 14: use _del or _replace()`);
  return rewrite(expanded, (key, value) => {
    if (value instanceof ForcedDeletion) return [DELETE + key, null];
    return value instanceof ForcedReplacement ? [REPLACE + key, value.value] : undefined;
  });
}

/** The other way, for what hooks and `_onUpdate` are told. */
export function decodeChanges(changes: Plain): Plain {
  if (generation === 13) return changes;
  return rewrite(changes, (key, value) => {
    if (key.startsWith(DELETE)) return [key.slice(DELETE.length), _del];
    return key.startsWith(REPLACE) ? [key.slice(REPLACE.length), new ForcedReplacement(value)] : undefined;
  });
}

function rewrite(changes: Plain, entryFor: (key: string, value: unknown) => [string, unknown] | undefined): Plain {
  const entries = Object.entries(changes).map(
    ([key, value]) => entryFor(key, value) ?? ([key, isPlain(value) ? rewrite(value, entryFor) : value] as const),
  );
  return Object.fromEntries(entries);
}
