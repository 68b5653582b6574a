import { Card } from "../play/card.ts";
import { worldOf } from "../play/delvers.ts";
import { inspector } from "../play/inspect.ts";
import { openCrawl } from "../play/pubcrawl.ts";
import { adventurer, stack } from "../play/tarot.ts";
import { closeWindow, enter, moveWindow, submit } from "../play/windows.ts";
import { expect, test } from "../support/fixtures.ts";

const results = Array.from({ length: 11 }, (_, index) => ({
  _id: `row${index}x`.padEnd(16, "0"),
  description: `<p>Trouble &lt;b&gt;${index + 2}</p>`,
  range: [index + 2, index + 2],
}));

test.use({
  world: {
    ...worldOf(adventurer("Ysolde", "Player One", { gold: 30 }), adventurer("Brannock", "Player Two", { gold: 30 })),
    tables: [{ _id: "tableTroubles000", name: "Troubles", formula: "2d6", results }],
  },
});

test("a crew drinks from 18:00 to closing, through a Blackout and a hangover", async ({ table }) => {
  const [gm, one, two] = await Promise.all([
    table.seat("Gamemaster"),
    table.seat("Player One"),
    table.seat("Player Two"),
  ]);
  const [host, his] = await Promise.all([openCrawl(gm), openCrawl(two)]);
  await one.openPanel("Compendia");
  let hers = await openCrawl(one);
  const inspect = await inspector(gm);
  let turns = 0;
  const turn = async (...cards: string[]) => {
    await stack(gm, ...cards);
    return Card.postedBy(gm, () => host.button(`Play Turn ${++turns}`).click());
  };

  await host.button("Lay out the six inns").click();
  await host.button("McCarlin’s Hearth").click();
  await inspect(host.root, "choosing the crew");
  await stack(gm, "I");
  await host.button("Begin the night").click();
  await expect(host.cards).toContainText("wardrobe has no back");
  await expect(host.root).toContainText("The staff are the old cult");
  await expect(hers.cards).toContainText("Our thousandth guest");
  await expect(hers.root).toContainText("18:00");
  expect(await one.page.content()).not.toMatch(/old cult|wardrobe|Situations and Sidetracks/);

  // Ysolde drinks, and reloads with her test half done.
  await hers.row("Ysolde").getByLabel("Drink").selectOption("innocent-blonde");
  await hers.button("Order").click();
  await his.button("Water").click();
  await expect(hers.row("Ysolde")).toContainText(/23 gold.*2 of 2 gulps/s);
  await expect(host.row("Brannock")).toContainText("On water");
  await turn("VIII", "2 of Cups");
  await one.reload();
  hers = await openCrawl(one);
  await expect(hers.button("Push", hers.cards)).toBeVisible();
  await expect(hers.root).not.toContainText(/Sobriety( test)?:/);
  await inspect(host.root, "the crawl window");
  await stack(one, "3 of Cups");
  await hers.button("Push", hers.cards).click();
  await expect(his.row("Ysolde").locator("[aria-current]")).toHaveText("Tipsy");

  // The GM answers for her.
  await (await turn("IX", "4 of Cups")).answerFor("Ysolde", "Let it stand");
  await expect(hers.row("Ysolde")).toContainText("An empty glass");
  await hers.button("Order").click();
  await expect(host.row("Ysolde")).not.toContainText("An empty glass");
  await turn("X", "5 of Swords");
  await stack(one, "2 of Pentacles");
  await hers.button("Let it stand", hers.cards).click();
  await expect(host.row("Ysolde")).toContainText("Played by Player Two");
  await expect.poll(() => gm.run(`return [...game.actors.getName("Ysolde").statuses]`)).toEqual(["blackout"]);

  // The GM adds a pub with a 2d6 table, and Brannock leaves Ysolde for it.
  await host.button("Add a pub").click();
  await gm.window("Add a pub").getByLabel("The pub's name").fill("The <i>Shed");
  await inspect(gm.window("Add a pub"), "a new pub");
  await submit(gm.window("Add a pub"), "Put it on the map");
  const sheet = gm.window(/Shed/);
  await closeWindow(host.root);
  await (await gm.entry("Tables", "Troubles")).dragTo(sheet.getByText("Situations, inside"));
  await expect(sheet).toContainText("Rows: 11. Spares among them: 4.");
  await sheet.getByRole("button", { name: "Add a drink" }).click();
  await enter(sheet.getByLabel("Drink", { exact: true }), "Creosote");
  await inspect(sheet, "a pub's sheet");
  await closeWindow(sheet);
  await openCrawl(gm);
  await host.button("The <i>Shed").click();
  await expect(host.root).toContainText("Creosote");
  await host.button("Routes").click();
  await gm.window("Routes").getByLabel("McCarlin’s Hearth").fill("2");
  await inspect(gm.window("Routes"), "routes");
  await submit(gm.window("Routes"), "Save the routes");
  await moveWindow(host.root, 290);
  await (await gm.entry("Tables", "Troubles")).dragTo(host.button("The <i>Shed"));
  await inspect(gm.window("What is this table for?"), "a dropped table");
  await submit(gm.window("What is this table for?"), "Situations in The <i>Shed");
  await his.row("Brannock").getByLabel("Where to").selectOption({ label: "The <i>Shed: 2 Turns" });
  await his.button("Go").click();
  await expect(host.row("Brannock")).toContainText("2 Turns from The <i>Shed");

  const parting = await turn("XV");
  await stack(gm, "XIX");
  await host.button("Draw a major", host.cards).click();
  await hers.button("Take one of Ysolde's hands", hers.cards).click();
  await expect(parting.applied).toContainText("Ysolde has one hand fewer");
  await one.leave();
  await expect((await turn("XVI", "III")).root).toContainText("Trouble <b>4");
  await expect(his.row("Brannock").getByLabel("Drink")).toContainText("Creosote");

  for (const major of ["XVII", "XVIII", "XX", "XXI"]) await turn(major);
  await gm.run(`await game.actors.find(({ type }) => type === "table").update({ "system.cards": [] })`);
  await turn("XV");
  await expect(his.root).toContainText("Last call! Closing is at 02:00");
  await expect((await turn("XVI")).outcome).toHaveText(["02:00: closing time", "The night is over"]);
  await host.button("Sleep it off").click();
  await expect.poll(() => gm.run(`return [...game.actors.getName("Ysolde").statuses]`)).toEqual(["hungover"]);
});
