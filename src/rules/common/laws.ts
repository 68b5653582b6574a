import { momentAt } from "./clock.ts";
import type { View } from "./hazards.ts";
import { say, type Text } from "./text.ts";

/** How the world itself differs from the rules as written. Each law has a `source`, which its cards name. */
export type Laws = {
  /** An ability is the sum of the best `keep` of these dice. */
  abilityDice?: { count: number; sides: number; keep: number; source: Text };
  /** Everyone eats and heals `times` times, on one day in every `days`. */
  life?: { times: number; days: number; source: Text };
  /** Magic that affects the mind lasts `factor` times as long, and no more than `longest` seconds. */
  mindMagic?: { allowsSave: boolean; factor: number; longest?: number; source: Text };
  /** A player may refuse any effect on her character's mind. */
  ownMind?: { source: Text };
};

export function lawsOf({ world, rulebook }: View): Laws {
  return rulebook.laws?.(world) ?? {};
}

/** How many meals and healings fall on the day that holds `time`. `note` says why, if that is not the usual one. */
export function livingOn(view: View, time: number): { times: number; note?: Text } {
  const { life } = lawsOf(view);
  if (!life) return { times: 1 };
  const { day } = momentAt(time);
  const next = Math.ceil(day / life.days) * life.days;
  const pace = life.days === 1 ? "Quick" : next === day ? "SlowToday" : "Slow";
  return { times: next === day ? life.times : 0, note: say(`PRIMROSE.Law.Life.${pace}`, { ...life, next }) };
}

/** How many whole days these meals feed that many mouths, at the world's pace of life. */
export function daysOfMeals(view: View, meals: number, mouths: number): number {
  const { times, days } = lawsOf(view).life ?? { times: 1, days: 1 };
  return Math.floor(meals / (mouths * times)) * days;
}
