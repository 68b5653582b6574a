import { Card } from "../play/card.ts";
import { countClicks } from "../play/clicks.ts";
import { buildDelver, DelverBuilder } from "../play/delver-builder.ts";
import { delver, worldOf } from "../play/delvers.ts";
import { inspector } from "../play/inspect.ts";
import { answerDialog, closeWindow } from "../play/windows.ts";
import { stored } from "../play/worlds.ts";
import { expect, test, type Table } from "../support/fixtures.ts";

function itemsOf(table: Table, name: string) {
  return Object.fromEntries(stored(table, name).items.map((item) => [item.name, item.system]));
}

test.use({ world: worldOf(delver("Blank", "Player One", { hp: { value: 0, max: 0 } })) });

test("with no GM, a player builds on her blank sheet, and no way of starting over gives her new dice", async ({
  table,
}) => {
  const player = await table.seat("Player One", { language: "xx" });
  const scores = ["9", "14", "10", "8", "13", "11"];
  const sheet = await player.openActor("Blank");
  let builder = await DelverBuilder.open(player, sheet.getByRole("button", { name: "Build her" }));
  await expect(builder.option("Fighter")).toBeDisabled();
  await builder.rollAbilities(scores.map(Number));
  await expect(builder.option("Cleric")).toBeFocused();
  await expect(player.messages.locator(".primrose-dice__total")).toHaveText(scores);
  await expect(builder.option("Halfling")).toBeDisabled();
  await expect(builder.root).toContainText(/it needs .*Dexterity.* 9 \(she has 8\)/);

  await builder.button("Start again").click();
  await answerDialog(player, "Yes");
  await table.settled();
  await player.reload();
  builder = await DelverBuilder.open(player);
  await expect(builder.scores).toHaveText(scores);
  await expect(builder.button("Roll a")).toHaveCount(0);
  await builder.typeName("Wren");
  await builder.option("Elf").click();
  await builder.level.fill("11");
  await expect(builder.missing).toContainText(["Type a level from 1 to 10"]);
  await expect(builder.button("Roll hit points")).toBeDisabled();
  const inspect = await inspector(player);
  await inspect(builder.root.locator(".window-content"), "the classes");

  await builder.rollFortune({ level: 3, fortune: { hitDie: 6, hitFaces: [2, 4, 6], money: [4, 4, 3] } });
  await closeWindow(builder.root);
  builder = await DelverBuilder.open(player);
  await expect(builder.root.locator(".primrose-reading__value")).toContainText(["3", "15", "110s"]);
  for (const spell of ["Hot Rivet", "Darning", "Drop Anchor"]) await builder.option(spell).click();
  await expect(builder.option("Barnacle Coat")).toBeDisabled();
  await inspect(builder.root.locator(".window-content"), "the pack and the spells");
  await builder.option("Take the money").click();
  await builder.finish();
  expect(stored(table, "Wren")).toMatchObject({ system: { level: 3, xp: 8000, hp: { max: 15 }, coins: { sp: 110 } } });
  expect(Object.keys(itemsOf(table, "Wren"))).toEqual(["Elf", "Hot Rivet", "Darning", "Drop Anchor"]);

  await player.closeWindows();
  // The language check knows only the names that the world had when it was made.
  const inspectNow = await inspector(player);
  await inspectNow((await Card.latest(player)).root, "the card");
  builder = await DelverBuilder.open(player);
  await expect(builder.root.getByRole("alert")).toContainText("No GM is connected");
  await expect(builder.button("Roll abilities")).toBeDisabled();
});

test.describe("in a world with no delvers", () => {
  test.use({ world: worldOf() });

  test("a fully equipped delver takes at most 8 clicks, and a brought class shows up at once", async ({ table }) => {
    const [gm, player] = await Promise.all([table.seat("Gamemaster"), table.seat("Player One")]);
    const fortune = { hitDie: 4, hitFaces: [3], money: [4, 4, 4] };
    const scores = [10, 13, 10, 16, 10, 10];
    const clicks = [];
    for (const choices of [
      { name: "Pim", class: "Thief", scores, fortune },
      { name: "Oda", class: "Magic-user", spells: ["Hot Rivet"] },
      { name: "Ysolde", class: "Cleric", level: 2, spells: ["Darning"] },
    ]) {
      clicks.push(await countClicks([player], () => buildDelver(player, choices)));
      await player.closeWindows();
    }
    expect(clicks).toEqual([5, 6, 7]);
    expect(stored(table, "Pim")).toMatchObject({
      ownership: { userPlayerOne000: 3 },
      system: { abilities: { int: 13, dex: 16 }, hp: { value: 3, max: 3 }, coins: { sp: 19 } },
    });
    expect(itemsOf(table, "Pim")).toMatchObject({
      "Leather armour": { equipped: true },
      "Short bow": { equipped: true },
      Arrows: { quantity: 20 },
    });
    expect(itemsOf(table, "Oda")["Hot Rivet"].memorised).toBe(1);

    const builder = await DelverBuilder.open(player);
    await builder.rollAbilities(scores);
    await gm.run(`
      const classes = await game.packs.get("primrose.old-school-classes").getDocuments();
      const { type, system } = classes.find(({ name }) => name === "Elf").toObject();
      await Item.implementation.create({ name: "Hedge witch", type, system: { ...system, slug: "witch", like: "thief" } });
    `);
    await builder.option("Hedge witch").click();
    await builder.rollFortune({ fortune });
    await expect(builder.root).toContainText("Thieves' tools");

    const gmBuilder = await DelverBuilder.open(gm);
    await gmBuilder.rollAbilities(scores);
    await gm.scriptDice(...Array(12).fill(1));
    await gmBuilder.button("Roll again").click();
    await expect(gmBuilder.scores).toHaveText(Array(6).fill("6"));
    await expect(builder.scores).toHaveText(scores.map(String));
  });
});
