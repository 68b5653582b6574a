import type { Locator } from "@playwright/test";
import { Builder } from "../play/builder.ts";
import { Card } from "../play/card.ts";
import { countClicks } from "../play/clicks.ts";
import { DelverBuilder } from "../play/delver-builder.ts";
import { Divination } from "../play/divination.ts";
import { guideOf, SetUp, wordingOf } from "../play/first-run.ts";
import { barTool, gmBar, reach, useTool } from "../play/gm.ts";
import { inspector } from "../play/inspect.ts";
import { closeWindow } from "../play/windows.ts";
import { demoWorld, expect, test, type Seat, type Table } from "../support/fixtures.ts";

const users = demoWorld.users
  .filter(({ name }) => /Gamemaster|Player (One|Two)/.test(name))
  .map(({ _id, name, role }) => ({ _id, name, role }));

test.use({ world: { users } });

interface Game {
  words: RegExp;
  clicks: number;
  /** Builds her from How to play, and returns the button of her first roll. */
  build(player: Seat, start: Locator): Promise<Locator>;
}

const GAMES: Record<string, Game> = {
  "Dungeon Bitches": {
    words: /bitch|\bHurt\b|intima|\bsex|\bQueer\b/i,
    clicks: 9,
    async build(player, start) {
      const builder = await Builder.open(player, start);
      await builder.choose({ name: "Wren", class: "Runaway Nun", moves: ["Spiritual Adviser", "Beyond Reproach"] });
      return (await builder.finish()).rollButton("Escape Notice");
    },
  },
  "Old-school": {
    words: /old-school|delver|B\/X|THAC0|hit points|morale|saving throw|shilling|\bships?\b|\bseas?\b|Engines/i,
    clicks: 8,
    async build(player, start) {
      const builder = await DelverBuilder.open(player, start);
      await builder.typeName("Wren");
      await builder.rollAbilities();
      await builder.option("Fighter").click();
      await builder.rollFortune();
      return (await builder.finish()).getByRole("button", { name: "Roll Force a door" });
    },
  },
  Tarot: {
    words: /tarot|adventurer|denizen|\bWorm\b|\bFate\b|\bdecks?\b|Pentacles|pubcrawl|sobriety|augment/i,
    clicks: 6,
    async build(player, start) {
      const divination = await Divination.open(player, start);
      await divination.name.fill("Wren");
      await divination.lay(["3 of Swords", "6 of Cups", "Ace of Cups", "10 of Swords", "Ace of Swords"]);
      return (await divination.finish()).getByRole("button", { name: "Test Swords" });
    },
  },
};

/** The words of the bar and of each window that it opens, but for the set-up, whose job is to offer every game. */
async function wordingOfTools(seat: Seat): Promise<string> {
  const found = [await wordingOf(gmBar(seat))];
  const windows = seat.page.locator(".application:has(.primrose-frame)");
  await seat.closeWindows();
  for (const tool of await gmBar(seat).locator("[data-action=use], [data-action=openClock]").all()) {
    if ((await tool.textContent()) === "Set up this world") continue;
    await reach(tool);
    found.push(await wordingOf(windows.or(seat.notifications).first()));
    await seat.closeWindows();
  }
  return found.join("\n");
}

async function wordingOfDialog(gm: Seat, type: "Actor" | "Item"): Promise<string> {
  await (await gm.openPanel(`${type}s`)).getByRole("button", { name: `Create ${type}` }).click();
  const wording = await wordingOf(gm.dialog);
  await gm.closeWindows();
  return wording;
}

/** Each actor but the Table, as "name: type, the players who own her, the players to whom she is assigned". */
function cast({ world }: Table): string[] {
  const named = (fits: (user: (typeof world.users)[number]) => boolean) =>
    world.users.filter((user) => user.role === 1 && fits(user)).map(({ name }) => name);
  return world.actors
    .filter(({ type }) => type !== "table")
    .map(({ _id, name, type, ownership }) => {
      const [owners, assigned] = [named((user) => ownership[user._id] === 3), named((user) => user.character === _id)];
      return `${name.replace(/[⟦⟧]/g, "")}: ${type}, ${owners}, ${assigned}`;
    });
}

