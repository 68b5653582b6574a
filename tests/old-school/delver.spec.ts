import { useTool } from "../play/gm.ts";
import { Card } from "../play/card.ts";
import { countClicks } from "../play/clicks.ts";
import { delver, item, monster, party, worldOf } from "../play/delvers.ts";
import { inspector } from "../play/inspect.ts";
import { Sheet } from "../play/sheet.ts";
import { closeWindow, enter, submit } from "../play/windows.ts";
import { expect, test } from "../support/fixtures.ts";

const d = (of: number, face: number) => ({ face, of });

const abilities = { str: 16, int: 9, wis: 14, dex: 7, con: 12, cha: 11 };
const kit = {
  itemsFromPacks: ["old-school-classes/cleric"],
  items: [
    item("Mace", "delverWeapon", { blunt: true, equipped: true }),
    item("Mail", "delverArmour", { kind: "chain", protection: 4, equipped: true }),
  ],
};

test.use({
  world: worldOf(
    delver("Odile", "Player One", { abilities, level: 2, xp: 2100, hp: { value: 9, max: 11 } }, kit),
    monster("Bandit", { ac: 7, hp: { value: 9, max: 9 } }),
    monster("Skeleton", { undead: true }),
    party("The Company", ["Odile"]),
  ),
});

test("a cleric fights, saves, writes and casts a spell, and turns the dead", async ({ table }) => {
  const [gm, player] = await Promise.all([table.seat("Gamemaster"), table.seat("Player One")]);
  const inspect = await inspector(player);
  const sheet = await Sheet.open(player, "Odile");
  const tokenHp = (name: string) =>
    gm.run(`return game.scenes.current.tokens.getName("${name}").actor.system.hp.value`);
  const rolled = async (button: string | RegExp, ...dice: object[]) => {
    await player.scriptDice(...dice);
    return Card.postedBy(player, () => sheet.button(button).click());
  };

  await test.step("with a target chosen, attack and damage take two clicks", async () => {
    await player.target("Bandit");
    const clicks = await countClicks([gm, player], async () => {
      const card = await rolled(/^Attack with Mace/, d(20, 10), 3);
      await expect(card.outcome).toHaveText("Hits Bandit");
      await card.choose("Deal 5 to Bandit");
      await expect(card.applied).toContainText("Bandit takes 5 damage");
      await expect(card.seenBy(gm).applied).toContainText("9 → 4");
      await expect(card.applied).not.toContainText("9 → 4");
    });
    expect([clicks, await tokenHp("Bandit")]).toEqual([2, 4]);
    await inspect((await Card.latest(player)).root, "an attack's card");
  });

  await test.step("a timed modifier reaches a save, shows in its odds, and ends by the clock", async () => {
    await sheet.button("Add a modifier").click();
    const form = player.window("Add a modifier");
    await form.getByLabel("What causes it?").fill("<b>Lucky</b> coin");
    await form.getByLabel("Modifier", { exact: true }).fill("2");
    await inspect(form, "a timed modifier");
    await submit(form, "Add it");
    await expect(sheet.rows("Modifiers")).toContainText(["<b>Lucky</b> coin"]);
    await inspect(sheet.root, "the Play tab");

    await sheet.button("Spells, with options").click();
    const options = player.window("Save: Spells");
    await expect(options).toContainText("Needs 12 or more45%");
    await inspect(options, "a save's options");
    await player.scriptDice(d(20, 12));
    const card = await Card.postedBy(player, () => submit(options, "Roll"));
    await expect(card.modifiers).toHaveText(["+1 Wisdom", "+2 <b>Lucky</b> coin"]);
    await expect(card.outcome).toHaveText("Success");
    await gm.run("await game.time.advance(600)");
    await expect(sheet.rows("Modifiers")).toHaveCount(0);
  });

  await test.step("only the GM sees whether she heard anything", async () => {
    const card = await rolled(/^Roll Listen at a door/, 1);
    await expect(card.seenBy(gm).outcome).toHaveText("Success");
    await expect(card.root).toHaveCount(0);
  });

  await test.step("she turns a skeleton", async () => {
    await player.target("Skeleton", "Bandit");
    const card = await rolled("Turn them", 1, 2, 3, 3);
    await card.choose("Drive them off");
    await expect(card.applied).toContainText("Skeleton is turned, and flees.");
    await expect(card.applied).toContainText("The Company banks 10 XP for Skeleton.");
  });

  await test.step("she writes a spell, memorises it, and casts it once", async () => {
    await sheet.root.getByRole("tab", { name: "Spells" }).click();
    await sheet.button("Write a spell").click();
    const spell = player.window("New spell");
    await spell.getByLabel("Effect").selectOption("Damage");
    await enter(spell.getByLabel("Dice"), "a lot");
    await expect(spell.getByRole("alert")).toContainText("cannot be rolled");
    await enter(spell.getByLabel("Dice"), "1d4+2");
    await spell.getByLabel("Saving throw").selectOption("Spells");
    await spell.getByLabel("On a save").selectOption("A save halves it");
    await inspect(spell, "a spell's sheet");
    await closeWindow(spell);

    await sheet.button("Memorise New spell").click();
    await player.target("Bandit");
    const card = await rolled("Cast New spell", d(4, 4), d(20, 19));
    await card.choose("Roll their saves and apply");
    await expect(card.applied).toContainText("Bandit takes 3 damage");
    await expect(sheet.button("Cast New spell")).toBeDisabled();
    await inspect(sheet.root, "the Spells tab");
    await sheet.button("Recover her spells").click();
    await expect(sheet.button("Cast New spell")).toBeEnabled();
  });

  await test.step("the GM's trap asks her to save, and her history says where the hit points went", async () => {
    await useTool(gm, "Traps, potions and curses");
    const referee = gm.window("Traps, potions and curses");
    await referee.getByLabel("Odile").check();
    await referee.getByLabel("Dice, or a number").fill("4");
    await referee.getByRole("combobox", { name: "Saving throw" }).selectOption("Breath");
    await referee.getByLabel("What is it?").fill("A jet of steam");
    await (
      await inspector(gm)
    )(referee, "the GM's traps");
    const card = await Card.postedBy(player, () => submit(referee, "Let it happen"));
    await player.scriptDice(d(20, 2));
    await card.choose("Roll the save");
    await expect(sheet.root.getByRole("spinbutton", { name: "Hit points", exact: true })).toHaveValue("5");
    await sheet.root.getByRole("tab", { name: "History" }).click();
    await expect(sheet.root).toContainText("Odile takes 4 damage (A jet of steam). Hit points: 9 → 5.");
  });

  await test.step("armour class follows the world's setting at once", async () => {
    const armour = sheet.root.locator("[data-key=armour]");
    await expect(armour).toHaveText("Armour 6");
    await gm.run(`await game.settings.set("primrose", "ascendingArmour", true)`);
    await expect(armour).toHaveText("Armour 13");
  });
});
