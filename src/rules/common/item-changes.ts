import { applyFieldChange, COUNT, isFieldChange, type Change, type FieldChange } from "./changes.ts";
import type { Doc } from "./world.ts";

/**
 * A step writes whole Items first and their fields afterwards, whatever order its rule worked in.
 * So the changes to one Item are folded together as they come, into a list that reads the same in either order.
 */

/** Copies of one actor have Items of the same id, so the owner counts too. */
function isWithin(change: Change, uuid: string, id: string): change is FieldChange {
  return isFieldChange(change) && change.uuid === uuid && change.within?.id === id;
}

function withEdit(changes: Change[], edit: FieldChange, id: string): Change[] {
  const moved = changes.find((change) => change.op === "moveItem" && change.to === edit.uuid && change.item._id === id);
  const owner = moved?.op === "moveItem" ? moved.uuid : edit.uuid;
  const index = changes.findLastIndex(
    (change) => change.op === "createItem" && change.uuid === owner && change.item._id === id,
  );
  const made = changes[index];
  if (made?.op !== "createItem") return [...changes, edit];
  const system = applyFieldChange(made.item.system, edit, COUNT)?.system ?? made.item.system;
  return changes.with(index, { ...made, item: { ...made.item, system } });
}

export function withChange(changes: Change[], change: Change, before: (uuid: string) => Doc | undefined): Change[] {
  if (isFieldChange(change) && change.within) return withEdit(changes, change, change.within.id);
  if (change.op !== "deleteItem" && change.op !== "moveItem") return [...changes, change];

  const id = change.item._id;
  const edits = changes.filter((earlier) => isWithin(earlier, change.uuid, id));
  const others = changes.filter((earlier) => !isWithin(earlier, change.uuid, id));
  if (change.op === "moveItem") return [...others, change, ...edits.map((edit) => ({ ...edit, uuid: change.to }))];
  const moved = others.find((earlier) => earlier.op === "moveItem" && earlier.item._id === id);
  const owner = moved?.op === "moveItem" ? moved.uuid : change.uuid;
  const untouched = edits.length ? before(owner)?.items.find(({ _id }) => _id === id) : undefined;
  return [...others, { ...change, item: untouched ?? change.item }];
}
