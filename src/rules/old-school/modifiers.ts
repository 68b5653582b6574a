import * as v from "valibot";
import { MAX_SPAN, spanInWords } from "../common/clock.ts";
import { afflictionName, isInForce, putTimed } from "../common/hazards.ts";
import { line, wholeNumber } from "../common/input.ts";
import type { Modifier } from "../common/parts.ts";
import type { Play } from "../common/play.ts";
import { say, signed } from "../common/text.ts";
import type { Doc, Ref } from "../common/world.ts";
import type { Ability } from "./abilities.ts";

/** `all` reaches every roll that she makes, damage included, but not her armour class. */
export const REACHES = ["all", "attack", "damage", "save", "check", "armour"] as const;
export type Reach = (typeof REACHES)[number];

export const MAX_MODIFIER = 20;

/** A plus is always in her favour. It is read against the world clock, so nothing has to end it. */
export type TimedModifier = {
  id: string;
  value: number;
  applies: Reach;
  /** With any, it reaches only the rolls that test one of these. */
  abilities?: Ability[];
  /** What someone typed, or else the language key that names it. */
  source: string;
  key: string;
  start: number;
  /** In seconds. With 0 it lasts until it is removed. */
  length: number;
};

export type NewModifier = Pick<TimedModifier, "value" | "applies" | "length"> & Partial<TimedModifier>;

/** What any roll may be given by hand. */
export const typedModifier = {
  modifier: v.optional(wholeNumber(-MAX_MODIFIER, MAX_MODIFIER), 0),
  reason: v.optional(line, ""),
};

export const modifierTerms = v.object({
  value: wholeNumber(-MAX_MODIFIER, MAX_MODIFIER),
  applies: v.picklist(REACHES),
  length: wholeNumber(0, MAX_SPAN),
});

export function typed({ modifier, reason }: { modifier: number; reason: string }): Modifier {
  return { value: modifier, source: reason || say("PRIMROSE.Modifier.Typed") };
}

export function timedModifiersOf({ system }: Pick<Doc, "system">): TimedModifier[] {
  return (system.modifiers ?? []) as TimedModifier[];
}

/** Those that reach this kind of roll now. */
export function inForce(doc: Doc, time: number, roll: Exclude<Reach, "all">, tested?: Ability): Modifier[] {
  return timedModifiersOf(doc)
    .filter(({ abilities = [] }) => !abilities.length || abilities.some((ability) => ability === tested))
    .filter(({ applies }) => applies === roll || (applies === "all" && roll !== "armour"))
    .filter((modifier) => isInForce(modifier, time))
    .map((modifier) => ({ value: modifier.value, source: afflictionName(modifier) }));
}

/** Without those that are absent or change nothing. */
export function counted(modifiers: readonly (Modifier | false | undefined)[]): Modifier[] {
  return modifiers.flatMap((modifier) => (modifier && modifier.value ? [modifier] : []));
}

/** Adds it without a word, and clears away those that have ended. */
export function putModifier(play: Play, who: Ref, added: TimedModifier): void {
  const entry = { abilities: [], ...added };
  putTimed(play, who, "modifiers", entry);
}

/** Starts it now unless it says otherwise. */
export function addModifier(play: Play, who: Ref, given: NewModifier): TimedModifier {
  const entry = { id: play.newId(), source: "", key: "", start: play.draft.time, ...given };
  putModifier(play, who, entry);
  const values = {
    name: who.name,
    value: signed(entry.value),
    reach: say(`PRIMROSE.Timed.Reach.${entry.applies}`),
    source: afflictionName(entry),
    span: spanInWords(entry.length),
  };
  play.note(say(entry.length ? "PRIMROSE.Timed.Note.For" : "PRIMROSE.Timed.Note.Until", values), who);
  return entry;
}
