import { useTool } from "../play/gm.ts";
import { AdventurerSheet, bestow } from "../play/adventurer-sheet.ts";
import { Card } from "../play/card.ts";
import { item, worldOf } from "../play/delvers.ts";
import { inspector } from "../play/inspect.ts";
import { adventurer, denizen, stack } from "../play/tarot.ts";
import { closeWindow, enter, moveWindow, submit, tick } from "../play/windows.ts";
import { expect, test } from "../support/fixtures.ts";

const gear = (...slugs: string[]) => slugs.map((slug) => `tarot-gear/${slug}`);

test.use({
  world: worldOf(
    adventurer(
      "Ysolde",
      "Player One",
      { kith: "Human", kin: "East", gold: 130, motifs: ["Silent Friar", "Numb Hunter"] },
      {
        itemsFromPacks: gear("sword", "iron-armour", "torch", "arrows", "rope", "poultice", "tinkers-kit"),
        items: [item("Whirlwind", "talent", { training: 5, summary: "Strike everyone in reach." })],
      },
    ),
    adventurer("Brannock", "Player Two", { conditions: { deathsDoor: true } }),
    { ...denizen("Ghoul", { morale: 18, likes: "Marrow" }), ownership: { default: 1 } },
  ),
});

test("a player keeps her sheet and her spells, and the GM deals Wounds", async ({ table }) => {
  const [gm, player] = await Promise.all([table.seat("Gamemaster"), table.seat("Player One")]);
  const inspect = await inspector(player);
  const sheet = await AdventurerSheet.open(player, "Ysolde");
  const statuses = () => player.run(`return [...game.actors.getName("Ysolde").statuses]`);

  await test.step("motifs, a quest, a Bond, an Effect, favor and Lore", async () => {
    await sheet.button("Edit").click();
    await enter(sheet.field("Motif 3"), "Twisted Raider");
    await sheet.button("Done").click();
    await expect(sheet.button(/^Test /)).toHaveCount(4);
    await expect(sheet.rows("Motifs")).toHaveText(["Silent Friar", "Numb Hunter", "Twisted Raider"]);

    await sheet.button("Take up a quest").click();
    await player.window("Take up a quest").getByRole("textbox").fill("Find the <b>drowned</b> bell");
    await inspect(player.window("Take up a quest"), "a quest");
    await submit(player.window("Take up a quest"), "Take it up");
    await expect(sheet.root).toContainText("Find the <b>drowned</b> bell");

    await sheet.field("Bond with Brannock").selectOption("Rival");
    await sheet.button("Charge Bond with Brannock").click();
    await expect(sheet.button("Charged Bond with Brannock")).toHaveAttribute("aria-pressed", "true");
    await expect(sheet.field("Bond with Brannock")).toHaveValue("rival");

    await sheet.button("Add an Effect").click();
    await inspect(player.window("Add an Effect"), "an Effect");
    await submit(player.window("Add an Effect"), "Rooted");
    await sheet.button("Stressed").click();
    await expect.poll(statuses).toEqual(["root", "stressed"]);

    await sheet.button("Add favor or disfavor").click();
    const sway = player.window("Add favor or disfavor");
    await sway.getByRole("textbox").fill("A saint's knuckle");
    await sway.getByLabel("Cups").check();
    await inspect(sway, "lasting favor");
    await submit(sway, "Add it");
    await expect(sheet.button(/^Test Cups/)).toContainText("Favor");

    await sheet.button("Bid Lore").click();
    await inspect(player.window("Bid Lore"), "bidding Lore");
    const bid = await Card.postedBy(gm, () => submit(player.window("Bid Lore"), "Ask the GM"));
    await bid.choose("Accept the bid");
    await expect(sheet.points("Lore")).toHaveCount(3);
    await expect(sheet.root).not.toContainText("Bring a plague");
    await inspect(sheet.root, "an adventurer");
    await sheet.button("Remove Rooted").click();
    await player.run(`await game.actors.getName("Ysolde").toggleStatusEffect("deathsDoor")`);
    await expect(sheet.conditions).toHaveText(["Stressed", "Death's Door"]);
    await sheet.button("Death's Door").click();
    await expect.poll(statuses).toEqual(["stressed"]);
    await sheet.button("Finish it for 3 XP").click();
    await expect(sheet.field("XP")).toHaveValue("6");
  });

  await test.step("a talent, and a spell of her own that goes wrong", async () => {
    await sheet.showTab("Talents and spells");
    await sheet.button("Use for 1 XP Whirlwind").click();
    await expect(sheet.field("XP")).toHaveValue("5");

    await sheet.button("New spell").click();
    const spell = player.window("New spell");
    await tick(spell.getByLabel("Concentration"));
    await closeWindow(spell);
    await sheet.button("Cast New spell").click();
    await expect(sheet.button("Concentrating")).toBeVisible();
    await expect(sheet.points("Resolve")).toHaveCount(3);
    await inspect(sheet.root, "talents and spells");

    const wound = (await bestow(gm, "Ysolde", "Piercing")).seenBy(player);
    await wound.choose("Wound Whirlwind");
    await stack(player, "2 of Cups");
    await wound.choose("Draw");
    await wound.choose("Let it stand");
    await player.scriptDice({ face: 7, of: 10 });
    await wound.choose("Draw the maleficence");
    await expect(wound.root).toContainText("Hail and fire");
    await expect(sheet.button("Concentrating")).toBeHidden();
  });
});

