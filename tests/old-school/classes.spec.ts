import { Card } from "../play/card.ts";
import { DelverBuilder } from "../play/delver-builder.ts";
import { delver, worldOf } from "../play/delvers.ts";
import { barTool, useTool } from "../play/gm.ts";
import { inspector } from "../play/inspect.ts";
import { Sheet } from "../play/sheet.ts";
import { answerDialog, closeWindow, enter, submit } from "../play/windows.ts";
import { expect, test } from "../support/fixtures.ts";

const WREN = { level: 3, xp: 4800, abilities: { dex: 16, con: 8, int: 13 } };

test.use({ world: worldOf(delver("Wren", "Player One", WREN, { itemsFromPacks: ["old-school-classes/thief"] })) });

const HEDGE_KNIGHT = `Hedge Knight <b>
Prime requisite: STR
Armour: Leather or chain, shields
Weapons: Sword, spear
Level;XP;THAC0;Save As;Title;1
1;0;19;Fighter 1–3;Écuyer;–
2;1’801;;Fighter 1–3;Errant;–
3;3’601;;Fighter 1–3;Errant;1
4;7’201;17;Fighter 4–6;Banneret;2`;

/** As Excel saves a CSV on Windows. */
const inWindows1252 = (text: string) => Buffer.from(text.replaceAll("–", "\x96").replaceAll("’", "\x92"), "latin1");

