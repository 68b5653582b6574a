import { Card } from "../play/card.ts";
import { buildDelver } from "../play/delver-builder.ts";
import { monster, party, worldOf } from "../play/delvers.ts";
import { Gear } from "../play/gear.ts";
import { PartySheet } from "../play/party.ts";
import { Chronicle, ReportForm } from "../play/reports.ts";
import { Sheet } from "../play/sheet.ts";
import { Spoils } from "../play/spoils.ts";
import { closeWindow, enter, submit } from "../play/windows.ts";
import { stored } from "../play/worlds.ts";
import { expect, test } from "../support/fixtures.ts";

const deeds = [
  { id: "mill", text: "Burned the mill", good: false },
  { id: "well", text: "Pulled a child from the well", good: true },
];

test.use({
  world: worldOf(
    party("The Company", [], { deeds }),
    monster("Rat", { ac: 9, hp: { value: 1, max: 1 }, fixedHp: true }),
  ),
});

test("a thief is built, haggles, overloads, travels, fights, gets rich, levels up and writes it down @both", async ({
  table,
}) => {
  const [gm, player] = await Promise.all([table.seat("Gamemaster"), table.seat("Player One")]);
  const fortune = { hitDie: 4, hitFaces: [3], money: [4, 4, 4] };
  await closeWindow(
    await buildDelver(player, { name: "Wren", class: "Thief", scores: [10, 10, 10, 13, 10, 10], fortune }),
  );
  const joining = await PartySheet.open(player, "The Company");
  await joining.addMember("Wren");
  await closeWindow(joining.root);

  await test.step("a haggled lantern is the slot that slows her", async () => {
    const gear = await Gear.open(player, "Wren");
    await expect(gear.pace).toContainText("9");
    const shop = await gear.openShop();
    await shop.declare(5);
    await player.scriptDice({ face: 2, of: 2 });
    await expect((await shop.haggle()).root).toContainText("Pulled a child from the well");
    await shop.buy("Lantern");
    await expect(shop.receipt).toContainText("9s and 5 cp");
    await shop.close();
    await expect(gear.pace).toContainText("6");
    await closeWindow(gear.sheet);
  });

  await test.step("she sets the party's pace, and a turn passes", async () => {
    const company = await PartySheet.open(player, "The Company");
    await expect(company.march).toContainText("½ room a turn");
    await expect((await company.pressOn()).root).toContainText("½");
    expect(await gm.run("return game.time.worldTime")).toBe(600);
    await closeWindow(company.root);
  });

  await test.step("she kills a rat", async () => {
    const sheet = await Sheet.open(player, "Wren");
    await sheet.root.getByRole("tab", { name: "Play" }).click();
    await player.target("Rat");
    await player.scriptDice({ face: 15, of: 20 });
    const card = await Card.postedBy(player, () =>
      sheet
        .button(/^Attack with/)
        .first()
        .click(),
    );
    await card.root.getByRole("button", { name: /^Deal \d to Rat/ }).click();
    await expect(card.applied).toContainText("The Company banks 10 XP for Rat.");
    await closeWindow(sheet.root);
  });

  await test.step("its hoard is shared out, with her prime requisite's 5%", async () => {
    const spoils = await Spoils.open(player, "The Company");
    await enter((await Gear.on(player, spoils.sheet)).coins("gp"), "119");
    await expect(spoils.total).toContainText(/1,?200/);
    await expect((await spoils.share()).applied).toContainText("Wren can rise to level 2.");
    await closeWindow(spoils.sheet);
  });

  await test.step("she rises a level, and her report is worth 100 XP", async () => {
    const sheet = await Sheet.open(player, "Wren");
    await sheet.button("Level up").click();
    await player.scriptDice({ face: 4, of: 4 });
    await submit(player.window("Wren reaches level 2"), "Roll 1d4 and rise to level 2");
    await expect(sheet.root).toContainText("Thief, level 2");

    const report = await ReportForm.open(player, sheet.root);
    await report.write({ title: "The rat", text: "It was bigger than it looked, and richer." });
    await report.file();
    await (await Chronicle.open(gm, "The Company")).approve("The rat");
    await expect(sheet.root).toContainText("1360 XP");
  });

  expect(stored(table, "Wren")).toMatchObject({ system: { level: 2, xp: 1360, hp: { max: 7 }, coins: { gp: 119 } } });
});
