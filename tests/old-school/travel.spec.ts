import { Card } from "../play/card.ts";
import { delver, item, monster, party, worldOf } from "../play/delvers.ts";
import { inspector } from "../play/inspect.ts";
import { PartySheet } from "../play/party.ts";
import { tick } from "../play/windows.ts";
import { expect, test } from "../support/fixtures.ts";

const kit = { itemsFromPacks: ["backpack", "torch", "rations"].map((slug) => `equipment/${slug}`) };
const anvil = { items: [item("Anvil", "delverGear", { slots: 8 })] };

test.use({
  world: worldOf(
    delver("Ada", "Player One", { hp: { value: 3, max: 8 } }, kit),
    delver("Bea", "Player Two", {}, anvil),
    delver("Cass", "Player Two", { away: true }),
    monster("Ghoul", { appearing: "1d4" }),
    party("The Lanterns", ["Bea", "Cass", "Old Tom"]),
  ),
});

test("a player leads a party through a dungeon and the wilds, and only the GM sees what it meets", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player One", { language: "xx" });
  const inspectAsGM = await inspector(gm);

  await test.step("the GM makes a table, and drops it and two beasts on the party", async () => {
    await (await gm.openPanel("Tables")).getByRole("button", { name: "Create Table" }).click();
    await gm.dialog.getByLabel("Name").fill("Crypt Things");
    await gm.dialog.locator("[data-action=ok]").click();
    const editor = gm.window("Crypt Things");
    await (await gm.entry("Actors", "Ghoul")).dragTo(editor.getByText("Drop an actor"));
    await editor.getByLabel("Formula").fill("1d6");
    await editor.getByLabel("To", { exact: true }).fill("6");
    await editor.getByLabel("Formula").focus();
    await expect.poll(() => table.world.tables).toMatchObject([{ formula: "1d6", results: [{ range: [1, 6] }] }]);
    await gm.closeWindows();

    const sheet = await PartySheet.open(gm, "The Lanterns");
    await (await gm.entry("Tables", "Crypt Things")).dragTo(sheet.march);
    await expect(sheet.encounters.getByLabel("Dungeon table").locator("[selected]")).toHaveText("Crypt Things");
    for (const beast of ["Riding horse", "Mule and cart"]) {
      await (await gm.entry("Compendia", beast)).dragTo(sheet.march);
      await expect(sheet.member(beast)).toBeVisible();
    }
    await inspectAsGM(sheet.root, "journey as GM");
    await gm.closeWindows();
    await gm.run(`await game.scenes.current.tokens.getName("Ada").update({ light: { dim: 5 } })`);
  });

  const inspect = await inspector(player);
  const sheet = await PartySheet.open(player, "The Lanterns");
  const glow = player.token("Ada").getByRole("img", { name: /Sheds light/ });

  await test.step("she musters the party, and lights a torch", async () => {
    await expect(sheet.member("Old Tom")).toContainText("No longer exists");
    await sheet.member("Old Tom").getByRole("button", { name: "Remove" }).click();
    await expect(sheet.member("Old Tom")).toHaveCount(0);
    await sheet.addMember("Ada");
    await expect(sheet.member("Ada")).toContainText(/3\/8\s*9\s*⟦12″/);
    await expect(sheet.member("Bea")).toContainText("Slowest");
    await expect(sheet.member("Mule and cart")).toContainText("Waits outside");
    await expect(sheet.march).toContainText(/½ room⟧ a turn.*set by Bea/s);

    await inspect((await sheet.light("Torch")).root, "light card");
    await expect(sheet.lights).toContainText("6 turns left");
    await expect(glow).toHaveAccessibleName("Sheds light to 30");
  });

  await test.step("two quick turns bring ghouls, of which she learns nothing", async () => {
    await sheet.choose("Quick");
    await expect(sheet.march.getByRole("alert")).toContainText("springs every trap");
    await sheet.pressOn();
    await player.scriptDice(1, 4, { face: 3, of: 4 }, 2, 2, 1, 1);
    const turn = await sheet.pressOn();
    const secret = turn.seenBy(gm);
    await expect(secret.root).toContainText(/Ghoul\s*Number appearing: 3.*so is surprised.*40 feet away.*Attacks/s);
    await expect(sheet.march).toContainText("2 rooms");
    await expect(turn.total).toHaveCount(0);
    const shown = await player.page.evaluate(() =>
      [...document.querySelectorAll("#chat, .application")].map((part) => part.outerHTML),
    );
    expect(shown.join()).not.toMatch(/Ghoul|Crypt Things|RollTable|appearing|GM alone/);
    await inspect(sheet.root, "journey in a dungeon");
    await inspect(turn.root, "turn card");
    await inspectAsGM(secret.root, "turn card as GM");

    await secret.root.getByRole("button", { name: /^Undo/ }).click();
    await expect(sheet.lights).toContainText("5 turns left");
  });

  await test.step("the torch is put out and relit from her own sheet, and burns out while they rest", async () => {
    await sheet.lights.getByRole("button", { name: "Put out" }).click();
    await expect(glow).toHaveAccessibleName("Sheds light to 5");
    await player.scriptDice(6, { face: 2, of: 3 }, 6);
    await sheet.rest("a turn");
    await sheet.member("Ada").getByRole("button", { name: "Ada", exact: true }).click();
    const own = player.window("Ada");
    await own.getByRole("tab", { name: "Gear" }).click();
    await own.getByRole("button", { name: "Relight" }).click();
    await expect(glow).toHaveAccessibleName("Sheds light to 30");
    await inspect(own, "gear with a light");
    await own.locator("[data-action=close]").click();

    const night = await sheet.rest("the night");
    await expect(night.applied).toContainText(/Torch burns out.*Bea eats a ration from Ada/s);
    await expect(player.notifications.filter({ hasText: "Torch burns out" })).toBeVisible();
    await expect(sheet.member("Ada")).toContainText("5/8");
    await expect(glow).toHaveAccessibleName("Sheds light to 5");
    await inspect(night.root, "night card");
  });

  await test.step("overland, Bea rides and the forest slows them", async () => {
    await sheet.choose("Wilds");
    await sheet.choose("Careful");
    await sheet.setTerrain("forest");
    await sheet.member("Bea").getByRole("button", { name: "Ride" }).click();
    await inspect(player.window("Ride which"), "mounts");
    await player.window("Ride which").getByRole("button", { name: "Riding horse" }).click();
    await expect(sheet.member("Bea")).toContainText("On Riding horse");
    const day = await sheet.pressOn();
    await expect(day.applied).toContainText(/1⅓ hexes.*Day 2, 08:20/s);
    await inspect(sheet.root, "journey in the wilds");

    await sheet.member("Bea").getByRole("button", { name: "Walk" }).click();
    await expect(sheet.march).toContainText("⅓ hex⟧ a day");
    await sheet.march.getByRole("button", { name: "Count afresh" }).click();
    await expect(sheet.march).toContainText("0 hexes");
  });

  await test.step("the GM takes the lead, and rolls an encounter of her own", async () => {
    const { encounters } = await PartySheet.open(gm, "The Lanterns");
    await tick(encounters.getByLabel("Only a GM moves on"));
    await expect(sheet.march).toContainText("The GM moves this party on");
    await encounters.getByLabel("Wilds table").selectOption({ label: "Crypt Things" });
    const met = await Card.postedBy(gm, () => encounters.getByRole("button", { name: "Roll one now" }).click());
    await expect(met.root).toContainText("yards away");
    await expect(met.seenBy(player).message).toHaveCount(0);
  });
});
