import type { Play } from "../common/play.ts";
import { Refusal } from "../common/text.ts";
import type { Doc } from "../common/world.ts";
import type { Scores } from "./abilities.ts";
import type { TimedModifier } from "./modifiers.ts";
import type { Purse } from "./money.ts";

export const DELVER = "delver";
export const MAX_HIT_POINTS = 9_999;

/** What delvers and monsters have in common. */
export type Body = {
  hp: { value: number; max: number };
  modifiers: TimedModifier[];
  coins: Purse;
  countedCoin: number;
};

/** A retainer's terms. */
export type Service = {
  /** For a day, in the standard coin. */
  wage: number;
  /** In percent of a delver's. */
  share: number;
  /** What is added to the loyalty that her employer's CHA gives. */
  loyalty: number;
  paidUntil: number;
};

export type Delver = Body & {
  abilities: Scores;
  level: number;
  xp: number;
  /** The UUID of the delver whom she serves as a retainer, or blank. */
  employer: string;
  service: Service;
  /** She has left play, dead or retired. */
  archived: boolean;
};

export function delverOf(doc: Doc | undefined): Delver | undefined {
  return doc?.type === DELVER ? (doc.system as Delver) : undefined;
}

export function requireDelver(play: Play, uuid: string): { doc: Doc; delver: Delver } {
  const doc = play.require(uuid);
  const delver = delverOf(doc);
  if (!delver) throw new Refusal("PRIMROSE.Delver.Refused.NotOne", { name: doc.name });
  return { doc, delver };
}
