import { Card } from "../play/card.ts";
import { ChallengeWindow } from "../play/challenge.ts";
import { Crawl, sleepThrough } from "../play/crawl.ts";
import { worldOf } from "../play/delvers.ts";
import { divineAdventurer } from "../play/divination.ts";
import { adventurer, denizen, stack } from "../play/tarot.ts";
import { closeWindow, submit } from "../play/windows.ts";
import { stored } from "../play/worlds.ts";
import { expect, test } from "../support/fixtures.ts";

test.use({ world: worldOf(adventurer("Brannock", "Player Two"), denizen("Ghoul")) });

test("Licinius is divined, pushes his luck, fights for two rounds beside a friend, and camps", async ({ table }) => {
  const [gm, one, two] = await Promise.all(["Gamemaster", "Player One", "Player Two"].map((name) => table.seat(name)));
  const [dooms, licinius, brannock] = [gm, one, two].map((seat) => new ChallengeWindow(seat));

  const sheet = await divineAdventurer(one, "Licinius");
  await stack(one, "8 of Wands", "3 of Wands");
  const card = await Card.postedBy(one, () => sheet.getByRole("button", { name: /^Test Cups/ }).click());
  await card.choose("Push");
  await expect(card.seenBy(two).outcome).toHaveText("Success");
  await closeWindow(sheet);

  /** Brannock's hand, then his, then the GM's. The first card of each is laid as Initiative. */
  async function round(deal: () => Promise<unknown>, ...hands: string[]) {
    const [his, hers, dealt] = hands.map((hand) => hand.split(", "));
    await stack(gm, ...his, ...hers, ...dealt);
    await deal();
    await brannock.play(his[0], /^Lay as/);
    await licinius.play(hers[0], /^Lay as/);
    await dooms.play(dealt[0], /^Lay as/);
    expect((await two.page.content()).match(new RegExp([...hers, ...dealt].join("|")))?.[0]).toBeUndefined();
    await dooms.advance("Begin the count", "The turn of Licinius.");
    await licinius.play(hers[1], "Attack: Sword");
  }

  const roster = await ChallengeWindow.muster(gm, "Ghoul");
  await round(
    () => submit(roster, "Deal the cards"),
    "9 of Swords, 2 of Swords, 3 of Swords, 4 of Swords",
    "2 of Cups, 10 of Cups, 3 of Cups, 4 of Cups",
    "The Chariot, The Magician, The Empress, The Tower",
  );
  await expect(dooms.fighter("Ghoul")).toContainText("H/D 1/0");
  await dooms.advance("Count on", "The turn of Ghoul.");
  await dooms.advance("Count on", "The turn of Brannock.");
  await round(
    () => dooms.advance("Next round", "Waiting for the Initiative"),
    "9 of Pentacles, 2 of Pentacles, 3 of Pentacles, 4 of Pentacles",
    "5 of Cups, King of Cups, Page of Cups, 7 of Cups",
    "The Hermit, The Lovers, The Star, The Emperor",
  );
  await expect(two.messages.last()).toContainText("Ghoul falls");
  await dooms.button("End it").click();
  await expect(licinius.root).toContainText("No Challenge is on.");
  await closeWindow(dooms.root);

  await sleepThrough(await (await Crawl.open(gm)).press("Make camp"), "VIII");
  // His kit had rations in it, and Brannock brought nothing.
  expect(stored(table, "Licinius")).toMatchObject({ system: { kin: "East", attributes: { swords: 3, cups: 4 } } });
  await expect.poll(() => stored(table, "Brannock").system.conditions?.stressed).toBe(true);
  expect(stored(table, "Licinius").system.conditions.stressed).toBe(false);
});
