import { useTool } from "../play/gm.ts";
import { Card } from "../play/card.ts";
import { delver, item, monster, party, uuidOf, worldOf } from "../play/delvers.ts";
import { inspector } from "../play/inspect.ts";
import { tick } from "../play/windows.ts";
import { expect, test } from "../support/fixtures.ts";

const d = (of: number, ...faces: number[]) => faces.map((face) => ({ face, of }));

async function enter(field, value: string) {
  await field.fill(value);
  await field.press("Tab");
}

const MAUL = item("Maul", "delverWeapon", { damage: "1d10", melee: true, equipped: true });
const ADA = delver("Ada", "Player One", { abilities: { cha: 18 } }, { items: [MAUL] });
const SAILOR = { ...monster("Sailor", { hp: { value: 8, max: 8 }, fixedHp: true }), ownership: { default: 1 } };
const world = worldOf(ADA, monster("Rat", { hp: { value: 2, max: 2 } }), party("Band", ["Ada"]));

test.use({ world: { ...world, actors: [...world.actors, SAILOR, monster("Orc", { hitDice: "1+1" })] } });

test("a GM writes a stat block, meets the monster, routs it, and brings in a mule", async ({ table }) => {
  const gm = await table.seat("Gamemaster", { language: "xx" });
  // What she types is content, which the language check must know of.
  const inspect = async (screen, name: string) => (await inspector(gm))(screen, name);
  const sheet = await gm.createActor("Ghoul", "monster");
  const stored = () => table.world.actors.find(({ name }) => name === "Ghoul").system;
  const banked = () => table.world.actors.find(({ name }) => name === "Band").system.bank.map(({ xp }) => xp);
  const reading = (key: string) => sheet.locator(`.primrose-reading[data-key="${key}"]`);
  const button = (name: string | RegExp) => sheet.getByRole("button", { name });

  await enter(sheet.getByLabel("Hit dice⟧").first(), "2 or so");
  await expect(sheet.getByRole("alert")).toContainText("“2 or so” cannot be read as hit dice");
  await enter(sheet.getByLabel("Hit dice⟧").first(), "2*");
  await expect(reading("prowess")).toContainText(/18\s+⟦by hit dice/);
  await expect(reading("monster xp")).toContainText("25");
  await enter(sheet.getByLabel("AC, descending"), "6");
  await enter(sheet.getByLabel("Morale"), "9");
  await enter(sheet.getByLabel("Appearing"), "1d6");
  await tick(sheet.getByLabel("Undead"));
  await button("Add an attack").click();
  await button("Add an attack").click();
  const attacks = sheet.locator("[data-attack]");
  await expect(attacks).toHaveCount(2);
  // Typed straight through, with no wait for each field to be saved.
  await attacks.first().getByLabel("Name").fill("Claw");
  for (const typed of ["2", "1d3", "0"]) {
    await gm.page.keyboard.press("Tab");
    await gm.page.keyboard.type(typed);
  }
  await attacks.first().getByLabel("Save on a hit").selectOption("paralysis");
  await enter(attacks.first().getByLabel("Effect"), "Rigid");
  await enter(attacks.last().getByLabel("Damage"), "a lot");
  await expect(attacks.last().getByRole("alert")).toContainText("“a lot” cannot be rolled");
  await sheet.getByLabel("Saves as").selectOption("dwarf");
  await enter(sheet.getByLabel("Level"), "4");
  await expect(sheet.locator('[data-stat="saves.death"]')).toHaveAttribute("placeholder", "6");
  await enter(sheet.locator('[data-stat="saves.breath"]'), "17");
  await inspect(sheet, "monster form");
  await attacks.last().getByRole("button", { name: "Remove" }).click();

  await gm.run(`await game.settings.set("primrose", "ascendingArmour", true)`);
  await expect(sheet.getByLabel("AC, ascending")).toHaveValue("13");
  await enter(sheet.getByLabel("AC, ascending"), "14");
  await enter(sheet.locator('[data-stat="thac0"]'), "0");
  await expect(reading("prowess")).toContainText(/\+0\s+⟦set by hand/);
  await expect.poll(stored).toMatchObject({
    ac: 5,
    overrides: { thac0: 19 },
    attacks: [{ name: "Claw", count: 2, damage: "1d3", save: "paralysis", effect: "Rigid" }],
  });
  await enter(sheet.locator('[data-stat="thac0"]'), "");
  await expect(reading("prowess")).toContainText(/\+1\s+⟦by hit dice/);
  await button("Done").click();
  await expect(sheet).toContainText("as Dwarf 4⟧, with 1 set by hand");
  await gm.scriptDice(...d(8, 3, 6));
  await button("Roll hit points").click();
  await expect.poll(() => stored().hp).toEqual({ value: 9, max: 9 });
  await enter(sheet.locator('[name="system.hp.max"]'), "12");
  await expect.poll(() => stored().hp).toEqual({ value: 12, max: 12 });

  await gm.scriptDice(4, 3, 4, 4, 4, 4, 4);
  await expect((await Card.postedBy(gm, () => button("Number appearing").click())).total).toHaveText("4");
  await button("Reaction").click();
  const reaction = gm.window("Reaction");
  await reaction.getByLabel("Who speaks").selectOption(uuidOf("Ada"));
  await inspect(reaction, "reaction window");
  const met = await Card.postedBy(gm, () => reaction.getByRole("button", { name: "Roll" }).click());
  await expect(met.outcome).toContainText("Indifferent");
  await inspect(met.root, "reaction card");

  await expect((await Card.postedBy(gm, () => button(/Morale⟧ 9/).click())).outcome).toContainText("Morale holds");
  await expect(sheet).toContainText("Passed 1 of 2");
  await inspect(sheet, "monster sheet");
  await gm.target("Rat");
  await button("Check with an adjustment").click();
  const nerves = gm.window("Morale");
  await nerves.getByRole("radio", { name: "−1" }).check();
  await inspect(nerves, "morale window");
  const rout = await Card.postedBy(gm, () => nerves.getByRole("button", { name: "Roll" }).click());
  await expect(rout.outcome).toContainText("Some break");
  await expect(gm.token("Rat").getByRole("img", { name: "Fled" })).toBeVisible();
  await expect.poll(banked).toEqual([10]);
  await inspect(rout.root, "morale card");
  await useTool(gm, "Morale");
  await expect(gm.notifications).toContainText("Target the monsters whose morale is in doubt");
  await button("New encounter").click();
  await button("Flee or yield").click();
  await expect.poll(banked).toEqual([10, 25]);
  await (await gm.tokenControls("Rat")).locator("[data-status-id=fled]").click();
  await expect.poll(banked).toEqual([25]);
  expect(stored()).toMatchObject({ fled: true, moralePasses: 0 });

  await gm.closeWindows();
  await (await gm.entry("Compendia", "Mule and cart")).getByRole("button", { name: /^Import/ }).click();
  await inspect(await gm.openActor("Mule and cart"), "beast sheet");
  expect(table.world.actors.at(-1)).toMatchObject({
    system: { burden: true, cart: true },
    prototypeToken: { actorLink: true, bar1: { attribute: "hp" } },
  });
});

