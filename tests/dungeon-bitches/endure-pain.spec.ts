import { play } from "../play/seating.ts";
import { expect, test } from "../support/fixtures.ts";

test.describe("Endure Pain", () => {
  test("alone, a miss deals what the GM names, and one click says why", async ({ table }) => {
    const [gm, morwen] = await Promise.all([table.seat("Gamemaster"), play(table, "Morwen")]);
    const card = await morwen.roll("Endure Pain", [2, 3]);
    await expect(card.outcome).toHaveText("Miss");
    await expect(card.choiceOf("The GM")).toContainText("Waiting: The GM");

    const gmCard = card.seenBy(gm);
    await gmCard.root.getByRole("combobox", { name: "Cause" }).selectOption({ label: "drowning" });
    await gmCard.choose("3 Hurt");
    await expect(morwen.hurt).toHaveCount(3);
    await morwen.button("Why?").click();
    await expect(morwen.root.getByRole("tabpanel")).toContainText("Morwen takes 3 Hurt from drowning.");
  });

  test("in a group, the lead rolls and each decides for herself", async ({ table }) => {
    const [gm, morwen, isolde] = await Promise.all([
      table.seat("Gamemaster"),
      play(table, "Morwen"),
      play(table, "Isolde"),
    ]);
    await isolde.seat.target("Morwen");
    const card = await isolde.roll("Endure Pain", [3, 3]);
    await expect(card.root).toContainText("She leads, with Morwen.");
    const gmCard = card.seenBy(gm);
    await gmCard.root.getByText("Something else").click();
    await gmCard.root.getByLabel("Another cause").fill("the choir");
    await gmCard.choose("2 Hurt");
    await expect(card.root).toContainText("At stake: 2 Hurt from the choir.");

    await card.seenBy(morwen.seat).choose("Take the Hurt for 1 Experience");
    await expect(morwen.hurt).toHaveCount(2);
    await expect(morwen.experience).toHaveCount(1);
    await card.choose("Shut it out");
    await expect(card.applied).toContainText("Isolde: Shut it out");
    await expect(card.root.getByRole("group")).toHaveCount(0);
    await expect(isolde.hurt).toHaveCount(0);
    await expect(isolde.experience).toHaveCount(0);
  });
});
