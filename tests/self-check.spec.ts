import { expect, test } from "./support/fixtures.ts";
import type { Seat } from "./support/seat.ts";

async function runSelfCheck(gm: Seat) {
  await (await gm.openPanel("Settings")).getByRole("button", { name: "Self-check" }).click();
  const window = gm.page.locator("#primrose-self-check");
  await window.getByRole("button", { name: "Run the self-check" }).click();
  return window.getByLabel("Report").inputValue({ timeout: 150_000 });
}

test("the self-check passes both halves, and leaves the world as it found it @both", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  await table.seat("Player One");
  const { actors, scenes, messages } = structuredClone(table.world);

  const report = await runSelfCheck(gm);

  expect(report).toContain(`Foundry ${table.version}.`);
  expect(report).not.toMatch(/FAILED|SKIPPED/);
  expect(report).toContain("PASSED playerBlindRoll");
  expect(table.world).toMatchObject({ actors, scenes, messages });
});

test("the self-check names what fails, and says that it lacks a player", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  // As a module might: no belonging may be created.
  await gm.run(`Hooks.on("preCreateItem", (item, _data, { keepId }) => !(keepId && item.type === "belonging"))`);

  const report = await runSelfCheck(gm);

  expect(report).toContain("FAILED plannedIds: Expected an Item to be created under the id given.");
  expect(report).toContain("SKIPPED playerHalf: No player is connected.");
  expect(report).toContain("PASSED cleared");
});
