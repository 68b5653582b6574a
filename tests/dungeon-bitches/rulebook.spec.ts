import { accessibilityFaults } from "../play/axe.ts";
import { play } from "../play/seating.ts";
import { expect, test } from "../support/fixtures.ts";

test("a player follows a move's link into the rulebook, and reads on", async ({ table }) => {
  const isolde = await play(table, "Isolde");
  const { seat } = isolde;
  await isolde.button("Read Flirt").click();
  await seat.window("Move: Flirt").getByRole("link", { name: "Rulebook: Basic Moves" }).press("Enter");

  const book = seat.window("Dungeon Bitches Rulebook");
  const heading = (name: string) => book.getByRole("heading", { name, exact: true });
  await expect(heading("Flirt")).toBeInViewport();
  await expect(heading("Lash Out")).not.toBeInViewport();
  expect(await accessibilityFaults(book)).toEqual([]);

  await book.getByText("permanent injury", { exact: true }).click();
  await expect(heading("Permanent injuries")).toBeInViewport();

  const pages = await book.getByRole("navigation").getByRole("button").all();
  expect(pages.length).toBeGreaterThan(10);
  for (const page of pages) {
    await page.click();
    await expect(heading(await page.innerText())).toBeInViewport();
    await expect(book).not.toContainText(/@UUID|@Quote/);
    await expect(book.locator(".broken")).toHaveCount(0);
  }

  await book.getByRole("button", { name: "Witch", exact: true }).click();
  await book.getByText("Shroud", { exact: true }).click();
  await expect(seat.window("spell: Shroud")).toContainText("Lasts until impossible to ignore");
});
