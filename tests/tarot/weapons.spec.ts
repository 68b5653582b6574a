import { AdventurerSheet } from "../play/adventurer-sheet.ts";
import { Card } from "../play/card.ts";
import { ChallengeWindow } from "../play/challenge.ts";
import { worldOf } from "../play/delvers.ts";
import { inspector } from "../play/inspect.ts";
import { adventurer, denizen, stack } from "../play/tarot.ts";
import { answerDialog, closeWindow, submit } from "../play/windows.ts";
import { expect, test, type Seat } from "../support/fixtures.ts";

const arms = (...slugs: string[]) => ({ itemsFromPacks: slugs.map((slug) => `tarot-weapons/${slug}`) });
const GHOUL = { health: { value: 5, max: 5 }, defense: { value: 2, max: 2 } };

function takeInHand(gm: Seat, ...names: string[]) {
  return gm.run(`for (const item of game.actors.contents.flatMap(({ items }) => items.contents))
    if (${JSON.stringify(names)}.includes(item.name)) await item.update({ "system.at": "hand" })`);
}

test.use({
  world: worldOf(
    adventurer("Ysolde", "Player One", {}, arms("bayonet", "net-launcher")),
    adventurer("Brannock", "Player One", {}, arms("musket", "powder-horn", "shot-bag", "flame-thrower")),
    adventurer("Wren", "Player One", {}, arms("grenade", "tear-gas-grenade", "powder-grenade")),
    denizen("Ghoul 1", GHOUL),
    denizen("Ghoul 2", GHOUL),
  ),
});

