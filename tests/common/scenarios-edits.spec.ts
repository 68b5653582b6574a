/** A redraw never eats what someone has typed. */
import { delver, item, worldOf } from "../play/delvers.ts";
import { giveOrAsk } from "../play/gm.ts";
import { play } from "../play/seating.ts";
import { Sheet } from "../play/sheet.ts";
import { closeWindow, enter, openEditor, saveEditor, writeProse } from "../play/windows.ts";
import { stored } from "../play/worlds.ts";
import { expect, test } from "../support/fixtures.ts";

test.describe("on a delver's sheet", () => {
  test.use({ world: worldOf(delver("Ada", "Player One", {}, { items: [item("Maul", "delverWeapon")] })) });

  test("her notes outlast a change of hit points, and a weapon's description one of damage @both", async ({
    table,
  }) => {
    const [gm, player] = await Promise.all([table.seat("Gamemaster"), table.seat("Player One")]);
    const [gmSheet, ada] = await Promise.all([Sheet.open(gm, "Ada"), Sheet.open(player, "Ada")]);
    const hitPoints = ({ root }: Sheet) => root.getByRole("spinbutton", { name: "Hit points", exact: true });

    const notes = await ada.showTab("Notes");
    await (await openEditor(notes)).pressSequentially("The bridge");
    await enter(hitPoints(gmSheet), "3");
    await expect(hitPoints(ada)).toHaveValue("3");
    await player.page.keyboard.type(" sways.");
    await saveEditor(notes);
    await expect.poll(() => stored(table, "Ada")).toHaveProperty("system.notes", "<p>The bridge sways.</p>");

    await (await ada.showTab("Gear")).getByRole("button", { name: "Maul", exact: true }).click();
    const maul = player.window("Maul");
    await writeProse(maul, "Cast from a church bell.");
    await enter(maul.getByLabel("Damage", { exact: true }), "2d6");
    await expect.poll(() => stored(table, "Ada")).toHaveProperty("items.0.system.damage", "2d6");
    await table.settled();
    await expect(maul.getByText("Cast from a church bell.")).toBeVisible();
  });
});

test("notes, a name and an answer on a card all survive the GM changing her Hurt mid-sentence @both", async ({
  table,
}) => {
  const [gm, morwen] = await Promise.all([table.seat("Gamemaster"), play(table, "Morwen")]);
  const { keyboard } = morwen.seat.page;
  const gmSheet = await Sheet.open(gm, "Morwen");
  const interrupt = async (hurt: number) => {
    await gmSheet.button(new RegExp(`^${hurt} Hurt`)).click();
    await expect(morwen.hurt).toHaveCount(hurt);
  };

  await test.step("on a card", async () => {
    const card = await morwen.roll("Steal", [6, 6]);
    await card.choose("Apply");
    await card.root.getByLabel("What she took").pressSequentially("A silver");
    await giveOrAsk(gm, "Hurt", ["Morwen"]);
    await expect(morwen.hurt).toHaveCount(1);
    await keyboard.type(" bell\n");
    await expect(card.applied).toContainText("Morwen now has A silver bell.");
  });

  await test.step("in her notes", async () => {
    await morwen.showTab("Notes");
    await (await openEditor(morwen.notes)).pressSequentially("The ferry");
    await interrupt(2);
    await keyboard.type(" leaks.");
    await saveEditor(morwen.notes);
    await expect(await gmSheet.showTab("Notes")).toContainText("The ferry leaks.");
  });

  await test.step("in her name", async () => {
    await morwen.name.fill("Morwen the");
    await interrupt(3);
    await keyboard.type(" Red");
    await interrupt(4);
    await keyboard.press("Tab");
    await expect(gmSheet.name).toHaveValue("Morwen the Red");
    await expect(gmSheet.hurt).toHaveCount(4);
  });
});

test("closing the sheet mid-sentence saves the sentence @both", async ({ table }) => {
  const morwen = await play(table, "Morwen");
  await morwen.showTab("Notes");
  await (await openEditor(morwen.notes)).pressSequentially("Never trust a");
  await closeWindow(morwen.root);
  await expect.poll(() => stored(table, "Morwen")).toHaveProperty("system.notes", "<p>Never trust a</p>");

  await morwen.seat.openActor("Morwen");
  await morwen.root.getByLabel("Who is she, in a line?").fill("Owes the river");
  await closeWindow(morwen.root);
  await expect.poll(() => stored(table, "Morwen")).toHaveProperty("system.epithet", "Owes the river");
});

test("closing an editor that she never typed in keeps what the GM wrote meanwhile @both", async ({ table }) => {
  const [gm, morwen] = await Promise.all([table.seat("Gamemaster"), play(table, "Morwen")]);
  const gmSheet = await Sheet.open(gm, "Morwen");
  await Promise.all([gmSheet.showTab("Notes"), morwen.showTab("Notes")]);
  await openEditor(morwen.notes);
  await writeProse(gmSheet.notes, "Owes the ferry a coin.");
  await table.settled();

  await closeWindow(morwen.root);
  await table.settled();
  await expect(gmSheet.notes).toContainText("Owes the ferry a coin.");
});
