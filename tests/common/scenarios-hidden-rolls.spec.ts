import type { Card } from "../play/card.ts";
import { openScreen } from "../play/gm.ts";
import { play } from "../play/seating.ts";
import { Sheet } from "../play/sheet.ts";
import { closeWindow } from "../play/windows.ts";
import { expect, test, type Seat } from "../support/fixtures.ts";

/** Whatever would give away an overwhelming Escape Notice: dice, total, outcome, colour, button or effect. */
const GIVEAWAYS = /data-face|dice__total|data-tone|Overwhelming|from surprise\. Even|>Apply<|on a coming roll/;

async function expectNothingShown(seat: Seat, card: Card): Promise<void> {
  await expect(card.seenBy(seat).root).toHaveCount(0);
  expect(await seat.chat.innerHTML()).not.toContain("Escape Notice");
  expect(await seat.page.locator("body").innerHTML()).not.toMatch(GIVEAWAYS);
}

async function expectPrivateHistory(sheet: Sheet): Promise<void> {
  const history = await sheet.showHistory();
  await expect(history).toHaveText([/^\s*A private step\s*$/]);
}

test.describe("a hidden roll", { tag: "@both" }, () => {
  test("made blind shows only to the GM, who applies it", async ({ table }) => {
    const [gm, morwen] = await Promise.all([table.seat("Gamemaster"), play(table, "Morwen")]);
    await morwen.seat.setRollMode("blind");
    const card = (await morwen.roll("Escape Notice", [6, 5])).seenBy(gm);
    await expect(card.total).toHaveText("11");
    await expectNothingShown(morwen.seat, card);

    await card.choose("Apply");
    await expect(card.applied).toContainText("acting from surprise");
    await expectPrivateHistory(morwen);
    await expectNothingShown(morwen.seat, card);
  });

  test("whispered shows to her and the GM, and not to another player", async ({ table }) => {
    const [gm, morwen, other] = await Promise.all([
      table.seat("Gamemaster"),
      play(table, "Morwen"),
      table.seat("Player Two"),
    ]);
    await morwen.seat.setRollMode("gm");
    const card = await morwen.roll("Escape Notice", [6, 5]);
    await expect(card.seenBy(gm).total).toHaveText("11");
    await expect(card.seenBy(other).message).toBeVisible();
    await expectNothingShown(other, card);

    await card.choose("Apply");
    await expect(await morwen.showHistory()).toContainText(["acting from surprise"]);
    await expectPrivateHistory(await Sheet.open(other, "Morwen"));
    await expectNothingShown(other, card);
  });

  test("made for herself is kept even from the GM, in the log, her screen and her history", async ({ table }) => {
    const [gm, morwen] = await Promise.all([table.seat("Gamemaster"), play(table, "Morwen")]);
    await morwen.seat.setRollMode("self");
    const card = await morwen.roll("Escape Notice", [6, 5]);
    await expect(card.total).toHaveText("11");
    const screen = await openScreen(gm);
    await expect(screen.awaited.getByRole("listitem")).toContainText(["Morwen: A private step"]);
    expect(await screen.root.innerHTML()).not.toContain("Escape Notice");
    await closeWindow(screen.root);
    await expectNothingShown(gm, card);

    await card.choose("Apply");
    await expectPrivateHistory(await Sheet.open(gm, "Morwen"));
    await expectNothingShown(gm, card);
  });
});
