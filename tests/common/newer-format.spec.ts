import { Sheet } from "../play/sheet.ts";
import { demoWorld, expect, test } from "../support/fixtures.ts";

test.use({ world: { ...demoWorld, settings: { "primrose.format": 999 } } });

test("a world saved by a newer Primrose says so, and nothing is written to it", async ({ table }) => {
  table.expectProblem(/saved by a newer Primrose \(format 999\)/);
  const gm = await table.seat("Gamemaster");
  await expect(gm.notifications).toContainText(["Update the system to play."]);

  const morwen = await Sheet.open(gm, "Morwen");
  const refusals = gm.notifications.filter({ hasText: "this one changes nothing in it" });
  await morwen.rollButton("Steal").click();
  await expect(refusals).toHaveCount(1);
  await morwen.button("2 Hurt").click();
  await table.settled();
  await expect(morwen.hurt).toHaveCount(0);
  expect(table.writes).toEqual([]);
  await expect(gm.notifications.filter({ hasText: /fault|connection/ })).toHaveCount(0);
});
