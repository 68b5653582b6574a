import type { FieldChange, Settable } from "./changes.ts";
import type { Play } from "./play.ts";
import { Refusal } from "./text.ts";
import type { Doc, ItemData, Ref } from "./world.ts";

/** One of her Items, with its data read as what it is. */
export type Held<Rules> = ItemData & { system: Rules };

export function itemsOfType<Rules>({ items }: Pick<Doc, "items">, ...types: string[]): Held<Rules>[] {
  return items.filter(({ type }) => types.includes(type)) as Held<Rules>[];
}

export function requireAmong<Item extends ItemData>(items: readonly Item[], id: string, owner: Ref): Item {
  const item = items.find(({ _id }) => _id === id);
  if (!item) throw new Refusal("PRIMROSE.Refused.NoSuchItem", { name: owner.name });
  return item;
}

/** Aims a change at one of her Items. */
export function withinItem({ uuid }: Ref, { _id, name }: ItemData): Pick<FieldChange, "uuid" | "within"> {
  return { uuid, within: { id: _id, name } };
}

/** Returns how much it really changed. */
export function addToItem(play: Play, owner: Ref, item: ItemData, path: string, by: number): number {
  return play.draft.add({ ...withinItem(owner, item), path, by });
}

/** Returns whether it made a difference. */
export function setOnItem(play: Play, owner: Ref, item: ItemData, path: string, value: Settable): boolean {
  return !!play.draft.apply({ op: "set", ...withinItem(owner, item), path, value });
}
