import type { CDPSession } from "@playwright/test";
import config from "./config.ts";
import { record, repeats } from "./figures.ts";
import { expect, sit, test } from "./fixtures.ts";
import { installOpeners } from "./openers.ts";
import { newWorld } from "./worlds.ts";

const [WARM_UP, OPENINGS] = [20, repeats(200)];
/** The engine's own caches move the heap a little. One closure that was kept at each opening would cost more. */
const NOISE_BYTES = 50;

const hasGrown = ({ nodes, listeners, bytes }) => nodes > 0 || listeners > 0 || bytes > NOISE_BYTES;

async function held(session: CDPSession) {
  // Some nodes of the window that was closed last outlive one collection.
  await session.send("HeapProfiler.collectGarbage");
  await session.send("HeapProfiler.collectGarbage");
  const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  const { result } = await session.send("Runtime.evaluate", { expression: "hooksHeld" });
  return { nodes, listeners: jsEventListeners + result.value, bytes: usedSize };
}

// Compiled code lies in the same heap, and would pass for growth.
const { launchOptions } = config.use;
const INTERPRETED = "--js-flags=--no-opt --no-maglev --no-sparkplug --no-flush-bytecode";
test.use({ launchOptions: { ...launchOptions, args: [...launchOptions.args, INTERPRETED] } });

test("opening and closing each window", async ({ open }) => {
  const world = newWorld();
  const table = await open({ ...world, settings: { ...world.settings, "primrose.anyClass": true } });
  const gm = await sit(table, "Gamemaster");
  await gm.target("Newt");
  await gm.openPanel("Settings");
  await table.settled();
  // Layout would be most of the time, and keeps nothing.
  await gm.page.addStyleTag({ content: ".application, #shell { display: none !important; }" });
  const names = await gm.page.evaluate(installOpeners);
  await table.settled();
  const session = await gm.page.context().newCDPSession(gm.page);

  const growths = [];
  for (const name of names) {
    const cycle = (count: number) => gm.page.evaluate(([which, times]) => openAndClose(which, times), [name, count]);
    const measure = async () => {
      const before = await held(session);
      await cycle(OPENINGS);
      const after = await held(session);
      const [nodes, listeners, bytes] = ["nodes", "listeners", "bytes"].map((kind) => after[kind] - before[kind]);
      return { name, nodes, listeners, bytes: Math.round(bytes / OPENINGS) };
    };
    await cycle(WARM_UP);
    // A table of the engine's may double once. A leak grows the second time too.
    const first = await measure();
    growths.push(hasGrown(first) ? await measure() : first);
  }

  const leaks = growths.filter(hasGrown);
  const most = (kind: string) => Math.max(...growths.map((growth) => growth[kind]));
  expect.soft(leaks, "Windows that leave something behind").toEqual([]);
  record({
    what: `Opening and closing each of ${names.length} windows ${OPENINGS} times`,
    measured: `at worst ${most("listeners")} listeners, ${most("nodes")} nodes, ${most("bytes")} B an opening`,
    target: `0, 0, under ${NOISE_BYTES} B`,
    holds: leaks.length === 0,
  });
});
