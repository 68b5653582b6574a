import { CARDS } from "../../src/rules/tarot/cards.ts";
import { Card } from "../play/card.ts";
import { worldOf } from "../play/delvers.ts";
import { useTool } from "../play/gm.ts";
import { Sheet } from "../play/sheet.ts";
import { adventurer, stack } from "../play/tarot.ts";
import { expect, test, type Seat } from "../support/fixtures.ts";

/** Whatever would give away a failure on a low Cup: card, total, outcome, colour or button. */
const GIVEAWAYS = /\d of Cups|cups-\d|dice__total|Failure|data-tone|>Push</;

test.use({ world: worldOf(adventurer("Ysolde", "Player One"), adventurer("Brannock", "Player Two")) });

test("a Test of Fate keeps its secret when hidden, and its deck whole when the cards run out @both", async ({
  table,
}) => {
  const [gm, player, other] = await Promise.all([
    table.seat("Gamemaster"),
    table.seat("Player One"),
    table.seat("Player Two"),
  ]);
  const sheet = await Sheet.open(player, "Ysolde");
  const testFate = (reader: Seat) => Card.postedBy(reader, () => sheet.button(/^Test Swords/).click());
  const expectNothingShown = async (seat: Seat, card: Card) => {
    await table.settled();
    await expect(card.seenBy(seat).root).toHaveCount(0);
    expect(await seat.page.locator("body").innerHTML()).not.toMatch(GIVEAWAYS);
  };
  await useTool(other, "Decks");
  const piles = other.window("Decks").locator("[data-deck=minor]").getByRole("status");

  await test.step("made blind, it shows only to the GM", async () => {
    await player.setRollMode("blind");
    await stack(player, "3 of Cups");
    const card = await testFate(gm);
    await expect(card.outcome).toHaveText("Failure");
    for (const seat of [player, other]) await expectNothingShown(seat, card);
  });

  await test.step("whispered, it shows to her and the GM", async () => {
    await player.setRollMode("gm");
    await stack(player, "4 of Cups");
    const card = await testFate(gm);
    for (const seat of [gm, player]) await expect(card.seenBy(seat).root.getByAltText("4 of Cups")).toBeVisible();
    await expect(card.seenBy(player).button("Push")).toBeVisible();
    await expectNothingShown(other, card);
  });

  await test.step("with one card left, her push reshuffles the other discards, and no card in a hand", async () => {
    const out = CARDS.minor.filter((id) => id !== "cups-2");
    const cards = out.map((id, index) =>
      index < 2 ? { id, place: "hand", holder: "gm" } : { id, place: "discard", holder: "" },
    );
    await gm.run(`await game.actors.find(({ type }) => type === "table")
      .update({ "system.cards": ${JSON.stringify(cards)} })`);
    await expect(piles).toHaveText("1 in the deck, 54 discarded, 2 held");
    await player.setRollMode("public");
    const card = await testFate(player);
    await expect(piles).toHaveText("0 in the deck, 55 discarded, 2 held");

    await player.scriptDice({ face: 1, of: 2 * 54 });
    await card.choose("Push");
    await expect(piles).toHaveText("53 in the deck, 2 discarded, 2 held");
    await expect(card.root.getByAltText(/^2 of Cups/)).toBeVisible();
    await expect(card.root.getByAltText("3 of Swords")).toBeVisible();
  });
});
