import * as v from "valibot";
import { wholeNumber } from "./input.ts";
import { defineProcedure } from "./rulebook.ts";
import { listOf, Refusal, say, type Text } from "./text.ts";

/** In seconds, as the world clock counts, and largest first. */
export const UNITS = { days: 86_400, hours: 3_600, minutes: 60 } as const;

/** The spans that have a name at the table. */
export const SPANS = { turn: 10 * UNITS.minutes, hour: UNITS.hours, night: 8 * UNITS.hours } as const;

/** About ten years: room for any voyage, and a stop to a slipped finger. */
export const MAX_SPAN = 3_650 * UNITS.days;

export type Moment = { day: number; hour: number; minute: number };

/** Day 1 starts at 0. A module may have set the clock earlier than that, which gives day 0 and below. */
export function momentAt(time: number): Moment {
  const daysGone = Math.floor(time / UNITS.days);
  const sinceMidnight = time - daysGone * UNITS.days;
  return {
    day: daysGone + 1,
    hour: Math.floor(sinceMidnight / UNITS.hours),
    minute: Math.floor((sinceMidnight % UNITS.hours) / UNITS.minutes),
  };
}

/** "Day 2, 08:30". */
export function timeInWords(time: number): Text {
  const { day, hour, minute } = momentAt(time);
  const padded = (value: number): string => String(value).padStart(2, "0");
  return say("PRIMROSE.Clock.Time", { day, hour: padded(hour), minute: padded(minute) });
}

/** "1 day and 10 minutes". Odd seconds are left out. */
export function spanInWords(seconds: number): Text {
  const { day, hour, minute } = momentAt(seconds);
  const parts = Object.entries({ days: day - 1, hours: hour, minutes: minute })
    .filter(([, count]) => count > 0)
    .map(([unit, count]) => say(count === 1 ? `PRIMROSE.Clock.One.${unit}` : `PRIMROSE.Clock.Many.${unit}`, { count }));
  return parts.length ? listOf(parts) : say("PRIMROSE.Clock.Many.minutes", { count: 0 });
}

/** The title of its steps in history. */
export const CLOCK_TITLE = say("PRIMROSE.Clock.Title");

/** The GM lets time pass. It posts no card, and nothing falls due by itself: the clock only moves. */
export const advanceClock = defineProcedure(v.object({ seconds: wholeNumber(0, MAX_SPAN) }), {
  id: "common.advanceClock",
  gmOnly: true,
  start(play, { seconds }) {
    const from = play.draft.time;
    const to = from + seconds;
    if (!play.draft.apply({ op: "setClock", from, to })) throw new Refusal("PRIMROSE.Clock.NoSpan");
    play.note(say("PRIMROSE.Clock.Note", { span: spanInWords(seconds), time: timeInWords(to) }));
    return CLOCK_TITLE;
  },
});
