import { UNITS } from "../../common/clock.ts";
import type { Intent, Scale } from "../../common/intents.ts";
import type { Laws } from "../../common/laws.ts";
import { say, type Text } from "../../common/text.ts";
import type { World } from "../../common/world.ts";
import { findEngines, leverAt, type Engines, type Lever, type Setting } from "./engines.ts";

/** What each setting does. One that is left out is the world as the rules describe it. */
type BySetting<Effect> = Partial<Record<Setting, Effect>>;

const YEAR = 365 * UNITS.days;

const AMOUNTS = { low: { factor: 0.5 }, high: { factor: 2 } };
const ABILITY_DICE = { medium: { count: 4, sides: 6, keep: 3 }, high: { count: 3, sides: 20, keep: 1 } };
const LIFE = { low: { times: 1, days: 4 }, high: { times: 4, days: 1 } };
const MIND_MAGIC = { low: { allowsSave: false, factor: 2 }, high: { allowsSave: true, factor: 0.5, longest: YEAR } };

const SCALED_BY: Partial<Record<Intent["type"], Lever>> = { harm: "suffering", gainXp: "growth" };

/** Until a lever is revealed, a card says only that the Engines are the cause. */
function effectOf<Effect extends object>(
  engines: Engines | undefined,
  lever: Lever,
  effects: BySetting<Effect>,
): (Effect & { source: Text }) | undefined {
  if (!engines?.inRange) return undefined;
  const { setting, revealed } = engines.levers[lever];
  const effect = effects[setting];
  return effect && { ...effect, source: revealed ? leverAt(lever, setting) : say("PRIMROSE.Engines.Title") };
}

export const scaleOfTheEngines: Scale = ({ draft }, _doc, { type }) => {
  const lever = SCALED_BY[type];
  return lever && effectOf(findEngines(draft)?.engines, lever, AMOUNTS);
};

export function lawsOfTheEngines(world: World): Laws {
  const engines = findEngines(world)?.engines;
  return {
    abilityDice: effectOf(engines, "potential", ABILITY_DICE),
    life: effectOf(engines, "life", LIFE),
    mindMagic: effectOf(engines, "will", MIND_MAGIC),
    ownMind: effectOf(engines, "growth", { low: {} }),
  };
}
