import type { Locator } from "@playwright/test";
import { Card } from "../play/card.ts";
import { play } from "../play/seating.ts";
import { answerDialog, enter, submit } from "../play/windows.ts";
import { expect, test } from "../support/fixtures.ts";

/** Markup, a template, a string's slots, a replacement pattern, an inline roll and a link. */
const TRICKY = `<u>A</u> "&amp;" {{name}} {amount} $& [[1d6]] @UUID[Actor.actorIsolde00000]`;
const UNBROKEN = "W".repeat(120);

async function expectNoSidewaysOverflow(area: Locator): Promise<void> {
  await expect.poll(() => area.evaluate((element) => element.scrollWidth - element.clientWidth)).toBeLessThanOrEqual(0);
}

test("markup and Foundry's syntax stay plain text, in a name and in typed fields", async ({ table }) => {
  const morwen = await play(table, "Morwen");
  const { seat } = morwen;
  await enter(morwen.name, TRICKY);
  await morwen.addModifier(1, TRICKY, "Every roll, until removed");
  await expect(morwen.rows("Modifiers")).toContainText([TRICKY]);
  await morwen.rollButton("Steal").hover();
  await expect(seat.tooltip).toContainText(TRICKY);

  const card = await morwen.roll("Steal", [6, 6]);
  await expect(card.modifiers).toContainText([TRICKY]);
  await card.choose("Apply");
  await card.root.getByLabel("What she took").fill(TRICKY);
  await card.choose("Add to belongings");
  await expect(card.applied).toContainText(`${TRICKY} gains 1 Experience.`);
  await expect(card.applied).toContainText(`${TRICKY} now has ${TRICKY}.`);
  await expect(await morwen.showHistory()).toContainText([`${TRICKY} now has ${TRICKY}.`]);

  await morwen.button("5 Hurt: Broken").click();
  await expect(seat.dialog).toContainText(`This Breaks ${TRICKY}`);
  await answerDialog(seat, "Yes");
  await expect(morwen.hurt).toHaveCount(5);
  await morwen.rollButton("Hard").click();
  await expect(seat.notifications).toContainText([`${TRICKY} is Broken`]);
  await expect(seat.page.locator("u, .inline-roll, .content-link")).toHaveCount(0);
});

test("a very long word widens neither the sheet, a prompt nor a card", async ({ table }) => {
  const morwen = await play(table, "Morwen");
  await enter(morwen.name, UNBROKEN);
  await morwen.addModifier(1, UNBROKEN, "One roll, as forward");
  await expect(morwen.rows("Modifiers")).toHaveCount(1);
  await expectNoSidewaysOverflow(morwen.root.getByRole("tabpanel"));

  const options = await morwen.openOptions("Steal");
  await expectNoSidewaysOverflow(options.locator(".primrose"));
  const theft = await morwen.rollFromOptions(options, [3, 3]);
  await expectNoSidewaysOverflow(theft.root);

  const offer = await Card.postedBy(morwen.seat, async () => {
    const prompt = await morwen.openSpending("The Ferrywoman");
    await prompt.getByRole("textbox").fill(UNBROKEN);
    await submit(prompt, "Make the offer");
  });
  await expectNoSidewaysOverflow(offer.root);
  await expectNoSidewaysOverflow(await morwen.showTab("History"));
});
