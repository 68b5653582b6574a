import { demoWorld as adventureWorld } from "../preview/demo/world.ts";
import { gmBar } from "./play/gm.ts";
import { inspector } from "./play/inspect.ts";
import { PartySheet } from "./play/party.ts";
import { ShipSheet, storedActor } from "./play/ship.ts";
import { answerDialog, submit } from "./play/windows.ts";
import { demoWorld, expect, test, type Seat } from "./support/fixtures.ts";

const GUIDE = "The Iron Door: for the GM";

async function turnTo(seat: Seat, journal: string, page: string) {
  const reader = seat.window(journal);
  await reader.getByRole("navigation").getByRole("button", { name: page, exact: true }).click();
  return reader.getByRole("article", { name: page });
}

/** Every link of every journal that leads nowhere, or was left as it was typed. */
function deadLinks(seat: Seat) {
  return seat.run(String.raw`
    const pages = game.journal.contents.flatMap(({ pages }) => pages.contents);
    const { enrichHTML } = foundry.applications.ux.TextEditor.implementation;
    const html = await Promise.all(pages.map(({ text }) => enrichHTML(text.content)));
    return html.join("").match(/broken">[^<]*|inline-roll">[^<]*|@\w+\[[^\]]*/g) ?? [];
  `);
}

test.describe("the demo world", () => {
  test.use({ world: async ({ system }, use) => use(adventureWorld(system)) });

  test("opens on what to try, and its links and sheets all open", async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    expect((await gmBar(gm).boundingBox()).height, "The fullest bar keeps to one row").toBeLessThan(32);
    await gm.window("What to try").getByText("the GM’s guide").click();
    const map = await turnTo(gm, GUIDE, "Map");
    await expect(map.getByRole("img")).toHaveJSProperty("naturalWidth", 1400);
    expect.soft(await deadLinks(gm)).toEqual([]);

    const failed = await gm.run(`
      const failed = [...game.actors.invalidDocumentIds, ...game.items.invalidDocumentIds];
      for (const actor of new Map(game.actors.map((each) => [each.type, each])).values()) {
        const sheet = await actor.sheet.render({ force: true });
        if (!sheet.rendered) failed.push(actor.name);
        await sheet.close();
      }
      return failed;
    `);
    expect(failed).toEqual([]);
    await expect(gm.token("Sable")).toBeVisible();
  });
});

test.describe("an empty world of one game", () => {
  const users = demoWorld.users.map((user) => ({ ...user, character: null }));
  test.use({ world: { users, settings: { "primrose.games": ["old-school"] } } });

  test("imports the adventure, hands out a character, plays, and imports it again", async ({ table }) => {
    const gm = await table.seat("Gamemaster");
    const importIt = async () => {
      const pack = (await gm.openPanel("Compendia")).locator('[data-pack="primrose.starter-adventure"]');
      await pack.evaluate((details) => (details.open = true));
      await pack.getByRole("button", { name: "The Iron Door" }).click();
      await gm.page.getByRole("button", { name: "Import Adventure" }).click();
    };
    await importIt();
    const start = gm.window(GUIDE).getByRole("article", { name: "Start here" });
    await expect(start).toContainText("Old-school: Moon crystal");
    expect(new Set(table.world.actors.map(({ type }) => type))).toEqual(
      new Set(["table", "delver", "party", "ship", "monster"]),
    );
    expect(JSON.stringify(table.world.journal)).not.toMatch(/Tarot|Dungeon Bitches/);
    expect.soft(await deadLinks(gm)).toEqual([]);

    await gm.page.getByRole("button", { name: "Hand out characters" }).click();
    const handOut = gm.window("Hand out characters");
    for (const player of ["Player One", "Player Two"]) {
      await handOut.getByLabel(player).selectOption({ label: "Wren (Thief)" });
    }
    await expect(handOut.getByRole("alert")).toContainText("Wren is picked twice");
    await expect(handOut.getByRole("button", { name: "Hand them out" })).toBeDisabled();
    await handOut.getByLabel("Player Two").selectOption({ label: "Brannoch (Fighter)" });
    await (
      await inspector(gm)
    )(handOut, "hand-out");
    await submit(handOut, "Hand them out");
    expect(storedActor(table, "The Primrose").system.crew).toMatchObject([{ name: "Wren" }, { name: "Brannoch" }]);

    const player = await table.seat("Player One");
    await expect((await player.openPanel("Journal")).getByRole("button")).toHaveText([
      "The Iron Door: for the players",
    ]);
    await expect(await player.openPanel("Items")).toContainText("No items");
    expect(await player.run("return [game.user.character.name, game.user.character.system.away]")).toEqual([
      "Wren",
      false,
    ]);

    await (
      await turnTo(gm, GUIDE, "The crossing")
    )
      .getByRole("button", { name: "save against the madness" })
      .press("Enter");
    await submit(gm.window("Ask for a roll"), "Ask them");
    await expect(player.messages.last()).toContainText("She answers with Save: Spells");
    await (await turnTo(gm, GUIDE, "The crossing")).getByText("The Primrose").click();
    const ship = new ShipSheet(gm, gm.window("The Primrose"));
    await expect((await ship.sailDays(2)).root).toContainText("Gannet Stair");
    await gm.closeWindows();
    const party = await PartySheet.open(gm, "The Lamplighters");
    await expect(party.member("Wren")).toBeVisible();
    await party.pressOn();
    await gm.scriptDice(1, 1);
    await expect((await party.pressOn()).root).toContainText("Five Lunarians and two dogs, in file");
    await gm.closeWindows();

    await gm.run(`await game.actors.getName("Winged Eye").update({ name: "Blinky" })`);
    await importIt();
    await answerDialog(gm, "Yes");
    await expect(start).toBeVisible();
    expect(table.world.actors.filter(({ name }) => /Blinky|Winged Eye/.test(name))).toMatchObject([
      { name: "Winged Eye" },
    ]);
    expect(storedActor(table, "Wren").ownership).toMatchObject({ userPlayerOne000: 3 });
    expect(storedActor(table, "The Primrose").system.distance).toBe(0);
  });
});
