import { listOf, say, type Text } from "../../common/text.ts";
import { ABILITIES, abilityName, type Scores } from "../abilities.ts";
import type { DelverClass } from "../class.ts";

export const NO_NEEDS: Scores = { str: 0, int: 0, wis: 0, dex: 0, con: 0, cha: 0 };

export function needsInWords(needs: Scores): Text | undefined {
  const terms = ABILITIES.filter((ability) => needs[ability] > 0).map((ability) =>
    say("PRIMROSE.Class.Need", { ability: abilityName(ability), least: needs[ability] }),
  );
  return terms.length ? listOf(terms) : undefined;
}

/** Each requirement that she falls short of, with the score that she has. */
export function shortfalls({ requirements }: DelverClass, scores: Scores): Text[] {
  return ABILITIES.filter((ability) => scores[ability] < requirements[ability]).map((ability) =>
    say("PRIMROSE.Class.Shortfall", {
      ability: abilityName(ability),
      least: requirements[ability],
      score: scores[ability],
    }),
  );
}

export function literacyOf(intelligence: number): "none" | "basic" | "full" {
  if (intelligence <= 5) return "none";
  return intelligence <= 8 ? "basic" : "full";
}
