import { touchedBy, type Change, type Entry } from "../rules/common/changes.ts";
import { equal, valueAt } from "../rules/common/json.ts";
import type { Play } from "../rules/common/play.ts";
import { Refusal, say, type Phrase } from "../rules/common/text.ts";
import type { Doc, ItemData } from "../rules/common/world.ts";
import type { Step } from "./records.ts";

function inverseOf(change: Change, now: number): Change {
  switch (change.op) {
    case "add":
      return { ...change, by: -change.by };
    case "set":
      return { ...change, value: change.was ?? null, was: change.value };
    case "addEntry":
      return { ...change, op: "removeEntry" };
    case "removeEntry":
      return { ...change, op: "addEntry" };
    case "createItem":
      return { ...change, op: "deleteItem" };
    case "deleteItem":
      return { ...change, op: "createItem" };
    case "moveItem":
      return { ...change, uuid: change.to, to: change.uuid };
    case "createActor":
      return { ...change, op: "deleteActor" };
    case "deleteActor":
      return { ...change, op: "createActor" };
    case "setClock":
      return { op: "setClock", from: now, to: now - (change.to - change.from) };
  }
}

function sameItem(a: ItemData, b: ItemData): boolean {
  return a.name === b.name && equal(a.system, b.system);
}

/** Whether the inverse would wipe out something that was done since. */
function losesLaterEdit(doc: Doc, inverse: Change): boolean {
  const within = "path" in inverse && inverse.within;
  const fields = within ? (doc.items.find(({ _id }) => _id === within.id)?.system ?? {}) : doc.system;
  if (inverse.op === "set") return !equal(valueAt(fields, inverse.path), inverse.was);
  if (inverse.op === "removeEntry") {
    const entries = (valueAt(fields, inverse.path) ?? []) as Entry[];
    // Storage may have added fields of its own to the entry.
    return entries.some((entry) => entry.id === inverse.entry.id && !equal(entry, { ...entry, ...inverse.entry }));
  }
  if (inverse.op === "deleteItem") {
    return doc.items.some((item) => item._id === inverse.item._id && !sameItem(item, inverse.item));
  }
  if (inverse.op !== "deleteActor") return false;
  const { name, system, items } = inverse.actor;
  const isAsMade = (item: ItemData): boolean => items.some((made) => made._id === item._id && sameItem(made, item));
  return doc.name !== name || !equal(doc.system, system) || !doc.items.every(isAsMade);
}

function subjectOf(change: Change): Phrase | string {
  if ("item" in change) return change.item.name;
  if ("path" in change && change.within) return change.within.name;
  if ("path" in change) return say(`PRIMROSE.Field.${change.path.split(".")[0] ?? ""}`);
  return say("PRIMROSE.Field.sheet");
}

function applyInverse(play: Play, inverse: Change): void {
  const doc = "uuid" in inverse ? play.draft.read(inverse.uuid) : undefined;
  const misfit = (key: string): Refusal => new Refusal(key, { name: doc?.name ?? "", what: subjectOf(inverse) });
  if (doc && losesLaterEdit(doc, inverse)) throw misfit("PRIMROSE.Refused.UndoEdited");

  const applied = play.draft.apply(inverse);
  if (inverse.op === "add" && (applied?.op !== "add" || applied.by !== inverse.by)) {
    throw misfit("PRIMROSE.Refused.UndoOutOfRange");
  }
  if (!applied && ["removeEntry", "deleteItem", "moveItem"].includes(inverse.op)) {
    throw misfit("PRIMROSE.Refused.UndoMissing");
  }
}

/** Applies the inverse of these steps, which come newest first, or refuses and names what no longer fits. */
export function takeBack(play: Play, steps: readonly Step[]): void {
  const gone = new Set<string>();
  for (const step of steps) {
    for (const change of step.changes.toReversed()) {
      const missing = touchedBy(change).find((uuid) => !play.draft.read(uuid));
      if (missing === undefined) applyInverse(play, inverseOf(change, play.draft.time));
      else gone.add(step.touches.find(({ uuid }) => uuid === missing)?.name ?? missing);
    }
  }
  for (const name of gone) play.note(say("PRIMROSE.Note.Gone", { name }));
}