for (const [name, game] of Object.entries(GAMES)) {
  test(`${name}: ${game.clicks} clicks from a new world to a roll, and no word of another game`, async ({ table }) => {
    const [gm, player] = await Promise.all([table.seat("Gamemaster"), table.seat("Player One")]);
    const setUp = new SetUp(gm);

    const clicks = await countClicks([gm, player], async () => {
      await setUp.box(name).click();
      await setUp.finish();
      const roll = await game.build(player, guideOf(player).getByRole("button", { name: /^Make a/ }));
      await table.settled();
      const card = await Card.postedBy(player, () => roll.click());
      await expect(card.root.locator(".primrose-dice__total")).toHaveText(/\d/);
    });
    expect(clicks).toBe(game.clicks);
    expect(cast(table)).toEqual([
      expect.stringMatching(/^Wren: \w+, Player One, Player One$/),
      expect.stringMatching(/^Player Two's character: \w+, Player Two, Player Two$/),
    ]);

    const wording = [
      await wordingOf(player.window("Wren")),
      await wordingOf(gmBar(player)),
      await wordingOfTools(gm),
      await wordingOf(await gm.openPanel("Settings")),
      await wordingOfDialog(gm, "Actor"),
      await wordingOfDialog(gm, "Item"),
    ].flatMap((text) => text.split("\n"));
    for (const [other, { words }] of Object.entries(GAMES)) {
      const found = wording.filter((line) => words.test(line));
      if (other === name) expect(found).not.toEqual([]);
      else expect.soft(found, other).toEqual([]);
    }
  });
}

test("a GM changes her games with nothing lost, and a player picks among several", async ({ table }) => {
  const [gm, player] = await Promise.all([table.seat("Gamemaster", { language: "xx" }), table.seat("Player One")]);
  const [setUp, inspect] = [new SetUp(gm), await inspector(gm)];
  const guide = guideOf(player);

  await test.step("she chooses all three, and whom to give what", async () => {
    await expect(setUp.root.getByRole("button", { name: "Begin" })).toBeDisabled();
    await expect(setUp.box("Dungeon Bitches")).toHaveAccessibleDescription(/For adults/);
    for (const name of [...Object.keys(GAMES), "Ascending armour class"]) await setUp.box(name).check();
    await setUp.list("Intimate scenes").selectOption("intimacy");
    await setUp.list("Player One").selectOption("old-school");
    await setUp.list("Player Two").selectOption("");
    await inspect(setUp.root, "the set-up");
    await setUp.finish();
    await inspect(guideOf(gm), "how to play");
    await closeWindow(guideOf(gm));
    expect(table.world.settings).toMatchObject({ "primrose.intimacy": "intimacy", "primrose.ascendingArmour": true });
    expect(cast(table)).toEqual(["Player One's character: delver, Player One, Player One"]);
  });

  await test.step("her bar's menus work by key", async () => {
    await gmBar(gm).getByRole("button", { name: "Tarot" }).press("Enter");
    await gm.page.keyboard.press("Tab");
    await expect(barTool(gm, "Decks")).toBeFocused();
    await inspect(gmBar(gm), "the bar of three games");
    await gm.page.keyboard.press("Escape");
    await expect(barTool(gm, "Decks")).toBeHidden();
    await expect(gmBar(gm).getByRole("button", { name: "Tarot" })).toBeFocused();
  });

  await test.step("a player who prefers another game is assigned what she makes", async () => {
    await expect(guide.getByRole("button", { name: /^Make a/ })).toHaveText([/delver/, /Bitch/, /adventurer/]);
    await GAMES.Tarot.build(player, guide.getByRole("button", { name: "Make an adventurer" }));
    await expect.poll(() => cast(table)).toContain("Wren: adventurer, Player One, Player One");
  });

  await test.step("with tarot put away, her sheet still opens, and nobody is given a second character", async () => {
    const before = cast(table);
    await (await gm.openPanel("Settings")).getByRole("button", { name: "Choose games and set up" }).click();
    await expect(setUp.box("Ascending armour class")).toBeChecked();
    await setUp.box("Tarot").uncheck();
    await setUp.finish();
    await expect(barTool(player, "Decks")).toHaveCount(0);
    await expect(await gm.openPanel("Settings")).not.toContainText("real deck");
    await player.reload();
    await expect((await player.openActor("Wren")).getByRole("button", { name: "Test Swords" })).toBeVisible();
    await expect(guide).toBeHidden();
    expect(cast(table)).toEqual(before);
  });

  await test.step("a newcomer is given one unasked", async () => {
    await gm.run(`await game.users.getName("Player Two").unsetFlag("primrose", "gift")`);
    await expect.poll(() => cast(table)).toContain("Player Two's character: bitch, Player Two, Player Two");
  });

  await test.step("the adventure comes without the game that is put away", async () => {
    await useTool(gm, "Set up this world");
    await setUp.box("Import the starter adventure").check();
    await setUp.finish();
    await expect(gm.window(/./).first()).toBeVisible();
    const types = table.world.actors.filter(({ flags }) => flags?.primrose?.adventure).map(({ type }) => type);
    expect(types).toEqual(expect.arrayContaining(["bitch", "delver"]));
    expect(types).not.toContain("adventurer");
    await gm.closeWindows();
  });

  await test.step("tarot comes back, with the self-check", async () => {
    await useTool(gm, "Set up this world");
    await expect(setUp.box("Run the self-check")).toBeVisible();
    await expect(setUp.box("Import the starter adventure")).toHaveCount(0);
    await setUp.box("Tarot").check();
    await setUp.box("Run the self-check").check();
    await setUp.finish();
    await expect(gm.window("Self-check").getByRole("listitem").first()).toContainText("Passed");
    await inspect(gm.page.locator("#primrose-self-check"), "the self-check");
    await useTool(player, "How to play");
    await guide.getByRole("button", { name: "Open the rulebook" }).last().click();
    await expect(player.window("Rulebook")).toContainText("Fate");
  });
});
