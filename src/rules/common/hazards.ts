import type { Cause, Check } from "./intents.ts";
import type { Modifier } from "./parts.ts";
import type { Play } from "./play.ts";
import type { Rulebook } from "./rulebook.ts";
import { Refusal, say, type Text } from "./text.ts";
import type { Doc, Ref, World } from "./world.ts";

/** What a place may do to a character beyond an amount, in terms that every game can answer. */

/** A state that is read against the world clock. It may start in the future. */
export type Affliction = {
  id: string;
  /** The language key that names it, by which rules know it too. */
  key: string;
  /** A name to show in place of the key's, or blank. */
  source: string;
  /** Added to all her rolls, in d20 terms. With 0 it is a plain state. */
  value: number;
  start: number;
  /** In seconds. With 0 it lasts until it is lifted. */
  length: number;
};

type Span = Pick<Affliction, "start" | "length">;

export function hasEnded({ start, length }: Span, time: number): boolean {
  return length > 0 && time >= start + length;
}

export function isInForce(span: Span, time: number): boolean {
  return time >= span.start && !hasEnded(span, time);
}

export function afflictionName({ source, key }: Pick<Affliction, "source" | "key">): Text {
  return source || say(key || "PRIMROSE.Modifier.Lasting");
}

/** Adds it to the list that she keeps at `path`, and clears away those that have ended. */
export function putTimed(play: Play, { uuid }: Ref, path: string, entry: Affliction): void {
  const { draft } = play;
  for (const old of (play.require(uuid).system[path] ?? []) as Affliction[]) {
    if (hasEnded(old, draft.time)) draft.apply({ op: "removeEntry", uuid, path, entry: old });
  }
  draft.apply({ op: "addEntry", uuid, path, entry });
}

export type FacedCheck = { passed: boolean; face: number };

/** `rule` says how a game that has no Strength comes by one. */
export type Strength = { score: number; modifiers: Modifier[]; rule?: Text };

export interface Mortal {
  /** Dead, or otherwise out of play for good. */
  isDead(doc: Doc): boolean;
  /** Alive, but in no state to act. */
  isHelpless?(doc: Doc): boolean;
  isUndead(doc: Doc): boolean;
  /** Whether this cause cannot harm her at all. If so, the card says why. */
  shrugsOff?(play: Play, doc: Doc, cause: Cause): boolean;
  /** Her Hurt or conditions, in her own game's words. */
  vitals(doc: Doc): Text[];
  /** Whether a day's rest has anything to mend. */
  needsRest(doc: Doc): boolean;
  /** Her Strength on a d20, and what shifts it now. */
  strength(doc: Doc, time: number): Strength;
  /** For someone whose checks roll a d20. */
  facedCheck?(play: Play, doc: Doc, check: Check): Promise<FacedCheck>;
  afflictions(doc: Doc): Affliction[];
  afflict(play: Play, doc: Doc, affliction: Affliction): void;
  /** What a modifier to a d20 comes to for her, if she rolls none. */
  tellModifier?(value: number): Text;
  lift(play: Play, doc: Doc, id: string): void;
  die(play: Play, doc: Doc, what: Text): void;
}

/** Enough to read the world by. A sheet has one in the ledger's context, and a rule gets one from `viewOf`. */
export type View = { world: World; rulebook: Rulebook };

export function viewOf({ draft, rulebook }: Play): View {
  return { world: draft, rulebook };
}

export function mortalOf({ rulebook }: Pick<View, "rulebook">, { type }: Doc): Mortal | undefined {
  return rulebook.kinds[type]?.mortal;
}

/** Those with this key that have not ended, whether or not they have begun. */
export function afflictionsOf(view: View, who: Ref, key: string): Affliction[] {
  const doc = view.world.read(who.uuid);
  const all = (doc && mortalOf(view, doc)?.afflictions(doc)) ?? [];
  return all.filter((each) => each.key === key && !hasEnded(each, view.world.time));
}

export function suffers(view: View, who: Ref, key: string): boolean {
  return afflictionsOf(view, who, key).some(({ start }) => start <= view.world.time);
}

export const COMA = "PRIMROSE.Affliction.coma";

/** For whatever she does of her own will. A save is not that. */
export function refuseInComa(play: Play, doc: Doc): Doc {
  if (suffers(viewOf(play), doc, COMA)) throw new Refusal("PRIMROSE.Refused.Coma", { name: doc.name });
  return doc;
}

function sufferer(play: Play, who: Ref): { doc: Doc; mortal: Mortal } | undefined {
  const doc = play.find(who);
  const mortal = doc && mortalOf(play, doc);
  if (doc && !mortal) play.note(say("PRIMROSE.Note.Unaffected", { name: doc.name }));
  return mortal && { doc, mortal };
}

/** It starts now unless it says otherwise. `what` tells of it on the card. Returns whether she could take it. */
export function afflict(
  play: Play,
  who: Ref,
  given: Pick<Affliction, "key" | "length"> & Partial<Affliction>,
  what?: Text,
): boolean {
  const to = sufferer(play, who);
  to?.mortal.afflict(play, to.doc, { id: play.newId(), source: "", value: 0, start: play.draft.time, ...given });
  if (to && what) play.note(what, to.doc);
  const converted = what && given.value && to?.mortal.tellModifier?.(given.value);
  if (converted) play.note(converted, who);
  return !!to;
}

/** Ends all that she has of this key. */
export function lift(play: Play, who: Ref, key: string): void {
  const doc = play.draft.read(who.uuid);
  const mortal = doc && mortalOf(play, doc);
  if (!mortal) return;
  for (const each of mortal.afflictions(doc)) if (each.key === key) mortal.lift(play, doc, each.id);
}

/** Death that is no damage, and that nothing scales. */
export function die(play: Play, who: Ref, what: Text): void {
  const to = sufferer(play, who);
  to?.mortal.die(play, to.doc, what);
}
