import { UNITS } from "../common/clock.ts";
import type { Text } from "../common/text.ts";
import type { Ref } from "../common/world.ts";

export const WATCH = 12 * UNITS.hours;
const DAWN = 6 * UNITS.hours;

/** One watch as it is sailed. Its rules run with the clock already at `to`. */
export type Watch = {
  ship: Ref;
  from: number;
  to: number;
  isDay: boolean;
  /** Whatever needs the table's attention. Any reason here ends a longer passage with this watch. */
  halts: Text[];
};

/** Watches end at 06:00 and 18:00, so the first may be short. */
export function watchAt(from: number): Pick<Watch, "from" | "to" | "isDay"> {
  const index = Math.floor((from - DAWN) / WATCH);
  return { from, to: DAWN + (index + 1) * WATCH, isDay: index % 2 === 0 };
}

/** "That day" runs to the next dawn. */
export function nextDawn(time: number): number {
  const { to, isDay } = watchAt(time);
  return isDay ? to + WATCH : to;
}
