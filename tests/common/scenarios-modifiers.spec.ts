import { play } from "../play/seating.ts";
import type { Sheet } from "../play/sheet.ts";
import { bonds, worldWith } from "../play/worlds.ts";
import { expect, test } from "../support/fixtures.ts";

type Press = { by: Sheet; button: string; total: string; outcome: string; left: Record<string, number> };

test("a roll spends her +1 forward and keeps her lasting modifier @both", async ({ table }) => {
  const morwen = await play(table, "Morwen");
  await morwen.addModifier(1, "a good omen", "One roll, as forward");
  await morwen.addModifier(-1, "a fever", "Every roll, until removed");
  await expect(morwen.rows("Modifiers")).toContainText(["a good omen", "a fever"]);

  const card = await morwen.roll("Soft", [3, 3]);
  await expect(card.total).toHaveText("7");
  await expect(card.modifiers).toHaveText(["+1 Soft", "−1 a fever", "+1 forward: a good omen"]);
  await expect(morwen.rows("Modifiers")).toHaveText([/a fever/]);
});

test.describe("after a bare stat is rolled", () => {
  test.use({
    world: worldWith({ Morwen: { bonds: bonds({ Isolde: 3 }) }, Isolde: { bonds: bonds({ Morwen: 4 }) } }),
  });

  test("each button moves the total and the outcome, and a double click pays once @both", async ({ table }) => {
    const [, morwen, isolde] = await Promise.all([
      table.seat("Gamemaster"),
      play(table, "Morwen"),
      play(table, "Isolde"),
    ]);
    await morwen.seat.target("Isolde");
    const card = await morwen.roll("Subtle", [3, 3]);
    await expect(card.outcome).toHaveText("Miss");

    const presses: Press[] = [
      { by: morwen, button: "+1 to this roll", total: "7", outcome: "Success", left: { Isolde: 2 } },
      { by: isolde, button: "−1 to her roll", total: "6", outcome: "Miss", left: { Morwen: 3 } },
      { by: isolde, button: "+1 to her roll", total: "7", outcome: "Success", left: { Morwen: 2 } },
    ];
    for (const { by, button, total, outcome, left } of presses) {
      await card.seenBy(by.seat).button(button).dblclick();
      await table.settled();
      await expect(card.total).toHaveText(total);
      await expect(card.outcome).toHaveText(outcome);
      await by.expectBonds(left);
    }
  });
});