test("a firefight with a musket, a rifle and its attachments, and grenades", async ({ table }) => {
  const [gm, player] = await Promise.all([table.seat("Gamemaster"), table.seat("Player One")]);
  const inspect = await inspector(player);
  const [dooms, guild] = [new ChallengeWindow(gm), new ChallengeWindow(player)];

  await test.step("a rifle of the era on offer, fitted by drag and by keyboard", async () => {
    await gm.run(`await game.settings.set("primrose", "modernWeapons", true)`);
    const sheet = await AdventurerSheet.open(player, "Ysolde");
    await sheet.showTab("Gear");
    await sheet.button("Ranged weapons").click();
    const armoury = player.window("Ranged weapons");
    await expect(armoury.getByRole("heading", { level: 2 })).toHaveText(["Antiquity", "Modern"]);
    await inspect(armoury, "ranged weapons on offer");
    await submit(armoury, "Take Rifle");
    await sheet.tile("Net launcher").dragTo(sheet.tile("Rifle"));
    await expect(sheet.tile("Rifle")).toContainText("Fitted with Net launcher.");
    await sheet.tile("Bayonet").press("Enter");
    await player.window("Handle Bayonet").getByRole("button", { name: "Fit to Rifle" }).press("Enter");
    await expect(sheet.tile("Rifle")).toContainText("Fitted with Net launcher and Bayonet.");
    await closeWindow(sheet.root);
    await takeInHand(gm, "Musket", "Grenade", "Tear gas grenade");
  });

  const roster = await ChallengeWindow.muster(gm, "Ghoul 1", "Ghoul 2");
  const hands = {
    Ysolde: ["2 of Cups", "9 of Swords", "10 of Swords", "2 of Wands"],
    Brannock: ["3 of Cups", "King of Swords", "3 of Wands", "4 of Wands"],
    Wren: ["4 of Cups", "King of Cups", "Queen of Cups", "Knight of Cups"],
  };
  const dealtTo = await gm.run(
    `return game.actors.filter(({ type }) => type === "adventurer").map(({ name }) => name).sort()`,
  );
  await stack(gm, ...dealtTo.flatMap((name) => hands[name]), "The Hermit", "The Chariot", "The Empress", "The Tower");
  await submit(roster, "Deal the cards");
  const playAs = async (name: string) => {
    await guild.button(`Play ${name}`).click();
    await expect(guild.button(`Play ${name}`)).toHaveAttribute("aria-pressed", "true");
  };
  const layInitiatives = async (doom: string, cards: Record<string, string[]>) => {
    await dooms.play(doom, /^Lay for all/);
    for (const [name, [initiative]] of Object.entries(cards)) {
      await playAs(name);
      await guild.play(initiative, `Lay as ${name}'s Initiative`);
    }
  };
  await layInitiatives("The Hermit", hands);
  await dooms.advance("Begin the count", "The turn of Ysolde.");

  await playAs("Brannock");
  await guild.target("Ghoul 1");
  await guild.play("King of Swords", "Attack: Musket");
  await expect(dooms.fighter("Ghoul 1")).toContainText("H/D 4/2");
  await playAs("Brannock");
  await guild.play("3 of Wands", "Reload: Musket, 1 of 3");
  await playAs("Brannock");
  await guild.card("4 of Wands").click();
  await expect(guild.button("Reload: Musket, 2 of 3")).toBeDisabled();

  await playAs("Wren");
  await guild.button("Target Ghoul 2").click({ modifiers: ["Shift"] });
  const blast = await Card.postedBy(gm, () => guild.play("King of Cups", "Use item…", "Grenade"));
  await expect(blast.outcome).toHaveText(["Hit", "Hit"]);
  await expect(dooms.fighter("Ghoul 2")).toContainText("H/D 5/1");
  await playAs("Wren");
  await guild.play("Queen of Cups", "Use item: Tear gas grenade");
  await expect(guild.fighter("Tear gas grenade")).toContainText("It reaches Ghoul 1 and Ghoul 2.");
  await expect(guild.fighter("Ghoul 2")).toContainText("Shrouded");

  await playAs("Ysolde");
  await guild.target("Ghoul 2");
  await guild.card("10 of Swords").click();
  await inspect(guild.root, "a firefight");
  await guild.button("Attack: Net launcher").click();
  await expect(dooms.fighter("Ghoul 2")).toContainText("Rooted");
  await guild.button("Undo").click();
  await expect(dooms.fighter("Ghoul 2")).not.toContainText("Rooted");
  const shot = await Card.postedBy(player, () => guild.play("9 of Swords", "Attack: Rifle"));
  await expect(shot.root).toContainText("Rifle: 11 of 12 loaded.");

  await playAs("Ysolde");
  await guild.button("Put Ysolde in").click();
  await expect(dooms.fighter("Ysolde")).toContainText("Shrouded");
  await dooms.button("Disperse").click();
  await expect(guild.fighter("Ghoul 2")).not.toContainText("Shrouded");

  await test.step("a powder grenade fizzes for a round, and the GM sets it off", async () => {
    await takeInHand(gm, "Powder grenade");
    await playAs("Wren");
    await guild.play("Knight of Cups", "Use item: Powder grenade");
    await expect(dooms.fighter("Powder grenade")).toContainText("Goes off in round 2");
    await expect(dooms.button("Set it off")).toBeHidden();
    const suited = (suit: string) => [5, 6, 7, 8].map((value) => `${value} of ${suit}`);
    const next = { Ysolde: suited("Cups"), Brannock: suited("Swords"), Wren: suited("Wands") };
    await stack(gm, ...dealtTo.flatMap((name) => next[name]), "The Magician");
    await dooms.button("Next round").click();
    await answerDialog(gm, "Yes");
    await expect(dooms.status).toContainText("Waiting for the Initiative");
    await layInitiatives("The Magician", next);
    await dooms.advance("Begin the count", "The turn of Ghoul 1 and Ghoul 2.");
    const burst = await Card.postedBy(gm, () => dooms.button("Set it off").click());
    await expect(burst.outcome).toHaveText("Hit");
    await expect(guild.fighter("Powder grenade")).toBeHidden();
    await closeWindow(guild.root);
  });

  await test.step("the GM says whether a tank or a horn explodes", async () => {
    const sheet = await AdventurerSheet.open(player, "Brannock");
    await sheet.showTab("Gear");
    await Card.postedBy(gm, () => sheet.handle("Flame thrower", "Notch it"));
    const tank = await Card.postedBy(gm, () => sheet.handle("Flame thrower", "Notch it"));
    await tank.choose("Not this time");
    await sheet.handle("Powder horn", "It gets wet");
    await sheet.handle("Powder horn", "It has dried");
    const menu = await sheet.gearMenu("Powder horn");
    await inspect(menu, "a powder horn");
    await expect(sheet.conditions).toHaveCount(0);
    const horn = await Card.postedBy(gm, () => submit(menu, "It catches fire"));
    await horn.choose("It explodes");
    await expect(horn.applied).toContainText("Brannock is caught in the explosion of her Powder horn.");
    await expect(sheet.tile("Powder horn")).toBeHidden();
    await expect(sheet.conditions).toHaveCount(1);
  });
});
