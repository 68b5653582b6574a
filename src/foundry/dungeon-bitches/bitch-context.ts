import { afflictionName, hasEnded } from "../../rules/common/hazards.ts";
import { listOf, say, signed, type Text } from "../../rules/common/text.ts";
import { onTwoDice } from "../../rules/dungeon-bitches/afflictions.ts";
import {
  conditionAt,
  conditionOf,
  STAT_RANGE,
  statName,
  STATS,
  thresholdsOf,
  TRACK_LENGTH,
  trackOf,
  type Character,
  type HeldAffliction,
  type Stat,
  type Thresholds,
} from "../../rules/dungeon-bitches/character.ts";
import { SCREAM } from "../../rules/dungeon-bitches/edges.ts";
import { findMove, rolledMovesOf, traitsOf } from "../../rules/dungeon-bitches/move.ts";
import { forwardModifier, PLAIN_SETUP, prospectOf } from "../../rules/dungeon-bitches/roll-setup.ts";
import { docOf } from "../common/ledger/store.ts";
import { timingOf } from "../common/timing.ts";
import { situationOf, type Attempt } from "./attempt.ts";
import { explained } from "./odds.ts";
import { resolved } from "./rolling.ts";

/** What one click would roll. */
function plainRoll(reached: Attempt): object {
  const attempt = resolved(reached);
  const { stat, edges = {} } = attempt;
  const situation = situationOf(attempt);
  return stat || situation.move ? explained(prospectOf(situation, { ...PLAIN_SETUP, stat, edges })) : {};
}

function moveRows(actor: Actor.Implementation): object[] {
  const doc = docOf(actor);
  const scream = findMove(doc, SCREAM);
  return [...rolledMovesOf(doc), ...(scream && !traitsOf(scream).rolled ? [scream] : [])].map((item) => {
    const { _id: id, name, img } = item;
    return { id, name, img, trigger: traitsOf(item).trigger, ...plainRoll({ actor, move: id }) };
  });
}

function pips(length: number, marked: number, describe: (value: number) => object): object[] {
  return Array.from({ length }, (_, index) => ({ value: index + 1, isMarked: index < marked, ...describe(index + 1) }));
}

function hurtPips(hurt: number, thresholds: Thresholds): object[] {
  return pips(thresholds.broken, hurt, (value) => {
    const kind = conditionAt(value, thresholds);
    return { kind, label: say(`PRIMROSE.Hurt.Pip.${kind ?? "plain"}`, { value }) };
  });
}

function afflictionRow(affliction: HeldAffliction): object {
  const { id, stats } = affliction;
  const value = onTwoDice(affliction.value);
  return {
    id,
    value,
    name: afflictionName(affliction),
    hint: say("PRIMROSE.Crossover.OnTwoDice", { from: signed(affliction.value), to: signed(value) }),
    reach: stats.length ? listOf(stats.map(statName)) : say("PRIMROSE.Modifier.EveryRoll"),
    ...timingOf(affliction),
  };
}

export function bitchContext(actor: Actor.Implementation, character: Character): object {
  const doc = docOf(actor);
  const condition = conditionOf(doc);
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
      ...plainRoll({ actor, stat: id }),
    })),
    hurt: { value: character.hurt.value, pips: hurtPips(character.hurt.value, thresholdsOf(doc)) },
    experience: {
      ...track,
      total: character.experience,
      pips: pips(TRACK_LENGTH, track.marked, (value) => ({ label: say("PRIMROSE.Experience.Pip", { value }) })),
    },
    moves: moveRows(actor),
    modifiers: [
      ...character.forward.map((entry) => ({
        id: entry.id,
        ...forwardModifier(entry),
        reach: say("PRIMROSE.Modifier.NextRoll"),
      })),
      ...character.modifiers.map(({ id, value, reason, stat }) => ({ id, value, source: reason, reach: reach(stat) })),
    ],
    afflictions: character.afflictions?.filter((each) => !hasEnded(each, game.time.worldTime)).map(afflictionRow),
    injuries: character.injuries,
    advances: character.advances.map(({ id, kind, move }) => ({
      id,
      text: move || say(`PRIMROSE.Advance.Kind.${kind}`),
    })),
  };
}
