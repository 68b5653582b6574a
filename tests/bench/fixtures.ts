import { mkdir } from "node:fs/promises";
import { CLIENT_DIRECTORY } from "../../preview/paths.ts";
import { WorldStore } from "../../preview/server/store.ts";
import { test as base, expect, type Seat } from "../support/fixtures.ts";
import { Table } from "../support/table.ts";

export { expect };

// The preview copies and saves the whole world at every write, where Foundry stores one document.
WorldStore.prototype.change = function (edit) {
  edit(this.world);
};

/** `delay` is what each message takes, each way, in milliseconds. */
export type OpenTable = (world: object, delay?: number) => Promise<Table>;

/** A test may open several tables, so as to take its samples from each in turn. */
export const test = base.extend<{ open: OpenTable }>({
  async open({ browsers, system }, use, testInfo) {
    const tables: Table[] = [];
    await use(async (seed, delay = 0) => {
      const worldDirectory = testInfo.outputPath(`world-${tables.length}`);
      await mkdir(worldDirectory);
      const network = { delay: [delay, delay] as [number, number], lostAcks: 0, seed: 1 };
      const site = { system, clientDirectory: CLIENT_DIRECTORY, isFinal: true };
      tables.push(await Table.open(browsers, { ...site, worldDirectory, seed, generation: 14, network }));
      return tables.at(-1)!;
    });
    for (const table of tables) await table.close({ keepTabs: false });
    expect(tables.flatMap(({ problems }) => problems.unexpected)).toEqual([]);
  },
});

/** The preview redraws its directory at every write, which Foundry does not, so the seat shows another panel. */
export async function sit(table: Table, user: string): Promise<Seat> {
  const seat = await table.seat(user);
  await seat.setHostileStyles(false);
  await seat.openPanel("Combat");
  return seat;
}

/** Returns a reader of the processor time that a tab's main thread has used, in milliseconds. */
export async function processorClock({ page }: Seat): Promise<() => Promise<number>> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  return async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration")!.value * 1000;
  };
}
