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
};

export type Delver = Body & {
  abilities: Scores;
  level: number;
  xp: number;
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
