/** Takes the manual's pictures in the demo world. It runs only when PRIMROSE_PICTURES is set. */
import { fileURLToPath } from "node:url";
import type { Locator } from "@playwright/test";
import { demoWorld as adventureWorld } from "../../preview/demo/world.ts";
import { Card } from "../play/card.ts";
import { ChallengeWindow } from "../play/challenge.ts";
import { SetUp } from "../play/first-run.ts";
import { openScreen } from "../play/gm.ts";
import { openCrawl } from "../play/pubcrawl.ts";
import { Sheet } from "../play/sheet.ts";
import { ShipSheet } from "../play/ship.ts";
import { stack } from "../play/tarot.ts";
import { submit } from "../play/windows.ts";
import { demoWorld, expect, test, type Seat, type Table } from "../support/fixtures.ts";

const MARGIN = 12;

async function sit(table: Table, user: string): Promise<Seat> {
  const seat = await table.seat(user);
  await seat.setHostileStyles(false);
  await table.settled();
  await seat.closeWindows();
  return seat;
}

async function save(name: string, window: Locator, { besideChat = false } = {}): Promise<void> {
  const page = window.page();
  const { width, height } = page.viewportSize()!;
  await page.addStyleTag({ content: "#shell > :not(#chat), #primrose-bar { visibility: hidden; }" });
  let clip = (await window.boundingBox())!;
  if (besideChat) {
    const x = (await page.locator("#chat").boundingBox())!.x - clip.width - MARGIN;
    const position = { left: x, top: Math.max(0, (height - clip.height) / 2) };
    await window.evaluate(({ id }, to) => void foundry.applications.instances.get(id).setPosition(to), position);
    clip = { x: x - MARGIN, y: 0, width: width - x + MARGIN, height };
  }
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.activeElement?.blur());
  const path = fileURLToPath(new URL(`../../docs/images/${name}.jpg`, import.meta.url));
  await page.screenshot({ path, clip, quality: 80, animations: "disabled" });
}

if (process.env.PRIMROSE_PICTURES) {
  test.describe("in the demo world", () => {
    test.use({ world: async ({ system }, use) => use(adventureWorld(system)) });

    test("a move, and the GM's screen that waits on it", async ({ table }) => {
      const [gm, player] = [await sit(table, "Gamemaster"), await sit(table, "Player One")];
      await gm.run(
        `await game.primrose.harm(["Sable", "Wren"].map((name) => game.actors.getName(name)), 1, { reason: "falling slates" })`,
      );
      const sheet = await Sheet.open(player, "Sable");
      await player.scriptDice(4, 3);
      await sheet.rollButton("Lash Out").click();
      await Card.postedBy(player, () => player.page.getByRole("button", { name: /^Just roll/ }).click());
      await save("play", sheet.root, { besideChat: true });
      const screen = await openScreen(gm);
      await expect(screen.awaited).toContainText("Lash Out");
      await save("gm-screen", screen.root);
    });

    test("a delver", async ({ table }) => {
      const [, player] = [await sit(table, "Gamemaster"), await sit(table, "Player Two")];
      const sheet = await Sheet.open(player, "Wren");
      await player.scriptDice({ face: 4, of: 20 }, { face: 18, of: 20 }, 4);
      await Card.postedBy(player, () => sheet.button(/^Roll Breath/).click());
      await player.target("Toll Bandit");
      await Card.postedBy(player, () =>
        sheet
          .button(/^Attack with/)
          .first()
          .click(),
      );
      await save("old-school", sheet.root, { besideChat: true });
    });

    test("a voyage", async ({ table }) => {
      const ship = await ShipSheet.open(await sit(table, "Gamemaster"));
      await ship.enter("Lotus Sea");
      await ship.sailWatch();
      await save("seas", ship.root, { besideChat: true });
    });

    test("a Challenge", async ({ table }) => {
      const [gm, player] = [await sit(table, "Gamemaster"), await sit(table, "Player Three")];
      const [dooms, his] = [gm, player].map((seat) => new ChallengeWindow(seat));
      await gm.target("Understudy");
      const roster = await ChallengeWindow.muster(gm);
      await stack(gm, "2 of Cups", "10 of Swords", "Queen of Wands", "7 of Pentacles", "The Chariot");
      await submit(roster, "Deal the cards");
      await his.play("2 of Cups", /^Lay as/);
      await dooms.play("The Chariot", /^Lay as/);
      await dooms.advance("Begin the count", "The turn of Licinius.");
      await his.card("10 of Swords").click();
      await save("tarot", his.root);
    });

    test("a pubcrawl", async ({ table }) => {
      const gm = await sit(table, "Gamemaster");
      const host = await openCrawl(gm);
      await host.button("Lay out the six inns").click();
      await host.button("The Bearded Wench").click();
      await host.button("Begin the night").click();
      await host.button("Play Turn 1").waitFor();
      await save("pubcrawl", host.root);
    });
  });

  test.describe("in a new world", () => {
    test.use({ world: { users: demoWorld.users.map((user) => ({ ...user, character: null })) } });

    test("the set-up", async ({ table }) => {
      const gm = await table.seat("Gamemaster");
      const setUp = new SetUp(gm);
      await setUp.box("Old-school").check();
      await save("first-run", setUp.root);
    });
  });
}
