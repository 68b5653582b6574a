import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ADA, party } from "../dungeon-bitches/testing/party.ts";
import { advanceClock, MAX_SPAN, momentAt, spanInWords, SPANS, timeInWords, UNITS } from "./clock.ts";
import { listOf, say } from "./text.ts";

describe("reading the clock", () => {
  it.each([
    [0, 1, "00", "00"],
    [SPANS.night + SPANS.turn + 59, 1, "08", "10"],
    [UNITS.days - 1, 1, "23", "59"],
    [UNITS.days, 2, "00", "00"],
    [-1, 0, "23", "59"],
  ])("at %i seconds it is day %i, %s:%s", (time, day, hour, minute) => {
    expect(timeInWords(time)).toEqual(say("PRIMROSE.Clock.Time", { day, hour, minute }));
  });

  it("names the minute in which any time falls", () => {
    const isNamed = (time: number) => {
      const { day, hour, minute } = momentAt(time);
      const left = time - (day - 1) * UNITS.days - hour * UNITS.hours - minute * UNITS.minutes;
      return hour >= 0 && hour < 24 && minute >= 0 && minute < 60 && left >= 0 && left < 60;
    };
    fc.assert(fc.property(fc.integer({ min: -MAX_SPAN, max: MAX_SPAN }), isNamed), { seed: 1 });
  });

  it("gives a span in the units that it has", () => {
    expect(spanInWords(UNITS.days + SPANS.turn + 5)).toEqual(
      listOf([say("PRIMROSE.Clock.One.days", { count: 1 }), say("PRIMROSE.Clock.Many.minutes", { count: 10 })]),
    );
    expect(spanInWords(59)).toEqual(say("PRIMROSE.Clock.Many.minutes", { count: 0 }));
  });
});

describe("letting time pass", () => {
  it("adds each span, and gives back just that span on undo", async () => {
    const { table, gm } = party();
    const hour = await gm.start(advanceClock, ADA, { seconds: SPANS.hour });
    const night = await gm.start(advanceClock, ADA, { seconds: SPANS.night });
    expect(table.server.state.time).toBe(9 * UNITS.hours);
    await gm.undo(hour);
    expect(table.server.state.time).toBe(SPANS.night);
    await gm.undo(night);
    expect(table.server.state.time).toBe(0);
  });

  it.each([0, -60, 1.5, MAX_SPAN + 1])("refuses %d seconds", async (seconds) => {
    const { table, gm } = party();
    const { result } = await gm.start(advanceClock, ADA, { seconds });
    expect([result, table.server.state.time]).toEqual([expect.stringMatching(/NoSpan|Refused/), 0]);
  });

  it("is refused to a player", async () => {
    const { table, ann } = party();
    const { result } = await ann.start(advanceClock, ADA, { seconds: SPANS.turn });
    expect([result, table.server.state.time]).toEqual([expect.stringMatching(/^Refused/), 0]);
  });
});
