import type { Dice } from "./dice.ts";
import { sum } from "./numbers.ts";
import { Refusal, signed } from "./text.ts";

/** Dice as people write them: `d6`, `2d4+1`, `3d6 x 10`, `d%` or a bare number. It is never handed to the host as text. */
export type Formula = { count: number; sides: number; bonus: number; times: number };

export type Rolled = { faces: number[]; sides: number; bonus: number; total: number };

export const MAX_DICE = 100;
export const MAX_SIDES = 1000;

const PATTERN = /^(?:(\d{0,3})d(\d{1,4}|%)([+-]\d{1,4})?|(\d{1,4}))(?:[x×*](\d{1,5}))?$/;

export function parseFormula(text: string): Formula | undefined {
  const match = PATTERN.exec(text.toLowerCase().replace(/\s/g, "").replace(/[−–]/g, "-"));
  if (!match) return undefined;
  const [, count, sides, bonus = "0", flat, times = "1"] = match;
  if (flat) return { count: 0, sides: 1, bonus: Number(flat), times: Number(times) };
  const formula = {
    count: count ? Number(count) : 1,
    sides: sides === "%" ? 100 : Number(sides),
    bonus: Number(bonus),
    times: Number(times),
  };
  const isInRange = formula.count >= 1 && formula.count <= MAX_DICE && formula.sides >= 1 && formula.sides <= MAX_SIDES;
  return isInRange ? formula : undefined;
}

export function requireFormula(text: string): Formula {
  const formula = parseFormula(text);
  if (!formula) throw new Refusal("PRIMROSE.Refused.BadFormula", { text, dice: MAX_DICE });
  return formula;
}

export function formulaText({ count, sides, bonus, times }: Formula): string {
  const base = count ? `${String(count)}d${String(sides)}${bonus ? signed(bonus) : ""}` : String(bonus);
  return times === 1 ? base : `${base} × ${String(times)}`;
}

export async function rollFormula(dice: Dice, formula: Formula | string, secret?: boolean): Promise<Rolled> {
  const { count, sides, bonus, times } = typeof formula === "string" ? requireFormula(formula) : formula;
  const faces = count ? await dice.roll({ count, sides, bonus, secret }) : [];
  return { faces, sides, bonus, total: (sum(faces) + bonus) * times };
}
