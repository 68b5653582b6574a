/** An effect reaches the one whom it was aimed at, and nobody else. */
import type { Locator } from "@playwright/test";
import { play } from "../play/seating.ts";
import { Sheet } from "../play/sheet.ts";
import { answerDialog, closeWindow } from "../play/windows.ts";
import { expect, test } from "../support/fixtures.ts";

test("of two unlinked tokens only the targeted one changes, and the directory's actor does not @both", async ({
  table,
}) => {
  const [gm, morwen] = await Promise.all([table.seat("Gamemaster"), play(table, "Morwen")]);
  await gm.placeToken("Tomb Guard");
  await morwen.seat.target(morwen.seat.token("Tomb Guard").nth(1));
  const card = await morwen.roll("Flirt", [1, 1]);
  await card.choose("Apply");
  await expect(card.applied).toContainText("Tomb Guard gains a Bond on Morwen.");

  const guards: [open: () => Promise<Locator>, bonds: Record<string, number>][] = [
    [() => gm.openToken(gm.token("Tomb Guard").nth(0)), {}],
    [() => gm.openToken(gm.token("Tomb Guard").nth(1)), { Morwen: 1 }],
    [() => gm.openActor("Tomb Guard"), {}],
  ];
  for (const [open, bonds] of guards) {
    const guard = new Sheet(gm, await open());
    await guard.expectBonds(bonds);
    await closeWindow(guard.root);
  }
  await expect(morwen.rows("Bonds").filter({ hasText: "Tomb Guard" })).toContainText("holds 1 on Morwen");
});

test("Hurt ignores what the GM has targeted, and its undo gives back only what the cap let through @both", async ({
  table,
}) => {
  const [gm, tamsin] = await Promise.all([table.seat("Gamemaster"), play(table, "Tamsin")]);
  await gm.target("Isolde");
  await expect(tamsin.hurt).toHaveCount(2);
  const card = (await tamsin.roll("Endure Pain", [1, 1])).seenBy(gm);
  await card.choose("5 Hurt");
  await answerDialog(gm, "Yes");
  await expect(tamsin.hurt).toHaveCount(5);
  await expect(card.applied).toContainText("Tamsin takes 3 Hurt");
  await expect(gm.token("Isolde").getByLabel("Bar of Isolde")).toHaveValue("0");

  await card.choose("Undo");
  await expect(tamsin.hurt).toHaveCount(2);
});
