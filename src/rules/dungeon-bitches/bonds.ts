import { countOn, type Tally } from "../common/changes.ts";
import type { Note } from "../common/parts.ts";
import type { Play } from "../common/play.ts";
import { Refusal, say, type Text } from "../common/text.ts";
import { refTo, type Doc, type Ref } from "../common/world.ts";
import { BITCH, NPC, refuseIfBroken } from "./character.ts";

/** Bonds are kept by whoever holds them. They may be held on any actor at all. */
export function holdsBonds(doc: Doc | undefined): doc is Doc {
  return doc?.type === BITCH || doc?.type === NPC;
}

export function bondsOf(doc: Doc | undefined): Tally[] {
  return holdsBonds(doc) ? (doc.system.bonds as Tally[]) : [];
}

export function bondsOn(holder: Doc | undefined, uuid: string): number {
  return countOn(bondsOf(holder), uuid);
}

export function bondCount(count: number): Text {
  return count === 1 ? say("PRIMROSE.Bond.One") : say("PRIMROSE.Bond.Many", { count });
}

/** What each note of a gain or loss stands for. */
const shifts = new WeakMap<Note, { on: string; by: number }>();

/** Gains on the same person that come together make one line, and so do losses. */
function noteShift({ notes }: Play, holder: Ref, on: Ref, shifted: number): void {
  const earlier = notes.slice(notes.findLastIndex((note) => !shifts.has(note)) + 1).find((note) => {
    const shift = shifts.get(note);
    return note.about === holder.uuid && shift?.on === on.uuid && shift.by * shifted > 0;
  });
  const by = shifted + ((earlier && shifts.get(earlier)?.by) ?? 0);
  const values = { name: holder.name, other: on.name, bonds: bondCount(Math.abs(by)) };
  const text = say(by > 0 ? "PRIMROSE.Note.BondGained" : "PRIMROSE.Note.BondLost", values);
  const note = { text, about: holder.uuid };
  shifts.set(note, { on: on.uuid, by });
  if (earlier) notes[notes.indexOf(earlier)] = note;
  else notes.push(note);
}

/** Returns how many were really gained, or lost if negative. */
export function shiftBonds(play: Play, holder: Ref, on: Ref, by: number): number {
  const doc = play.find(holder);
  if (!holdsBonds(doc) || holder.uuid === on.uuid) return 0;
  const other = by > 0 ? play.find(on) : (play.draft.read(on.uuid) ?? on);
  if (!other) return 0;
  const shifted = play.draft.add({ uuid: doc.uuid, path: "bonds", on: refTo(other), by });
  if (shifted) noteShift(play, doc, other, shifted);
  return shifted;
}

export function spendBonds(play: Play, holder: Ref, on: Ref, count: number, use: Text): void {
  const doc = play.require(holder.uuid);
  refuseIfBroken(doc);
  const values = { name: doc.name, other: on.name, bonds: bondCount(count), held: bondsOn(doc, on.uuid), use };
  if (values.held < count) throw new Refusal("PRIMROSE.Refused.TooFewBonds", values);
  play.draft.add({ uuid: doc.uuid, path: "bonds", on: refTo(on), by: -count });
  play.note(say("PRIMROSE.Note.BondSpent", values), doc);
}
