import { play } from "../play/seating.ts";
import { Sheet } from "../play/sheet.ts";
import { moveWindow } from "../play/windows.ts";
import { stored } from "../play/worlds.ts";
import { expect, test } from "../support/fixtures.ts";

const KNIFE = "Grandmother's knife";

test("dragging never makes a second copy, on the same sheet or onto another @both", async ({ table }) => {
  const [gm, morwen] = await Promise.all([table.seat("Gamemaster"), play(table, "Morwen")]);
  const knifeOn = (sheet: Sheet) => sheet.rows("Belongings").filter({ hasText: KNIFE });

  await test.step("a move that she has already is refused", async () => {
    await (await morwen.seat.entry("Compendia", "Flirt")).dragTo(morwen.rows("Moves").first());
    await expect(morwen.seat.notifications).toContainText(["Morwen already has Flirt."]);
    await expect(morwen.rollButton("Flirt")).toHaveCount(1);
  });

  await test.step("a belonging dropped on its own sheet stays one", async () => {
    await morwen.showTab("Belongings");
    await knifeOn(morwen).dragTo(morwen.rows("Belongings").filter({ hasText: "Tallow candles" }));
    await table.settled();
    await expect(morwen.rows("Belongings")).toHaveCount(2);
  });

  await test.step("dropped on a sheet that she only observes, it changes hands", async () => {
    await morwen.seat.page.setViewportSize({ width: 2800, height: 900 });
    await moveWindow(morwen.root, 280);
    const isolde = await Sheet.open(morwen.seat, "Isolde");
    await knifeOn(morwen).dragTo(await isolde.showTab("Belongings"));
    await expect(knifeOn(isolde)).toHaveCount(1);
    await expect(knifeOn(morwen)).toHaveCount(0);
  });

  await test.step("dragged by the GM, it changes hands too", async () => {
    await gm.page.setViewportSize({ width: 2800, height: 900 });
    const isolde = await Sheet.open(gm, "Isolde");
    await isolde.showTab("Belongings");
    await moveWindow(isolde.root, 280);
    const tamsin = await Sheet.open(gm, "Tamsin");
    await knifeOn(isolde).dragTo(await tamsin.showTab("Belongings"));
    await expect(knifeOn(tamsin)).toHaveCount(1);
    await expect(knifeOn(isolde)).toHaveCount(0);
  });
});

test("a move dropped on an NPC, who has nowhere to show it, is refused with a warning", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const npc = await Sheet.open(gm, "The Ferrywoman");
  await (await gm.entry("Compendia", "Flirt")).dragTo(await npc.showTab("Belongings"));
  await expect(gm.notifications).toHaveClass(/warning/);
  await table.settled();
  expect(stored(table, "The Ferrywoman")).not.toHaveProperty("items.0");
});
