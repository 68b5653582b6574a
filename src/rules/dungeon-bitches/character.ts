import { COUNT, type Range, type Tally } from "../common/changes.ts";
import type { Affliction } from "../common/hazards.ts";
import type { Play } from "../common/play.ts";
import { Refusal, say, type Text } from "../common/text.ts";
import type { Doc } from "../common/world.ts";
import { hasMove } from "./move.ts";

export const BITCH = "bitch";
export const NPC = "npc";

export const STATS = ["hard", "soft", "subtle", "queer"] as const;
export type Stat = (typeof STATS)[number];
export const STAT_RANGE: Range = { min: -3, max: 3 };

export const DEATHS_DOOR = 4;
export const BREAKING_POINT = DEATHS_DOOR + 1;
/** Endurance moves both thresholds up by one. */
export const MOST_HURT = BREAKING_POINT + 1;
export const TRACK_LENGTH = 5;

/** How far a typed or lasting modifier may go, either way. */
export const MAX_MODIFIER = 10;

export const ADVANCES = [...STATS, "ownMove", "anyMove"] as const;
export type AdvanceKind = (typeof ADVANCES)[number];

/** A bonus for one coming roll. With `from`, someone spent a Bond on it, and she cannot leave it out. */
export type Forward = { id: string; value: number; reason: string; from: string };

/** A blank `stat` means every roll. */
export type LastingModifier = { id: string; value: number; reason: string; stat: Stat | "" };

/** What a place has left on her, with its value in d20 terms. With no `stats` it reaches every roll. */
export type HeldAffliction = Affliction & { stats: Stat[] };

export const LASTING_KINDS = [
  "weapon",
  "graft",
  "puppet",
  "quarry",
  "aura",
  "withdrawn",
  "spell",
  "heldSpell",
  "token",
  "immunity",
  "humanity",
] as const;
export type LastingKind = (typeof LASTING_KINDS)[number];

/** Something that one of her moves has left on her sheet. A kind leaves blank what it has no use for. */
export type Lasting = {
  id: string;
  kind: LastingKind;
  /** In someone's own words: the weapon's name, the graft, the spell. */
  text: string;
  /** What the rules know it by: a cause, an aura's effect, a spell's Item. */
  key: string;
  /** Whom it concerns. */
  uuid: string;
  name: string;
  /** When it began, by the world clock. */
  since: number;
};

export type Character = {
  stats: Record<Stat, number>;
  hurt: { value: number };
  /** All that she has ever earned. The track and the Advances waiting follow from it. */
  experience: number;
  /** Part of a point, left over from halved Experience. */
  spareExperience?: number;
  /** `move` is the name of the move that it gave, if it gave one. */
  advances: { id: string; kind: AdvanceKind; move: string }[];
  answers: { question: string; answer: string }[];
  bonds: Tally[];
  forward: Forward[];
  modifiers: LastingModifier[];
  afflictions?: HeldAffliction[];
  injuries: { id: string; text: string }[];
  lasting: Lasting[];
};

export const CONDITIONS = ["deathsDoor", "broken"] as const;
export type Condition = (typeof CONDITIONS)[number];

export function characterOf(doc: Doc | undefined): Character | undefined {
  return doc?.type === BITCH ? (doc.system as Character) : undefined;
}

/** The Hurt at which each condition begins. */
export type Thresholds = Record<Condition, number>;

export function thresholdsOf(doc: Pick<Doc, "items"> | undefined): Thresholds {
  const extra = hasMove(doc, "endurance") ? MOST_HURT - BREAKING_POINT : 0;
  return { deathsDoor: DEATHS_DOOR + extra, broken: BREAKING_POINT + extra };
}

export function conditionAt(hurt: number, { deathsDoor, broken }: Thresholds): Condition | undefined {
  if (hurt >= broken) return "broken";
  return hurt >= deathsDoor ? "deathsDoor" : undefined;
}

export function hurtOf(doc: Doc | undefined): number {
  return characterOf(doc)?.hurt.value ?? 0;
}

export function conditionOf(doc: Doc | undefined): Condition | undefined {
  // This is asked of everyone in every list, and most need no look at their moves.
  return hurtOf(doc) < DEATHS_DOOR ? undefined : conditionAt(hurtOf(doc), thresholdsOf(doc));
}

export function isBroken(doc: Doc | undefined): boolean {
  return conditionOf(doc) === "broken";
}

export function isInPlay(doc: Doc): boolean {
  return doc.type === BITCH && !isBroken(doc);
}

export function trackOf({ experience, advances }: Pick<Character, "experience" | "advances">): {
  marked: number;
  waiting: number;
} {
  const waiting = Math.max(0, Math.floor(experience / TRACK_LENGTH) - advances.length);
  return { marked: experience % TRACK_LENGTH, waiting };
}

export function statName(stat: Stat): Text {
  return say(`PRIMROSE.Stat.${stat}`);
}

export function rangeOf(doc: Doc, path: string): Range {
  if (path.startsWith("stats.")) return STAT_RANGE;
  if (path === "hurt.value") return { min: 0, max: thresholdsOf(doc).broken };
  // Experience that bought an Advance is spent, and cannot be taken back from under it.
  if (path === "experience") return { ...COUNT, min: TRACK_LENGTH * (characterOf(doc)?.advances.length ?? 0) };
  return COUNT;
}

export function requireCharacter(play: Play, uuid: string): { doc: Doc; character: Character } {
  const doc = play.require(uuid);
  const character = characterOf(doc);
  if (!character) throw new Refusal("PRIMROSE.Refused.NotACharacter", { name: doc.name });
  return { doc, character };
}

export function refuseIfBroken(doc: Doc): void {
  if (isBroken(doc)) throw new Refusal("PRIMROSE.Refused.Broken", { name: doc.name });
}
