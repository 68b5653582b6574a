import { useTool } from "../play/gm.ts";
import { Card } from "../play/card.ts";
import { countClicks } from "../play/clicks.ts";
import { worldOf } from "../play/delvers.ts";
import { inspector } from "../play/inspect.ts";
import { Sheet } from "../play/sheet.ts";
import { adventurer, stack } from "../play/tarot.ts";
import { submit } from "../play/windows.ts";
import { expect, test } from "../support/fixtures.ts";

test.use({
  world: worldOf(
    adventurer("Ysolde", "Player One", { motifs: ["Silent Friar"] }),
    adventurer("Brannock", "Player Two", { attributes: { swords: 1, pentacles: 2, cups: 3, wands: 4 } }),
  ),
});

test("a player tests Fate and pushes, draws blind, and joins a group test @both", async ({ table }) => {
  const [gm, player] = await Promise.all([table.seat("Gamemaster"), table.seat("Player One")]);
  const inspect = await inspector(player);
  const sheet = await Sheet.open(player, "Ysolde");

  await stack(player, "9 of Cups", "2 of Wands, reversed");
  expect(await countClicks([gm, player], () => Card.postedBy(player, () => sheet.button(/^Test Swords/).click()))).toBe(
    1,
  );
  const card = await Card.latest(player);
  await expect(card.outcome).toHaveText("Failure");
  await card.choose("Push");
  await expect(card.seenBy(gm).outcome).toHaveText("Success");
  await expect(card.root.getByAltText("2 of Wands, reversed")).toBeVisible();
  await inspect(card.root, "a pushed test");

  await sheet.button("Cups, with options").click();
  const options = player.window("Test of Fate: Cups");
  await options.getByLabel("Motif").selectOption("Silent Friar");
  await expect(options).toContainText("+3 favor: Silent Friar");
  await inspect(options, "a test's options");
  await player.setRollMode("blind");
  await stack(player, "King of Cups");
  const blind = await Card.postedBy(gm, () => submit(options, "Draw"));
  await expect(blind.outcome).toHaveText("Great success");

  await useTool(player, "Decks");
  const decks = player.window("Decks");
  await expect(decks).toContainText("54 in the deck, 3 discarded");
  expect(await player.page.content()).not.toMatch(/King of Cups|cups-14|Great success/);
  await expect(player.page.locator(".chat-message").last()).toContainText("Only the GM sees this.");
  await inspect(decks, "the decks");

  await useTool(gm, "Decks");
  await gm.window("Decks").getByRole("button", { name: "Call for a test" }).click();
  const call = gm.window("Call for a test");
  await call.getByLabel("As a group").check();
  const group = await Card.postedBy(player, () => submit(call, "Ask them"));
  await stack(player, "10 of Pentacles");
  await group.choose("Draw");
  await expect(group.seenBy(gm).outcome).toHaveText("Success");
  await stack(gm, "King of Swords");
  await group.seenBy(gm).answerFor("Brannock", "Draw");
  await expect(group.outcome).toHaveText(["Success", "Great success", "The group succeeds"]);

  await gm.run(`await game.actors.find(({ type }) => type === "table").sheet.render({ force: true })`);
  const history = gm.page.locator(".primrose-sheet");
  await expect(history).toContainText("Test of Fate");
  await (
    await inspector(gm)
  )(history, "the Table's history");
});
