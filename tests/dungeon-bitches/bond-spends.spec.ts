import { Card } from "../play/card.ts";
import { play } from "../play/seating.ts";
import { submit } from "../play/windows.ts";
import { bonds, worldWith } from "../play/worlds.ts";
import { expect, test } from "../support/fixtures.ts";

test.use({ world: worldWith({ Morwen: { bonds: bonds({ Tamsin: 3, "The Ferrywoman": 1 }) } }) });

test("Bonds add to her own roll, its healing and its Hurt, before the dice or after", async ({ table }) => {
  const [, morwen] = await Promise.all([table.seat("Gamemaster"), play(table, "Morwen")]);
  await morwen.seat.target("Tamsin");
  const options = await morwen.openOptions("Heal");
  await options.getByLabel("+1 to this roll").fill("1");
  await options.getByLabel("Heal 1 more").fill("1");
  const healing = await morwen.rollFromOptions(options, [4, 4]);
  await expect(healing.total).toHaveText("10");
  await healing.choose("Apply");
  await expect(healing.applied).toContainText("Tamsin clears 2 Hurt.");
  await expect(healing.button("+1 to this roll"), "A consequence has landed").toHaveCount(0);

  const blow = await morwen.roll("Lash Out", [6, 6]);
  await blow.choose("Hurt 1 more");
  await morwen.expectBonds({ "The Ferrywoman": 1 });
  await blow.choose("She takes 1 Hurt");
  await expect(blow.choiceOf("Tamsin")).toContainText("with 3 Hurt from monsters at stake");
});

test("from her sheet, Bonds help, hinder and make an offer, and on an NPC act only in the story", async ({ table }) => {
  const [, morwen, tamsin] = await Promise.all([
    table.seat("Gamemaster"),
    play(table, "Morwen"),
    play(table, "Tamsin"),
  ]);
  const spend = (on: string, use: string, request = "") =>
    Card.postedBy(morwen.seat, async () => {
      const prompt = await morwen.openSpending(on);
      await prompt.getByRole("textbox").fill(request);
      await submit(prompt, use);
    });

  await spend("Tamsin", "+1 to their next roll");
  await spend("Tamsin", "−1 to their next roll");
  await expect(tamsin.rows("Modifiers")).toHaveCount(2);
  await expect(tamsin.seat.messages).toHaveCount(2);
  const options = await tamsin.openOptions("Soft");
  await expect(options.getByLabel("−1 Morwen's Bond"), "She cannot put a hindrance off").toBeDisabled();
  const roll = await tamsin.rollFromOptions(options, [3, 3]);
  await expect(roll.modifiers).toHaveText(["+2 Soft", "+1 Morwen's Bond", "−1 Morwen's Bond"]);

  await expect(roll.seenBy(morwen.seat).root).toBeVisible();
  const offer = (await spend("Tamsin", "Make the offer", "go first")).seenBy(tamsin.seat);
  await expect(offer.root).toContainText("Will you: go first");
  await offer.choose("Do it, for 1 Experience");
  await expect(tamsin.experience).toHaveCount(4);

  const story = await spend("The Ferrywoman", "Hurt them 1 more");
  await expect(story.applied).toContainText("It plays out in the story.");
  await morwen.expectBonds({});
});
