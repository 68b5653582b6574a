import { sum } from "../../rules/common/dice.ts";
import { listOf, say, signed, type Text } from "../../rules/common/text.ts";
import {
  BREAKING_POINT,
  conditionAt,
  STAT_RANGE,
  statName,
  STATS,
  TRACK_LENGTH,
  trackOf,
  type Character,
  type Stat,
} from "../../rules/dungeon-bitches/character.ts";
import { forwardModifier, gatherModifiers } from "../../rules/dungeon-bitches/roll-setup.ts";
import { sortedItems } from "../common/belongings.ts";
import { MoveModel } from "./move-model.ts";
import { oddsInWords } from "./odds.ts";

const NO_OPTIONS = { keep: [], modifier: 0, reason: "", spend: { roll: 0, heal: 0, hurt: 0 } };

/** What one click would roll with that stat, and why. */
function plainRoll(character: Character, stat: Stat): { bonus: number; explanation: Text } {
  const modifiers = gatherModifiers(character, "", stat, NO_OPTIONS);
  const bonus = sum(modifiers.map(({ value }) => value));
  const terms = modifiers.map(({ value, source }) => say("PRIMROSE.Modifier.Term", { value: signed(value), source }));
  return { bonus, explanation: say("PRIMROSE.Roll.Explanation", { terms: listOf(terms), odds: oddsInWords(bonus) }) };
}

function pips(length: number, marked: number, label: (value: number) => Text): object[] {
  return Array.from({ length }, (_, index) => ({
    value: index + 1,
    kind: conditionAt(index + 1),
    isMarked: index < marked,
    label: label(index + 1),
  }));
}

function hurtLabel(value: number): Text {
  return say(`PRIMROSE.Hurt.Pip.${conditionAt(value) ?? "plain"}`, { value });
}

export function bitchContext(actor: Actor.Implementation, character: Character): object {
  const condition = conditionAt(character.hurt.value);
  const track = trackOf(character);
  const reach = (stat: Stat | ""): Text => (stat ? statName(stat) : say("PRIMROSE.Modifier.EveryRoll"));
  return {
    condition: condition && { id: condition, label: say(`PRIMROSE.Condition.Name.${condition}`) },
    isBroken: condition === "broken",
    statRange: STAT_RANGE,
    stats: STATS.map((id) => ({
      id,
      label: statName(id),
      meaning: say(`PRIMROSE.StatHint.${id}`),
      value: character.stats[id],
      ...plainRoll(character, id),
    })),
    hurt: { value: character.hurt.value, pips: pips(BREAKING_POINT, character.hurt.value, hurtLabel) },
    experience: {
      ...track,
      total: character.experience,
      pips: pips(TRACK_LENGTH, track.marked, (value) => say("PRIMROSE.Experience.Pip", { value })),
    },
    moves: sortedItems(actor).flatMap(({ id, name, img, system }) =>
      system instanceof MoveModel
        ? [
            {
              id,
              name,
              img,
              trigger: system.trigger,
              stat: statName(system.stat),
              ...plainRoll(character, system.stat),
            },
          ]
        : [],
    ),
    modifiers: [
      ...character.forward.map((entry) => ({
        id: entry.id,
        ...forwardModifier(entry),
        reach: say("PRIMROSE.Modifier.NextRoll"),
      })),
      ...character.modifiers.map(({ id, value, reason, stat }) => ({ id, value, source: reason, reach: reach(stat) })),
    ],
    injuries: character.injuries,
    advances: character.advances.map(({ id, kind }) => ({ id, text: say(`PRIMROSE.Advance.Kind.${kind}`) })),
  };
}
