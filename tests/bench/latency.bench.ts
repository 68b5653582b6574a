import { FRAME, ms, percentile, record, repeats, times } from "./figures.ts";
import { test } from "./fixtures.ts";
import { Players, type Timing } from "./play.ts";
import { profiled } from "./profile.ts";
import { newWorld } from "./worlds.ts";

const [DELAY, SAMPLES, MOST] = [50, repeats(40), 1.25];

test("a click and a choice, against as many bare writes", async ({ open }) => {
  const players = await Players.at(await open(newWorld(), DELAY));
  const samples: Record<"roll" | "choose", (Timing & { bare: number })[]> = { roll: [], choose: [] };
  // The first round fetches the card's template, and is not counted.
  await players.roll();
  await players.choose();
  await profiled(players.table.seats, async () => {
    for (let round = 0; round < SAMPLES; round++) {
      for (const deed of ["roll", "choose"] as const) {
        const timing = await players[deed]();
        samples[deed].push({ ...timing, bare: await players.bareWrites(timing.writes) });
      }
    }
  });

  const slow = (taken: object[], figure: string) =>
    percentile(
      taken.map((sample) => sample[figure]),
      95,
    );
  for (const [what, taken] of Object.entries({
    "Click to card": samples.roll,
    "Choice to every sheet": samples.choose,
  })) {
    const [ours, bare] = [slow(taken, "shown"), slow(taken, "bare")];
    record({
      what: `${what}, against ${taken[0].writes} bare writes`,
      measured: times(ours, bare),
      target: `at most ${MOST} x`,
      holds: ours <= bare * MOST,
    });
  }
  const answered = slow([...samples.roll, ...samples.choose], "answered");
  record({ what: "The clicked control answers", measured: ms(answered), target: ms(FRAME), holds: answered <= FRAME });
});