test("a player packs, uses and gives her gear, and learns nothing of a denizen", async ({ table }) => {
  const [gm, player] = await Promise.all([table.seat("Gamemaster"), table.seat("Player One")]);
  const inspect = await inspector(player);
  const sheet = await AdventurerSheet.open(player, "Ysolde");

  await test.step("slots, by drag and by keyboard", async () => {
    await sheet.showTab("Gear");
    await sheet.tile("Iron armour").dragTo(sheet.place("Belt"));
    await expect(sheet.tile("Iron armour", sheet.place("Belt"))).toContainText("Worn");
    await sheet.tile("Sword").press("Enter");
    await player.window("Handle Sword").getByRole("button", { name: "Move to Hands" }).press("Enter");
    await expect(sheet.tile("Sword", sheet.place("Hands"))).toBeFocused();
    await sheet.handle("Torch", "Light it");
    await expect(sheet.tile("Torch", sheet.place("Hands"))).toContainText("Lit");
    await sheet.tile("Rope").dragTo(sheet.place("Hands"));
    await expect(player.page.getByText("Rope cannot go to Ysolde's Hands")).toBeVisible();

    await (await player.entry("Compendia", "Ladder")).dragTo(sheet.place("Belt"));
    await expect(sheet.place("Belt")).toContainText("4 of 4");

    await sheet.handle("Sword", "Notch it");
    await inspect(sheet.root, "her slots");
    const kit = await sheet.gearMenu("Tinker's kit");
    await inspect(kit, "a gear menu");
    await submit(kit, "Mend a notch");
    await expect(sheet.tile("Sword")).toContainText("Notches: 0 of 3");

    const poultice = await Card.postedBy(gm, () => sheet.handle("Poultice", "Use it on Brannock"));
    await stack(gm, "King of Cups");
    await poultice.choose("Draw");
    await expect(poultice.applied.last()).toContainText("Brannock clears Death's Door");

    const friend = await AdventurerSheet.open(player, "Brannock");
    await friend.showTab("Gear");
    await moveWindow(friend.root, 640);
    await moveWindow(sheet.root, 20);
    await sheet.tile("Arrows").dragTo(friend.place("Belt"));
    await expect(friend.tile("Arrows", friend.place("Belt"))).toContainText("×12");
    await expect(sheet.tile("Arrows")).toBeHidden();
    await closeWindow(friend.root);

    await sheet.button("30 gold").click();
    await player.window("Give gold").getByLabel("How much").fill("30");
    await inspect(player.window("Give gold"), "giving gold");
    await submit(player.window("Give gold"), "Give");
    await expect(sheet.field("Gold")).toHaveValue("100");

    await sheet.handle("Sword", "Open its sheet");
    const sword = player.window(/Sword$/);
    await tick(sword.getByLabel("Piercing"));
    const traits = `return game.actors.getName("Ysolde").items.getName("Sword").system.traits`;
    await expect.poll(() => gm.run(traits)).toEqual(["keenRiposte", "piercing"]);
    await inspect(sword, "a piece of gear");
    await player.closeWindows();
  });

  await test.step("a denizen, whose numbers are the GM's", async () => {
    const inspectAsGM = await inspector(gm);
    const ghoul = await AdventurerSheet.open(gm, "Ghoul");
    await ghoul.button("Brute").click();
    await expect(ghoul.field("Defense")).toHaveValue("6");
    await inspectAsGM(ghoul.root, "a denizen");
    await useTool(gm, "Wound or heal");
    await inspectAsGM(gm.window("Wound or heal"), "the GM's control");

    const glimpse = (await AdventurerSheet.open(player, "Ghoul")).root.locator(".primrose-sheet");
    await expect(glimpse).toHaveText("You know no more than you can see.");
    expect(await glimpse.innerHTML()).not.toMatch(/Marrow|type="number"/);
  });
});