test("a player levels up, and brings a class that an absent GM later accepts and edits", async ({ table }) => {
  const player = await table.seat("Player One");
  const inspect = await inspector(player);
  const wren = await Sheet.open(player, "Wren");
  const tab = await wren.showTab("Class");
  const herRow = tab.locator("[aria-current]");

  await test.step("the Class tab follows her class and level", async () => {
    await expect(tab).toContainText("change the XP that she earns by +10%");
    await expect(herRow).toContainText("2,400");
    await tab.getByLabel("Alignment").selectOption("Neutral");
    await enter(tab.getByLabel("Other languages (up to 1)"), "Goblin");
    await expect.poll(() => table.world.actors[0].system).toMatchObject({ alignment: "Neutral", languages: "Goblin" });
    await inspect(wren.root, "class tab");
  });

  await test.step("levelling up shows what changes, then rolls", async () => {
    await wren.button("Level up").click();
    const window = player.window("Wren reaches level 4");
    await expect(window.getByRole("row", { name: "Open locks 25% 30%" })).toBeVisible();
    await inspect(window, "level up");
    await player.scriptDice({ face: 3, of: 4 });
    const card = await Card.postedBy(player, () => submit(window, "Roll 1d4 and rise to level 4"));
    await expect(card.total).toHaveText("2");
    await expect(card.applied).toContainText("8 → 10");
    await expect(herRow).toContainText("4,800");
    await inspect(card.root, "level card");
  });

  await test.step("a paste is checked, and an absent column is asked for", async () => {
    await wren.button("Bring a class").click();
    const window = player.window("Bring a class");
    const box = window.getByLabel("Paste the class's level table");
    await box.fill(`Hit Dice: 1d8\n${HEDGE_KNIGHT.replace("3’601", "360")}`);
    await expect(window.getByRole("alert")).toContainText("Row 9, column XP");
    await expect(window.getByRole("button", { name: "Send to the GM" })).toBeDisabled();
    const file = { name: "knight.csv", mimeType: "text/csv", buffer: inWindows1252(HEDGE_KNIGHT) };
    await window.getByLabel("Or pick a CSV or TSV file").setInputFiles(file);
    await window.getByLabel("Its hit die").selectOption("d8");
    await expect(box).toHaveValue(HEDGE_KNIGHT);
    await expect(window.getByRole("row", { name: "1 0 1d8 19 12 13 14 15 16 – Écuyer" })).toBeVisible();
    await expect(window.getByLabel("Name of the class")).toHaveValue("Hedge Knight <b>");
    await inspect(window, "bring a class", ["Title", "Écuyer", "Errant", "Banneret"]);
    await submit(window, "Send to the GM");
    await expect(player.notifications.filter({ hasText: "will wait until a GM is here" })).toBeVisible();
  });

  await test.step("her text is still there, to send again, and she may withdraw what waits", async () => {
    const window = player.window("Bring a class");
    for (const name of ["Second", "Third"]) {
      await wren.button("Bring a class").click();
      await window.getByLabel("Its hit die").selectOption("d12");
      await window.getByLabel("Name of the class").fill(name);
      await submit(window, "Send to the GM");
    }
    await wren.button("Bring a class").click();
    await window.getByRole("status").filter({ hasText: "Third" }).getByRole("button", { name: "Withdraw" }).click();
    await expect(window.getByRole("status")).toHaveCount(2);
    await closeWindow(window);
  });

  const builder = await DelverBuilder.open(player);

  const gm = await table.seat("Gamemaster");
  const inspectAsGM = await inspector(gm);

  await test.step("the GM arrives, declines one and accepts the other, which the builder then offers", async () => {
    await useTool(gm, "Classes to accept");
    const window = gm.window("Classes to accept");
    await expect(window).toContainText("Hedge Knight <b>, from Player One");
    await expect(window).toContainText("Only spear and sword");
    await inspectAsGM(window, "classes to accept");
    await window.getByRole("region", { name: "Second" }).getByRole("button", { name: "Decline" }).click();
    await expect(player.notifications.filter({ hasText: "The GM declined Second" })).toBeVisible();
    await submit(window, "Accept");
    await expect(builder.root).toContainText("Hedge Knight <b>");
    await closeWindow(builder.root);
    await expect(player.notifications.filter({ hasText: "The GM accepted Hedge Knight <b>" })).toBeVisible();
    await expect(barTool(gm, "Classes to accept")).toHaveCount(0);
  });

  await test.step("the GM edits it with no code", async () => {
    const sheet = await gm.openItem("Hedge Knight <b>");
    await sheet.getByRole("button", { name: "Edit", exact: true }).click();
    await enter(sheet.getByLabel("XP at level 4"), "5");
    await expect(sheet.getByRole("alert")).toContainText("Level 4 must take more XP");
    await sheet.getByRole("button", { name: "Paste a table" }).click();
    const paste = gm.window("A level table for");
    await paste.getByLabel("Paste the class's level table").fill(`Hit Dice: 1d8\n${HEDGE_KNIGHT}`);
    await submit(paste, "Replace the level table");
    await expect(sheet.getByLabel("XP at level 4")).toHaveValue("7201");
    await sheet.getByRole("button", { name: "Add a level" }).click();
    await expect(sheet.getByLabel("Hit dice at level 5")).toHaveValue("5d8");
    await sheet.getByRole("button", { name: "Add a feature" }).click();
    const feature = sheet.getByRole("group", { name: "Feature 1" });
    await feature.getByLabel("Name").fill("Lay the dead");
    await feature.getByLabel("What it does").fill("She turns undead as a cleric does.");
    await feature.getByLabel("What Primrose does").selectOption("Turns undead");
    await inspectAsGM(sheet, "class form");
    await sheet.getByRole("button", { name: "Done" }).click();
    await expect(sheet.getByRole("region", { name: "Features" })).toContainText("She turns undead as a cleric does.");
    await inspectAsGM(sheet, "class page");
    await closeWindow(sheet);
  });

  await test.step("a dropped class replaces hers, if she meets its requirements", async () => {
    await (await player.entry("Compendia", "Dwarf")).dragTo(tab);
    await expect(player.notifications.filter({ hasText: "needs Constitution 9 (she has 8)" })).toBeVisible();
    await (await player.entry("Items", "Hedge Knight <b>")).dragTo(tab);
    await answerDialog(player, "Yes");
    await expect(herRow).toContainText("Banneret");
    await gm.run(`await game.settings.set("primrose", "anyClass", false)`);
    await expect(wren.button("Bring a class")).toBeHidden();
    await expect(await wren.showTab("Play")).toContainText("Turn undead");
    expect(table.world.actors[0].items).toHaveLength(1);
  });
});
