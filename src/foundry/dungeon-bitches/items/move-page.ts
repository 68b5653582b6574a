import { say, type Text } from "../../../rules/common/text.ts";
import type { ItemData } from "../../../rules/common/world.ts";
import { statName } from "../../../rules/dungeon-bitches/character.ts";
import {
  optionsOf,
  traitsOf,
  type Move,
  type MoveOption,
  type MoveTraits,
} from "../../../rules/dungeon-bitches/move.ts";
import { TIERS, type Tier } from "../../../rules/dungeon-bitches/odds.ts";
import { tierName, TONES } from "../../../rules/dungeon-bitches/roll-card.ts";

export function tierHeading(tier: Tier): object {
  return { tone: TONES[tier], label: tierName(tier), range: say(`PRIMROSE.TierRange.${tier}`) };
}

function needs(slug: string, moves: ItemData[]): Text[] {
  const move = moves.find((other) => traitsOf(other).slug === slug)?.name ?? say("PRIMROSE.Homebrew.Gone");
  return slug ? [say("PRIMROSE.Homebrew.Needs", { move })] : [];
}

function optionLine({ label, once, when, requires }: MoveOption, moves: ItemData[]): object {
  const tags = [
    ...(once ? [say("PRIMROSE.Homebrew.Option.Once")] : []),
    ...(when === "always" ? [] : [say(`PRIMROSE.Homebrew.When.${when}`)]),
    ...needs(requires, moves),
  ];
  return { label, tags };
}

/** A move as a player reads it. */
export function movePage(move: Move & MoveTraits, moves: ItemData[]): object {
  // A list is spelt out once, under the first outcome that uses it.
  const listed = new Set<string>();
  const outcomes = (move.rolled ? TIERS : []).map((tier) => ({
    ...tierHeading(tier),
    text: move.outcomes[tier].text,
    lists: move.outcomes[tier].choices.flatMap((choice) => {
      if (listed.has(choice.list)) return [];
      listed.add(choice.list);
      return [{ prompt: choice.prompt, options: optionsOf(move, choice).map((option) => optionLine(option, moves)) }];
    }),
  }));
  return { stat: move.rolled && statName(move.stat), tags: needs(move.requires, moves), outcomes };
}
