import type { Tone } from "../../rules/common/parts.ts";
import { say, type Text } from "../../rules/common/text.ts";
import { moveOdds, TIERS, type Tier } from "../../rules/dungeon-bitches/odds.ts";
import { tierName, TONES } from "../../rules/dungeon-bitches/roll-card.ts";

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

export function oddsInWords(modifier: number): Text {
  return say("PRIMROSE.Roll.Odds", Object.fromEntries(oddsRows(modifier).map(({ tier, percent }) => [tier, percent])));
}
