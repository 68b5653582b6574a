import { COUNT, type Range } from "../common/changes.ts";
import type { Play } from "../common/play.ts";
import { Refusal, say, type Text } from "../common/text.ts";
import type { Doc, Ref } from "../common/world.ts";
import { isBrokenOrSlain } from "../crossovers/combatants.ts";
import { SUITS, type Suit } from "./cards.ts";
import { ON_MARKED } from "./condition-triggers.ts";
import { hasEffect, type HeldEffect } from "./effects.ts";

export const ADVENTURER = "adventurer";
export const DENIZEN = "denizen";
export const [MAX_RESOLVE, MAX_LORE] = [4, 4];

export const CONDITIONS = ["stressed", "staggered", "injured", "deathsDoor", "dead"] as const;
export type Condition = (typeof CONDITIONS)[number];

export type Attributes = Record<Suit, number>;

/** An entry's `id` is her guild-mate's UUID. */
export type Bond = Ref & { id: string; kind: string; charged: boolean };

/** Favor (a plus) or disfavor that lasts. With no `suits` it reaches every test, and with no `length` it has no end. */
export type Sway = {
  id: string;
  value: number;
  suits: Suit[];
  /** What someone typed, or else the language key that names it. */
  source: string;
  key: string;
  start: number;
  length: number;
};

/** What adventurers and denizens have in common. */
export type Person = { attributes: Attributes; effects: HeldEffect[]; modifiers: Sway[] };

export type Adventurer = Person & {
  kith: string;
  kin: string;
  motifs: string[];
  resolve: { value: number };
  lore: { value: number };
  bonds: Bond[];
  gold: number;
  xp: number;
  /** Part of a point, left over from halved XP. */
  spareXp?: number;
  quest: string;
  /** The id of the spell that she is keeping up, or blank. */
  concentration: string;
  conditions: Record<Condition, boolean>;
};

export type Pool = { value: number; max: number };

/** `lord` is a dungeon lord. */
export const RANKS = ["", "elite", "lord"] as const;

export type Denizen = Person & {
  health: Pool;
  defense: Pool;
  /** What Banter must beat. */
  morale: number;
  /** Foes of one kind count once towards the GM's hand. Blank goes by its name. */
  kind: string;
  large: boolean;
  rank: (typeof RANKS)[number];
  likes: string;
  hates: string;
  /** Above 0, it comes as a noisy crowd of this many and `[value]` more. */
  crowd: number;
};

export function adventurerOf(doc: Doc | undefined): Adventurer | undefined {
  return doc?.type === ADVENTURER ? (doc.system as Adventurer) : undefined;
}

export function denizenOf(doc: Doc | undefined): Denizen | undefined {
  return doc?.type === DENIZEN ? (doc.system as Denizen) : undefined;
}

export function personOf(doc: Doc | undefined): Person | undefined {
  return adventurerOf(doc) ?? denizenOf(doc);
}

export function requireAdventurer(play: Play, uuid: string): { doc: Doc; adventurer: Adventurer } {
  const doc = play.require(uuid);
  const adventurer = adventurerOf(doc);
  if (!adventurer) throw new Refusal("PRIMROSE.Adventurer.Refused.NotOne", { name: doc.name });
  return { doc, adventurer };
}

/** The suit of her best attribute. */
export function pathOf({ attributes }: Pick<Person, "attributes">): Suit {
  return SUITS.reduce((best, suit) => (attributes[suit] > attributes[best] ? suit : best));
}

/** At Death's Door or past it, or fallen by the rules of another game. */
export function isDown(doc: Doc): boolean {
  const conditions = adventurerOf(doc)?.conditions;
  return conditions
    ? conditions.deathsDoor || conditions.dead
    : denizenOf(doc)?.health.value === 0 || isBrokenOrSlain(doc);
}

/** An adventurer or a denizen. */
export function requirePerson(play: Play, uuid: string): Doc {
  const doc = play.require(uuid);
  if (!personOf(doc)) throw new Refusal("PRIMROSE.Adventurer.Refused.NotOne", { name: doc.name });
  return doc;
}

/** One who is in a state to act. */
export function requireAble(play: Play, uuid: string): Doc {
  const doc = requirePerson(play, uuid);
  if (isDown(doc)) throw new Refusal("PRIMROSE.Adventurer.Refused.Down", { name: doc.name });
  if (hasEffect(doc, "knockout")) throw new Refusal("PRIMROSE.Adventurer.Refused.KnockedOut", { name: doc.name });
  return doc;
}

export function conditionName(condition: Condition): Text {
  return say(`PRIMROSE.Adventurer.Condition.${condition}`);
}

/** Returns whether it changed. */
export function setCondition(play: Play, who: Ref, condition: Condition, value: boolean): boolean {
  if (!play.draft.apply({ op: "set", uuid: who.uuid, path: `conditions.${condition}`, value })) return false;
  const key = value ? "PRIMROSE.Adventurer.Note.Marked" : "PRIMROSE.Adventurer.Note.Cleared";
  play.note(say(key, { name: who.name, condition: conditionName(condition) }), who);
  if (value) for (const trigger of ON_MARKED) trigger(play, who, condition);
  return true;
}

/** Returns how much it really changed. */
export function shiftPoints(play: Play, who: Ref, what: "resolve" | "lore", by: number): number {
  const shifted = play.draft.add({ uuid: who.uuid, path: `${what}.value`, by });
  const left = adventurerOf(play.draft.read(who.uuid))?.[what].value ?? 0;
  const values = { name: who.name, amount: Math.abs(shifted), what: say(`PRIMROSE.Field.${what}`), left };
  if (shifted)
    play.note(say(shifted > 0 ? "PRIMROSE.Adventurer.Note.Regains" : "PRIMROSE.Adventurer.Note.Spends", values), who);
  return shifted;
}

export function spendResolve(play: Play, who: Ref): void {
  if (!shiftPoints(play, who, "resolve", -1))
    throw new Refusal("PRIMROSE.Adventurer.Refused.NoResolve", { name: who.name });
}

export function rangeOf(doc: Doc, path: string): Range {
  const denizen = denizenOf(doc);
  const most: Partial<Record<string, number>> = {
    "resolve.value": MAX_RESOLVE,
    "lore.value": MAX_LORE,
    "health.value": denizen?.health.max,
    "defense.value": denizen?.defense.max,
  };
  return { min: 0, max: most[path] ?? COUNT.max };
}