test("tokens have their own hit points, rolled once, and a blow lands only where it was aimed @both", async ({
  table,
}) => {
  const [gm, second, player] = [
    await table.seat("Gamemaster"),
    await table.seat("Second GM"),
    await table.seat("Player One"),
  ];
  const bar = (token) => token.getByLabel(/^Bar of/);

  await table.settled();
  const before = table.writes.length;
  await second.scriptDice(...d(8, 6));
  await second.placeToken("Orc");
  await expect(bar(gm.token("Orc"))).toHaveValue("7");
  await table.settled();
  expect(table.writes.slice(before)).toMatchObject([{ kind: "create" }]);

  await gm.placeToken("Sailor");
  await gm.placeToken("Sailor");
  const ada = await player.openActor("Ada");
  const strike = async (target, damage: number) => {
    await player.target(target);
    await player.scriptDice(...d(20, 19), ...d(10, damage));
    const card = await Card.postedBy(player, () => ada.getByRole("button", { name: /Maul/ }).first().click());
    await card.root.getByRole("button", { name: /^Deal/ }).click();
    return card;
  };
  await strike(player.token("Sailor").first(), 3);
  await expect(bar(gm.token("Sailor").first())).toHaveValue("5");
  await expect(bar(gm.token("Sailor").last())).toHaveValue("8");
  expect(table.world.actors.find(({ name }) => name === "Sailor").system.hp.value).toBe(8);

  await gm.target("Orc");
  const overkill = await strike("Rat", 10);
  await expect(bar(gm.token("Rat"))).toHaveValue("0");
  await expect(bar(gm.token("Orc"))).toHaveValue("7");
  await overkill.button("Undo").click();
  await expect(bar(gm.token("Rat"))).toHaveValue("2");

  // As pasting does.
  await gm.run(`const scene = game.scenes.current;
    await scene.createEmbeddedDocuments("Token", [scene.tokens.getName("Sailor").toObject()]);`);
  await expect(bar(gm.token("Sailor").nth(2))).toHaveValue("5");

  await player.closeWindows();
  const glimpse = await player.openToken(player.token("Sailor").first());
  await expect(glimpse).toContainText("You know no more of it");
  await expect(glimpse.locator(".primrose")).not.toContainText(/\d/);
  await expect(glimpse.getByRole("spinbutton")).toHaveCount(0);
  await (
    await inspector(player)
  )(glimpse, "limited monster");
});
