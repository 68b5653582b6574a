import { inspector } from "../play/inspect.ts";
import { play } from "../play/seating.ts";
import { submit } from "../play/windows.ts";
import { expect, test } from "../support/fixtures.ts";

test("a loan made with no GM begins when one arrives, and the borrower can give her back", async ({ table }) => {
  const lender = await play(table, "Morwen");
  const chip = lender.root.locator('[data-action="askPresence"]');
  const choices = lender.seat.window("Who plays her?");
  await chip.click();
  await submit(choices, "Mark her away");
  await expect(chip).toHaveText("Away");
  await (
    await inspector(lender.seat)
  )(lender.root.locator(".primrose-masthead"), "away");
  await chip.click();
  await submit(choices, "Lend her to Player Two");
  await expect(chip).toHaveText("Offered to Player Two");

  await table.seat("Gamemaster");
  await expect(chip).toHaveText("Lent to Player Two");
  const borrower = await table.seat("Player Two");
  const borrowed = await borrower.openActor("Morwen");
  await borrowed.getByRole("button", { name: "Lent to Player Two" }).click();
  await submit(borrower.window("Who plays her?"), "Give her back");

  await expect(chip).toHaveText("Here");
  await expect.poll(() => borrower.run(`return game.actors.getName("Morwen").isOwner`)).toBe(false);
});
