import type { Tone } from "../../rules/common/parts.ts";
import { listOf, say, signed, type Text } from "../../rules/common/text.ts";
import { statName } from "../../rules/dungeon-bitches/character.ts";
import { moveOdds, TIERS, type Tier } from "../../rules/dungeon-bitches/odds.ts";
import { tierName, TONES } from "../../rules/dungeon-bitches/roll-card.ts";
import type { Prospect } from "../../rules/dungeon-bitches/roll-setup.ts";

export interface OddsRow {
  tier: Tier;
  tone: Tone;
  label: Text;
  percent: number;
}

export function oddsRows(modifier: number): OddsRow[] {
  const odds = moveOdds(modifier);
  return TIERS.map((tier) => ({
    tier,
    tone: TONES[tier],
    label: tierName(tier),
    percent: Math.round(odds[tier] * 100),
  }));
}

function oddsInWords(modifier: number): Text {
  return say("PRIMROSE.Roll.Odds", Object.fromEntries(oddsRows(modifier).map(({ tier, percent }) => [tier, percent])));
}

/** What a button would roll, and why. */
export function explained({ stat, modifiers, bonus }: Prospect): {
  stat: Text;
  bonus: number;
  odds: Text;
  explanation: Text;
} {
  const terms = modifiers.map(({ value, source }) => say("PRIMROSE.Modifier.Term", { value: signed(value), source }));
  const odds = oddsInWords(bonus);
  return {
    stat: statName(stat),
    bonus,
    odds,
    explanation: say("PRIMROSE.Roll.Explanation", { terms: listOf(terms), odds }),
  };
}
