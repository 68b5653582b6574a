import { gzipSync } from "node:zlib";
import { record } from "./figures.ts";
import { expect, test } from "./fixtures.ts";
import { newWorld, PLAYERS } from "./worlds.ts";

const MOST_BYTES = 89_000;

test("the script that is fetched at start-up", async ({ open }) => {
  const table = await open(newWorld());
  for (const [who, user] of Object.entries({ GM: "Gamemaster", player: PLAYERS[0] })) {
    const { page } = await table.seat(user);
    await page.waitForLoadState("networkidle");
    await table.settled();
    const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    const scripts = [...new Set(fetched)].filter((url) => /\/systems\/primrose\/.*\.m?js$/.test(url));
    expect(scripts).not.toEqual([]);
    let bytes = 0;
    for (const url of scripts) bytes += gzipSync(await (await fetch(url)).arrayBuffer(), { level: 9 }).length;
    record({
      what: `Script fetched at a ${who}'s start-up, gzipped`,
      measured: `${(bytes / 1000).toFixed(1)} kB in ${scripts.length} files`,
      target: `under ${MOST_BYTES / 1000} kB`,
      holds: bytes < MOST_BYTES,
    });
  }
});
