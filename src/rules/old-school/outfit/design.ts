import type { Held } from "../../common/items.ts";
import { listOf, say, type Text } from "../../common/text.ts";
import type { Doc } from "../../common/world.ts";
import { ABILITIES, abilityName, type Scores } from "../abilities.ts";
import { classOf, rowAt, type DelverClass } from "../class.ts";
import { diceGained } from "../classes/hit-points.ts";
import { delverOf } from "../delver.ts";
import type { Spell } from "../spells.ts";

/** What a new delver may choose. The builder's page and its rules both ask here. */

const AVERAGE_SCORE = 10;

export function isBuilt(doc: Doc): boolean {
  return !!delverOf(doc) && !!classOf(doc);
}

/** A delver whom nobody has begun to fill in by hand, so that building her replaces nothing. */
export function isBlank(doc: Doc): boolean {
  const delver = delverOf(doc);
  if (!delver || classOf(doc)) return false;
  return !delver.hp.max && ABILITIES.every((ability) => delver.abilities[ability] === AVERAGE_SCORE);
}

/** Why these scores may not take the class, if there is a reason. */
export function classLock(role: DelverClass, scores: Scores): Text | undefined {
  if (!role.levels.length) return say("PRIMROSE.Outfit.Lock.NoLevels");
  const unmet = ABILITIES.filter((ability) => scores[ability] < role.requirements[ability]).map((ability) =>
    say("PRIMROSE.Outfit.Lock.Score", {
      ability: abilityName(ability),
      least: role.requirements[ability],
      score: scores[ability],
    }),
  );
  return unmet.length ? say("PRIMROSE.Outfit.Lock.Needs", { scores: listOf(unmet) }) : undefined;
}

export function levelRange({ levels }: DelverClass): { min: number; max: number } {
  return { min: levels[0]?.level ?? 1, max: levels.at(-1)?.level ?? 1 };
}

/** What she must do about her level, as an instruction, if it will not serve. */
export function levelProblem(role: DelverClass, level: number): Text | undefined {
  const { min, max } = levelRange(role);
  if (!Number.isInteger(level) || level < min || level > max) return say("PRIMROSE.Outfit.Missing.Level", { min, max });
  return diceGained(role, 0, level) ? undefined : say("PRIMROSE.Outfit.Missing.HitDice", { level });
}

export function spellSlots(role: DelverClass, level: number, spellLevel: number): number {
  return rowAt(role, level)?.spells[spellLevel - 1] ?? 0;
}

/** She starts with at most one spell for each slot. This is the first of these that has none. */
export function spellWithoutSlot(role: DelverClass, level: number, spells: Held<Spell>[]): Held<Spell> | undefined {
  return spells.find(({ system }, index) => {
    const earlier = spells.slice(0, index).filter((other) => other.system.level === system.level);
    return earlier.length >= spellSlots(role, level, system.level);
  });
}
