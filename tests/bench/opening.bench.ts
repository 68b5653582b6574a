import type { Seat } from "../support/fixtures.ts";
import { median, ms, record, repeats } from "./figures.ts";
import { test } from "./fixtures.ts";
import { playOnce } from "./play.ts";
import { campaign } from "./worlds.ts";

const [SIZES, SAMPLES] = [[1, 5, 10], repeats(9)];

/** From the start of a reload until the newest card and the table's bar are both on screen. */
async function reopen(gm: Seat, newest: string): Promise<number> {
  await gm.reload();
  const drawnAt = (selectors: string[]) => selectors.every((each) => document.querySelector(each)) && performance.now();
  const selectors = [`[data-message-id="${newest}"] article`, "#primrose-bar"];
  return (await gm.page.waitForFunction(drawnAt, selectors)).jsonValue() as Promise<number>;
}

test("opening campaigns of three sizes", async ({ open }) => {
  const played = await playOnce(open);
  const worlds = [];
  for (const size of SIZES) {
    const table = await open(campaign(played, size));
    worlds.push({ size, gm: await table.seat("Gamemaster"), newest: table.world.messages.at(-1)._id, samples: [] });
    await table.settled();
  }
  for (let round = 0; round < SAMPLES; round++) {
    for (const { gm, newest, samples } of worlds) samples.push(await reopen(gm, newest));
  }

  const opened = worlds.map(({ size, samples }) => ({ size, time: median(samples) }));
  // Time as a power of size, between neighbouring sizes. A straight line through zero gives 1.
  const powers = opened
    .slice(1)
    .map(({ size, time }, at) => Math.log(time / opened[at].time) / Math.log(size / opened[at].size));
  const power = Math.max(...powers);
  record({
    what: `Opening the world at ${SIZES.join(", ")} times the size`,
    measured: `${opened.map(({ time }) => ms(time)).join(", ")}: power ${power.toFixed(2)}`,
    target: "power at most 1",
    holds: power <= 1,
  });
});
