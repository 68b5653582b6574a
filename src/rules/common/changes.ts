import { equal, valueAt, withValueAt, type Json, type JsonObject } from "./json.ts";
import { clamp } from "./numbers.ts";
import type { Doc, ItemData, Ref } from "./world.ts";

export type Entry = JsonObject & { id: string };

/** A count held on a named actor. A list of them has no zeroes and is sorted, so undoing restores it exactly. */
export type Tally = Ref & { count: number };

export type Range = { min: number; max: number };

/** `owner` is the id of the user who will play her. */
export type NewActor = Omit<Doc, "uuid" | "img"> & { id: string; img?: string; owner?: string };

/** A change under the `system` of an actor, or with `within`, of one of her Items. With `on`, `add` counts in a list of tallies. */
export type FieldChange = { uuid: string; path: string; within?: { id: string; name: string } } & (
  | { op: "add"; by: number; on?: Ref }
  | { op: "set"; value: Settable; was?: Settable }
  | { op: "addEntry"; entry: Entry; index?: number }
  | { op: "removeEntry"; entry: Entry; index?: number }
);

/** Objects are left out because storage merges them, and so could not set one. */
export type Settable = Exclude<Json, JsonObject>;

/** The closed list of everything that a step can do to the world. */
export type Change =
  | FieldChange
  | { op: "createItem"; uuid: string; item: ItemData }
  | { op: "deleteItem"; uuid: string; item: ItemData }
  | { op: "moveItem"; uuid: string; to: string; item: ItemData }
  | { op: "createActor"; uuid: string; actor: NewActor }
  | { op: "deleteActor"; uuid: string; actor: NewActor }
  | { op: "setClock"; from: number; to: number };

export const COUNT: Range = { min: 0, max: Infinity };

export function isFieldChange(change: Change): change is FieldChange {
  return "path" in change;
}

export function countOn(tallies: readonly Tally[], uuid: string): number {
  return tallies.find((tally) => tally.uuid === uuid)?.count ?? 0;
}

export function withCount(tallies: readonly Tally[], { uuid, name }: Ref, count: number): Tally[] {
  const others = tallies.filter((tally) => tally.uuid !== uuid);
  return (count > 0 ? [...others, { uuid, name, count }] : others).sort((a, b) => (a.uuid < b.uuid ? -1 : 1));
}

/** What a change leaves behind, and the change as it really went, after caps. */
export type Applied = { system: JsonObject; change: FieldChange };

/** Returns nothing when the change would make no difference. */
export function applyFieldChange(system: JsonObject, change: FieldChange, range: Range): Applied | undefined {
  const current = valueAt(system, change.path);
  // An actor made in this very step has none of storage's defaults yet.
  const [number, tallies, entries] = [(current ?? 0) as number, (current ?? []) as Tally[], (current ?? []) as Entry[]];
  const leave = (value: Json, actual: FieldChange): Applied => ({
    system: withValueAt(system, change.path, value),
    change: actual,
  });

  switch (change.op) {
    case "add": {
      const before = change.on ? countOn(tallies, change.on.uuid) : number;
      // A hand edit may have left the number outside its range, and a change must not drag it the wrong way.
      const after = clamp(before + change.by, Math.min(range.min, before), Math.max(range.max, before));
      if (after === before) return undefined;
      const value = change.on ? withCount(tallies, change.on, after) : after;
      return leave(value, { ...change, by: after - before });
    }
    case "set":
      if (equal(current, change.value)) return undefined;
      return leave(change.value, { ...change, was: (current ?? null) as Settable });
    case "addEntry":
      if (entries.some(({ id }) => id === change.entry.id)) return undefined;
      return leave(entries.toSpliced(change.index ?? entries.length, 0, change.entry), change);
    case "removeEntry": {
      const index = entries.findIndex(({ id }) => id === change.entry.id);
      const entry = entries[index];
      return entry && leave(entries.toSpliced(index, 1), { ...change, entry, index });
    }
  }
}

/** The actors that a change writes to. */
export function touchedBy(change: Change): string[] {
  if (change.op === "setClock") return [];
  return change.op === "moveItem" ? [change.uuid, change.to] : [change.uuid];
}

export function needsGM({ op }: Change): boolean {
  return op === "createActor" || op === "deleteActor" || op === "setClock";
}
