import { Card } from "../play/card.ts";
import { SHARE_BONDS } from "../play/flirt.ts";
import { pressByKeyboard } from "../play/keyboard.ts";
import { Sheet } from "../play/sheet.ts";
import { picker } from "../play/windows.ts";
import { expect, test } from "../support/fixtures.ts";

test("a move is rolled, aimed, answered and undone with the keyboard alone", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const morwen = await Sheet.open(gm, "Morwen");
  await gm.scriptDice(4, 4);
  const card = await Card.postedBy(gm, async () => {
    await pressByKeyboard(morwen.rollButton("Flirt"));
    await expect(picker(gm).getByRole("textbox")).toBeFocused();
    await gm.page.keyboard.type("ferry\n");
  });
  await expect(card.root).toContainText("Morwen → The Ferrywoman");

  await pressByKeyboard(card.button(SHARE_BONDS));
  await morwen.expectBonds({ "The Ferrywoman": 3 });
  await expect(card.message.locator(":focus"), "The focus stays on the card").toHaveCount(1);

  await pressByKeyboard(morwen.root.getByRole("tab", { name: "History" }));
  await pressByKeyboard(morwen.button("Undo").first());
  await pressByKeyboard(morwen.root.getByRole("tab", { name: "Play" }));
  await morwen.expectBonds({ "The Ferrywoman": 2 });
});
