import { AdventurerSheet, bestow } from "../play/adventurer-sheet.ts";
import { Card } from "../play/card.ts";
import { ChallengeWindow } from "../play/challenge.ts";
import { worldOf } from "../play/delvers.ts";
import { expectFocusIn, pressByKeyboard as press } from "../play/keyboard.ts";
import { adventurer, denizen, stack } from "../play/tarot.ts";
import { submit } from "../play/windows.ts";
import { expect, test } from "../support/fixtures.ts";

test.use({
  world: worldOf(
    adventurer("Ysolde", "Player One", {}, { itemsFromPacks: ["tarot-gear/sword"] }),
    denizen("Ghoul", { health: { value: 3, max: 3 }, defense: { value: 2, max: 2 } }),
  ),
});

test("a player pushes a test, takes a Wound, draws her sword and fights with the keyboard alone", async ({ table }) => {
  const [gm, player] = await Promise.all([table.seat("Gamemaster"), table.seat("Player One")]);
  const sheet = await AdventurerSheet.open(player, "Ysolde");

  await press(sheet.root.getByRole("tab", { name: "Gear" }));
  await press(sheet.tile("Sword"));
  await press(player.window("Handle Sword").getByRole("button", { name: "Move to Hands" }));
  await expect(sheet.tile("Sword", sheet.place("Hands"))).toBeFocused();

  await stack(player, "9 of Cups", "2 of Wands");
  const fate = await Card.postedBy(player, () => press(sheet.button(/^Test Swords/)));
  await press(fate.button("Push"));
  await expect(fate.outcome).toHaveText("Success");
  await expectFocusIn(fate.message);

  const wound = (await bestow(gm, "Ysolde")).seenBy(player);
  await press(wound.button("Staggered"));
  await expect(sheet.conditions).toHaveText(["Staggered"]);
  await expectFocusIn(wound.message);
  await press(wound.button("Undo"));
  await expect(sheet.conditions).toHaveCount(0);
  await expectFocusIn(wound.message);
  await player.closeWindows();

  const [dooms, hers] = [new ChallengeWindow(gm), new ChallengeWindow(player)];
  const roster = await ChallengeWindow.muster(gm, "Ghoul");
  await stack(gm, "2 of Cups", "King of Swords", "Queen of Cups", "3 of Cups", "The Hermit");
  await submit(roster, "Deal the cards");
  await press(hers.card("2 of Cups"));
  await press(hers.button("Lay as Ysolde's Initiative"));
  await dooms.play("The Hermit", "Lay as Ghoul's Initiative");
  await dooms.advance("Begin the count", "The turn of Ysolde.");
  await expectFocusIn(hers.root);

  await press(hers.card("King of Swords"));
  await press(hers.button("Attack: Sword"));
  await expect(dooms.fighter("Ghoul")).toContainText("H/D 3/1");
  await hers.settled();
  await expectFocusIn(hers.root);
  await press(hers.button("Undo"));
  await expect(dooms.fighter("Ghoul")).toContainText("H/D 3/2");
  await expect(hers.card("King of Swords")).toBeVisible();
  await expectFocusIn(hers.root);
});
