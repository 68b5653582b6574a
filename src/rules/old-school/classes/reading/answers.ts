import { diceIn } from "./cells.ts";
import type { Labels } from "./labels.ts";
import { baseClassNamed, type BaseClass } from "./references.ts";

/** What stands in for a column that a table lacks. Nothing here overrides a column that it has. */
export type Answers = {
  /** The XP of each level, in order. */
  xp?: number[];
  /** Its sides. She gains one at each level up to the ninth. */
  hitDie?: number;
  /** What she gains at each level after that. */
  fixedHitPoints?: number;
  attacksAs?: BaseClass;
  savesAs?: BaseClass;
};

export type Question = keyof Answers;

export const LAST_LEVEL_WITH_A_DIE = 9;

export function dieIn(text: string): number | undefined {
  return diceIn(/\b1?d\d{1,3}\b/i.exec(text)?.[0] ?? "")?.sides;
}

/** Lines such as `Hit Dice: 1d8, +2 after 9th level` answer before she is asked. */
export function answersIn({ hitDice = "", attacksAs = "", savesAs = "" }: Labels): Answers {
  const fixed = /\+(\d{1,2})(?: ?hp| hit points?)?(?: per level| a level|\/level)? (?:after|past|beyond|there)/i.exec(
    hitDice,
  );
  return {
    hitDie: dieIn(hitDice),
    fixedHitPoints: fixed ? Number(fixed[1]) : undefined,
    attacksAs: baseClassNamed(attacksAs),
    savesAs: baseClassNamed(savesAs),
  };
}

export function hitDiceByAnswer(level: number, { hitDie, fixedHitPoints }: Answers): string {
  if (!level) return "";
  const dice = `${String(Math.min(level, LAST_LEVEL_WITH_A_DIE))}d${String(hitDie)}`;
  const bonus = (level - LAST_LEVEL_WITH_A_DIE) * (fixedHitPoints ?? 0);
  return bonus > 0 ? `${dice}+${String(bonus)}*` : dice;
}
