import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadSystem } from "../../preview/server/system.ts";
import { buildToy, toyWorld } from "../../preview/testing/toy.ts";
import { test as base, type Seat } from "../support/fixtures.ts";

export { expect } from "../support/fixtures.ts";

/** The usual fixtures, playing the toy system in its own world. */
export const test = base.extend({
  world: toyWorld,
  system: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const directory = await mkdtemp(join(tmpdir(), "primrose-toy-"));
      await buildToy(directory);
      await use(await loadSystem(directory));
      await rm(directory, { recursive: true });
    },
    { scope: "worker" },
  ],
});

/** Loads the page again, with `script` as the last lines of the system's module. */
export async function reloadWith(seat: Seat, script: string): Promise<void> {
  const added = await seat.page.addInitScript(`globalThis.whenToyLoads = async () => { ${script} }`);
  await seat.reload();
  await added.dispose();
}
