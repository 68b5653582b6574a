import { show } from "../../common/announcement.ts";
import { formulaText } from "../../common/formula.ts";
import { viewOf, type View } from "../../common/hazards.ts";
import { lawsOf } from "../../common/laws.ts";
import { clamp, sum } from "../../common/numbers.ts";
import type { Part } from "../../common/parts.ts";
import type { Play } from "../../common/play.ts";
import { say, type Text } from "../../common/text.ts";
import { ABILITIES, abilityName, SCORE_RANGE, type Ability, type Scores } from "../abilities.ts";
import { houseRules, type HouseRules } from "../house-rules.ts";
import { counted } from "../modifiers.ts";

export type AbilityDice = { count: number; sides: number; keep: number; bonus: number; source?: Text };

/** The house rule stands in for 3d6 only, so a law of the world comes before it. */
export function abilityDice(view: View, { kindAbilityDice }: Pick<HouseRules, "kindAbilityDice">): AbilityDice {
  const law = lawsOf(view).abilityDice;
  if (law) return { ...law, bonus: 0 };
  return kindAbilityDice ? { count: 2, sides: 6, keep: 2, bonus: 4 } : { count: 3, sides: 6, keep: 3, bonus: 0 };
}

export function abilityDiceInWords({ count, sides, keep, bonus }: AbilityDice): Text {
  const dice = formulaText({ count, sides, bonus, times: 1 });
  return keep < count ? say("PRIMROSE.Law.BestOf", { keep, dice }) : dice;
}

/** The dice for this step. If a law has changed them, the card says so. */
export function takeAbilityDice(play: Play): AbilityDice {
  const dice = abilityDice(viewOf(play), houseRules(play.campaign));
  const { source } = dice;
  if (source) play.note(say("PRIMROSE.Law.AbilityDice", { source, dice: abilityDiceInWords(dice) }));
  return dice;
}

export async function rollScore(play: Play, dice: AbilityDice, ability: Ability): Promise<Part & { total: number }> {
  const { count, sides, keep, bonus } = dice;
  const faces = await play.dice.roll({ count, sides, bonus });
  const dropped = sum(faces.toSorted((a, b) => b - a).slice(keep));
  const total = clamp(sum(faces) - dropped + bonus, SCORE_RANGE.min, SCORE_RANGE.max);
  const modifiers = counted([
    { value: bonus, source: say("PRIMROSE.Outfit.Card.HouseRule") },
    { value: -dropped, source: say("PRIMROSE.Law.Dropped") },
  ]);
  return { type: "dice", label: abilityName(ability), faces, sides, modifiers, total };
}

/** All six in order, each shown on the card. */
export async function showScores(play: Play, dice: AbilityDice): Promise<Scores> {
  const scores = {} as Scores;
  for (const ability of ABILITIES) {
    const part = await rollScore(play, dice, ability);
    scores[ability] = part.total;
    show(play, part);
  }
  return scores;
}
