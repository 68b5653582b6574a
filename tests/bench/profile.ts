import { writeFile } from "node:fs/promises";
import { test } from "@playwright/test";
import type { Seat } from "../support/fixtures.ts";

/** With `PROFILE=1`, leaves a profile of each seat during the work in test-results/, for Chromium's DevTools. */
export async function profiled(seats: Seat[], work: () => Promise<void>): Promise<void> {
  if (!process.env.PROFILE) return work();
  const sessions = await Promise.all(seats.map(({ page }) => page.context().newCDPSession(page)));
  for (const session of sessions) {
    await session.send("Profiler.enable");
    await session.send("Profiler.setSamplingInterval", { interval: 500 });
    await session.send("Profiler.start");
  }
  await work();
  for (const [index, session] of sessions.entries()) {
    const { profile } = await session.send("Profiler.stop");
    await writeFile(test.info().outputPath(`seat-${index}.cpuprofile`), JSON.stringify(profile));
  }
}
