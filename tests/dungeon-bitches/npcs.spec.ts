import { Card } from "../play/card.ts";
import { SHARE_BONDS } from "../play/flirt.ts";
import { pressTokenControl } from "../play/gm.ts";
import { play } from "../play/seating.ts";
import { Sheet } from "../play/sheet.ts";
import { closeWindow, pick, picker } from "../play/windows.ts";
import { bonds, stored, worldWith } from "../play/worlds.ts";
import { demoWorld, expect, test } from "../support/fixtures.ts";

test.describe("with no scene", () => {
  test.use({ world: { ...demoWorld, scenes: [] } });

  test("the picker makes an NPC from a typed name, and the GM answers for her", async ({ table }) => {
    const [gm, morwen] = await Promise.all([table.seat("Gamemaster"), play(table, "Morwen")]);
    const card = await Card.postedBy(morwen.seat, async () => {
      await morwen.seat.scriptDice(4, 4);
      await morwen.rollButton("Flirt").click();
      await picker(morwen.seat).getByRole("textbox").fill("The Chandler");
      await pick(morwen.seat, "New NPC: The Chandler");
    });

    await card.seenBy(gm).choose(SHARE_BONDS);
    await morwen.expectBonds({ "The Chandler": 1, "The Ferrywoman": 2 });
    await (await Sheet.open(gm, "The Chandler")).expectBonds({ Morwen: 1 });
  });
});

test("an NPC who is named while no GM is on is made once, however often she is asked for", async ({ table }) => {
  const player = await table.seat("Player One");
  const askForChandler = async () => {
    await (await Sheet.open(player, "Morwen")).rollButton("Flirt").click();
    await picker(player).getByRole("textbox").fill("The Chandler");
    await picker(player).getByRole("button", { name: "New NPC: The Chandler" }).click();
    await table.settled();
    await player.closeWindows();
  };
  await askForChandler();
  await expect(player.notifications).toContainText(["needs a GM"]);
  await askForChandler();
  await expect(player.notifications.filter({ hasText: "The Chandler has been asked for already" })).toHaveCount(1);

  const gm = await table.seat("Gamemaster");
  await table.settled();
  await expect(await gm.entry("Actors", "The Chandler")).toHaveCount(1);
});

test("a hidden NPC is in none of a player's lists until the GM shows her, or once her token is hidden", async ({
  table,
}) => {
  const [gm, tamsin] = await Promise.all([table.seat("Gamemaster"), play(table, "Tamsin")]);
  const expectOffered = async (names: string[]) => {
    await tamsin.rollButton("Flirt").click();
    await expect(picker(tamsin.seat).locator(".primrose").getByRole("button")).toHaveText(names);
    await closeWindow(picker(tamsin.seat));
  };
  await expectOffered(["Isolde", "Morwen", "Sable", "The Ferrywoman"]);
  await tamsin.roll("Soft", [3, 3]);
  const options = await tamsin.openOptions("Flirt");
  await expect(options).toContainText("The Ferrywoman");
  await expect(tamsin.seat.page.locator("body"), "She holds a Bond on Tamsin").not.toContainText("Abbess");
  await closeWindow(options);

  await (await Sheet.open(gm, "The Abbess")).button("Hidden from players").click();
  await expect(tamsin.rows("Bonds")).toContainText(["The Abbess"]);
  await expectOffered(["Isolde", "Morwen", "Sable", "The Abbess", "The Ferrywoman"]);

  await gm.placeToken("The Abbess");
  await expect(tamsin.seat.token("The Abbess")).toHaveCount(1);
  await pressTokenControl(gm, "The Abbess", "Hide The Abbess");
  await expect(tamsin.seat.token("The Abbess")).toHaveCount(0);
  await expectOffered(["Isolde", "Morwen", "Sable", "The Ferrywoman"]);
  await expect(tamsin.rows("Bonds")).toHaveCount(0);
});

test.describe("when a character is Broken", () => {
  test.use({ world: worldWith({ Tamsin: { hurt: { value: 5 }, bonds: bonds({ Morwen: 2 }) } }) });

  test("the GM makes an NPC of her, with her portrait and the Bonds both ways", async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    const tamsin = await Sheet.open(gm, "Tamsin");
    const card = await Card.postedBy(gm, () => tamsin.button("Make an NPC of her").click());
    await expect(card.applied).toContainText("Tamsin comes back as an NPC.");
    await table.settled();

    const npc = table.world.actors.find(({ name, type }) => name === "Tamsin" && type === "npc");
    expect(npc).toMatchObject({ img: stored(table, "Tamsin")?.img, system: { bonds: bonds({ Morwen: 2 }) } });
    expect(stored(table, "The Abbess")).toMatchObject({ system: { bonds: [{ uuid: `Actor.${npc?._id}`, count: 1 }] } });
  });
});
