import { clamp } from "../../common/numbers.ts";
import { refTo, type Doc, type Ref } from "../../common/world.ts";
import { BITCH, characterOf, thresholdsOf } from "../character.ts";
import { lastingOf } from "../lasting.ts";
import { holdersOf, pairsFor, SEX_MOVES } from "./moves.ts";

export type TermKind = "confess" | "token" | "heal" | "price" | "transfer";

/** One choice that a move offers. Its value is 0 or 1 for no or yes, or else an amount of Hurt. */
export type Term = {
  id: string;
  kind: TermKind;
  who: Ref;
  other: Ref;
  /** UUIDs of those who may set it. */
  setBy: string[];
  /** Below 0, a transfer runs from `other` to `who`. */
  min: number;
  max: number;
  value: number;
};

/** By term id. A term that is left out is 0. */
export type Chosen = Record<string, number>;

const JOINT: TermKind[] = ["confess", "transfer"];

export function termId(kind: TermKind, who: Ref, other: Ref = who): string {
  return `${kind} ${who.uuid} ${other.uuid}`;
}

/** Everyone's Hurt as the terms so far would leave it. */
class Tracks {
  readonly #shifts = new Map<Doc, number>();

  hurt(doc: Doc): number {
    return (characterOf(doc)?.hurt.value ?? 0) + (this.#shifts.get(doc) ?? 0);
  }

  /** She may take enough to Break her, and no more. */
  room(doc: Doc): number {
    return Math.max(0, thresholdsOf(doc).broken - this.hurt(doc));
  }

  /** Someone whom an earlier term Breaks is out of play, and has nothing to give. */
  movable(giver: Doc, taker: Doc): number {
    return this.room(giver) ? Math.min(this.hurt(giver), this.room(taker)) : 0;
  }

  shift(doc: Doc, by: number): void {
    this.#shifts.set(doc, (this.#shifts.get(doc) ?? 0) + by);
  }
}

/** The choices that these people's moves offer, in the order that they apply, each held to what is possible by then. */
export function termsOf(people: readonly Doc[], chosen: Chosen): Term[] {
  const terms: Term[] = [];
  const tracks = new Tracks();
  const isOffered = (kind: TermKind, who: Doc, other: Doc): boolean =>
    terms.some(({ id }) => id === termId(kind, who, other));
  const offer = (kind: TermKind, who: Doc, other: Doc, max: number, min = 0): number => {
    const id = termId(kind, who, other);
    const value = clamp(chosen[id] ?? 0, min, max);
    const setBy = JOINT.includes(kind) ? [who.uuid, other.uuid] : [who.uuid];
    terms.push({ id, kind, who: refTo(who), other: refTo(other), setBy, min, max, value });
    return value;
  };

  for (const [nun, partner] of pairsFor(people, SEX_MOVES.nun)) offer("confess", nun, partner, 1);

  for (const [witch, partner] of pairsFor(people, SEX_MOVES.witch)) {
    if (!lastingOf(witch, "token").some(({ uuid }) => uuid === partner.uuid)) offer("token", witch, partner, 1);
  }

  for (const doll of holdersOf(people, SEX_MOVES.corpseDoll)) {
    tracks.shift(doll, -offer("heal", doll, doll, Math.min(1, tracks.hurt(doll))));
  }

  // Two Banshees, or two Daughters, offer each other the same thing, so they are asked once.
  const offerPrice = (payer: Doc, other: Doc): void => {
    if (payer.type !== BITCH || isOffered("price", payer, other)) return;
    tracks.shift(payer, offer("price", payer, other, tracks.room(payer)));
  };
  for (const [banshee, partner] of pairsFor(people, SEX_MOVES.banshee)) {
    offerPrice(banshee, partner);
    offerPrice(partner, banshee);
  }

  for (const [daughter, partner] of pairsFor(people, SEX_MOVES.daughter)) {
    if (partner.type !== BITCH || isOffered("transfer", partner, daughter)) continue;
    const [most, least] = [tracks.movable(daughter, partner), 0 - tracks.movable(partner, daughter)];
    const given = offer("transfer", daughter, partner, most, least);
    tracks.shift(daughter, -given);
    tracks.shift(partner, given);
  }
  return terms;
}
