/** Gives each browser test a `table`: a server of its own, with a fresh world, to take seats at. */
import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect, type TestInfo } from "@playwright/test";
import { CLIENT_DIRECTORY, SYSTEM_DIRECTORY } from "../../preview/paths.ts";
import type { NetworkConditions } from "../../preview/server/network.ts";
import { loadSystem, type BuiltSystem } from "../../preview/server/system.ts";
import type { Generation } from "../../preview/shared/world.ts";
import { Browsers, PAINTED } from "./browsers.ts";
import { Table } from "./table.ts";
import demoWorld from "./world.json" with { type: "json" };

export { demoWorld, expect };
export type { Seat } from "./seat.ts";
export type { Table };

/** Set these with `test.use`. */
export interface TableOptions {
  foundry: Generation;
  host: Partial<NetworkConditions>;
  /** The world to start from, such as `{ ...demoWorld, scenes: [] }`. */
  world: object;
}

/** The server flushes the world to disk at every write, which costs nothing in a folder that is held in memory. */
const SCRATCH = existsSync("/dev/shm") ? "/dev/shm" : tmpdir();

const USUAL_NETWORK: NetworkConditions = { delay: [0, 8], lostAcks: 0, seed: 1 };

export const test = base.extend<TableOptions & { table: Table }, { system: BuiltSystem; browsers: Browsers }>({
  foundry: [14, { option: true }],
  host: [{}, { option: true }],
  world: [demoWorld, { option: true }],

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  system: [async ({}, use) => use(await loadSystem(SYSTEM_DIRECTORY)), { scope: "worker" }],

  browsers: [({ browser }, use) => use(new Browsers(browser)), { scope: "worker" }],

  async table({ browsers, system, foundry, host, world }, use, testInfo) {
    const worldDirectory = await mkdtemp(join(SCRATCH, "primrose-world-"));
    const table = await Table.open(browsers, {
      system,
      clientDirectory: CLIENT_DIRECTORY,
      worldDirectory,
      isFinal: true,
      seed: world,
      generation: foundry,
      network: { ...USUAL_NETWORK, ...host },
    });
    try {
      await use(table);
      if (testInfo.status !== testInfo.expectedStatus) await photographSeats(table, testInfo);
      await expect.poll(() => table.problems.missing, "Expected problems that never came").toEqual([]);
      expect(table.problems.unexpected, "Problems in the browser").toEqual([]);
    } finally {
      await table.close({ keepTabs: testInfo.status === testInfo.expectedStatus });
      await rm(worldDirectory, { recursive: true });
    }
  },
});

async function photographSeats(table: Table, testInfo: TestInfo): Promise<void> {
  for (const [index, { name, page }] of table.seats.entries()) {
    const path = testInfo.outputPath(`${index + 1}-${name.replaceAll(" ", "-")}.png`);
    await page.screenshot({ path, style: PAINTED });
    await testInfo.attach(name, { path });
  }
}
