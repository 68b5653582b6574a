import { Card } from "../play/card.ts";
import { useTool } from "../play/gm.ts";
import { play } from "../play/seating.ts";
import { closeWindow, pick, submit } from "../play/windows.ts";
import { bonds, worldWith } from "../play/worlds.ts";
import { expect, test, type Seat } from "../support/fixtures.ts";

// The delay is longer than a burst of clicks, so that each click comes before the last has landed.
test.use({ world: worldWith({ Isolde: { bonds: bonds({ Morwen: 1 }) } }), host: { delay: [20, 40] } });

async function openWeb(seat: Seat) {
  await useTool(seat, "Bonds");
  const root = seat.window("The web of Bonds");
  const people = root.getByRole("group", { name: "The people in the web" }).getByRole("button");
  return {
    root,
    people,
    button: (name: string) => root.getByRole("button", { name, exact: true }),
    show: (name: string) => root.getByRole("tab", { name }).click(),
    /** Each row of the table, as "holder, on whom, count". */
    expectRows: (rows: string[]) =>
      expect
        .poll(() =>
          root
            .locator("tbody tr")
            .evaluateAll((all) =>
              all.map((row) =>
                [row.children[0], row.children[1], row.querySelector(".primrose-bond__count")]
                  .map((cell) => cell?.textContent?.trim())
                  .join(", "),
              ),
            ),
        )
        .toEqual(rows),
  };
}

test("a player reads, adjusts and spends Bonds in the web, as the GM archives and deletes", async ({ table }) => {
  const [gm, morwen] = await Promise.all([table.seat("Gamemaster"), play(table, "Morwen")]);
  await morwen.button("One Bond more on The Ferrywoman").click({ clickCount: 4 });
  await morwen.expectBonds({ "The Ferrywoman": 6 });
  await closeWindow(morwen.root);
  const [web, gmWeb] = await Promise.all([openWeb(morwen.seat), openWeb(gm)]);

  await test.step("she sees everyone but the hidden, and changes only her own Bonds", async () => {
    await expect(web.people).toHaveText(["Isolde", "Morwen", "Sable", "Tamsin", "The Ferrywoman"]);
    await expect(gmWeb.button("The Abbess")).toBeVisible();
    expect(await web.root.innerHTML()).not.toContain("Abbess");
    await web.button("Isolde").hover();
    await expect(web.root.locator("svg [data-traced]")).toHaveCount(1);
    await web.button("Morwen").click();
    await expect(web.root.getByRole("region", { name: "Held on Morwen by" })).toContainText("Isolde");
    await expect(web.root.getByRole("button", { name: /for Isolde/ })).toHaveCount(0);
    await web.button("One Bond fewer for Morwen on The Ferrywoman").click({ clickCount: 3 });
    await web.button("Add a Bond").click();
    await pick(morwen.seat, "Tamsin");
    await web.button("One Bond more for Morwen on Tamsin").click({ clickCount: 2 });
    await gmWeb.show("Table");
    await gmWeb.expectRows([
      "Isolde, Morwen, 1",
      "Morwen, Tamsin, 3",
      "Morwen, The Ferrywoman, 3",
      "The Abbess, Tamsin, 1",
    ]);
  });

  await test.step("from the table, by keyboard, she spends a Bond and undoes it", async () => {
    await web.root.getByRole("tab", { name: "Table" }).press("Enter");
    const card = await Card.postedBy(morwen.seat, async () => {
      await web.button("Spend a Bond that Morwen holds on Tamsin").press("Enter");
      await submit(morwen.seat.window("Spend a Bond on Tamsin"), "+1 to their next roll");
    });
    await web.expectRows(["Morwen, Tamsin, 2", "Morwen, The Ferrywoman, 3", "Isolde, Morwen, 1"]);
    await card.root.getByRole("button", { name: "Undo" }).press("Enter");
    await web.expectRows(["Morwen, Tamsin, 3", "Morwen, The Ferrywoman, 3", "Isolde, Morwen, 1"]);
  });

  await test.step("an archived NPC leaves the web, and comes back with her Bonds", async () => {
    await gmWeb.root.getByRole("combobox").selectOption({ label: "The Ferrywoman" });
    await gmWeb.button("Archive").click();
    await web.expectRows(["Morwen, Tamsin, 3", "Isolde, Morwen, 1"]);
    await gmWeb.show("Archived");
    await gmWeb.button("Restore The Ferrywoman").click();
    await web.expectRows(["Morwen, Tamsin, 3", "Morwen, The Ferrywoman, 3", "Isolde, Morwen, 1"]);
  });

  await test.step("her own sheet archives and restores her too", async () => {
    const sheet = await gm.openActor("The Ferrywoman");
    await sheet.getByRole("button", { name: "Archive" }).click();
    await web.expectRows(["Morwen, Tamsin, 3", "Isolde, Morwen, 1"]);
    await sheet.getByRole("button", { name: "Restore" }).click();
    await expect(web.root.getByRole("table")).toContainText("The Ferrywoman");
  });

  await test.step("a deleted one leaves her name, until the Bonds are removed", async () => {
    await gm.run(`await game.actors.getName("The Ferrywoman").delete();`);
    await web.expectRows(["Morwen, Tamsin, 3", "Morwen, The Ferrywoman deleted, 3", "Isolde, Morwen, 1"]);
    await web.button("Remove the Bonds that Morwen holds on The Ferrywoman").click();
    await web.expectRows(["Morwen, Tamsin, 3", "Isolde, Morwen, 1"]);
  });
});
