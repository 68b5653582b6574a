import { capitalised } from "../../common/text.ts";
import { MAX_STRIKES } from "../monster.ts";
import type { Save } from "../saves.ts";
import { oneLine, type Report } from "./arrival.ts";
import type { Attack } from "./monster.ts";

const SAVES_BY_WORD: [RegExp, Save][] = [
  [/poison|venom|disease|death/i, "death"],
  [/paraly|petrif|to stone/i, "paralysis"],
  [/breath/i, "breath"],
  [/charm/i, "spells"],
];

export type Strike = Pick<Attack, "name" | "count" | "damage" | "effect"> & Partial<Pick<Attack, "bonus" | "save">>;

/** Fills in what its words imply: the save that poison forces, or that a breath needs no roll to hit. */
export function attackFrom(report: Report, strike: Strike): Attack {
  const { damage, bonus = 0 } = strike;
  const name = oneLine(capitalised(strike.name));
  const isUnerring = /\b(?:breath|gaze)\b/i.test(name);
  const effect = oneLine(strike.effect) || (damage ? "" : name);
  const implied = SAVES_BY_WORD.find(([words]) => words.test(isUnerring ? `${name} ${effect}` : effect))?.[1] ?? "";
  const save = strike.save ?? implied;
  if (!damage) report.doubt("noDamage", { name });
  else if (isUnerring && save) report.doubt("breath", { name });
  return {
    name,
    count: report.within(name, strike.count, { min: 1, max: MAX_STRIKES }),
    damage,
    bonus,
    save,
    effect,
    aim: isUnerring ? "unerring" : "armour",
    brings: "effect",
    nature: save && /poison|venom/i.test(effect) ? "poison" : "physical",
  };
}
