import { Card } from "../play/card.ts";
import { play } from "../play/seating.ts";
import { worldWith } from "../play/worlds.ts";
import { expect, test } from "../support/fixtures.ts";

test.describe("with a +1 forward waiting", () => {
  test.use({ world: worldWith({ Morwen: { forward: [{ id: "omen", value: 1, reason: "an omen", from: "" }] } }) });

  test("the options show the odds as she takes another stat, types a modifier and keeps it", async ({ table }) => {
    const morwen = await play(table, "Morwen");
    const options = await morwen.openOptions("Lash Out");
    const odds = options.getByRole("status").getByRole("listitem");
    await expect(odds).toContainText(["42%", "42%", "17%"]);

    await options.getByRole("radio", { name: "Queer" }).check();
    await expect(odds).toContainText(["17%", "42%", "42%"]);
    await options.getByLabel("an omen").uncheck();
    await options.getByLabel("Modifier", { exact: true }).fill("1");
    await expect(options.getByRole("button", { name: "Roll 2d6 +2" })).toBeVisible();

    // A minus sign by itself is not yet a number, and must outlast the redraw that it causes.
    await options.getByLabel("Modifier", { exact: true }).selectText();
    await morwen.seat.page.keyboard.type("-");
    await expect(options.getByRole("button", { name: "Roll 2d6 +1" })).toBeVisible();
    await morwen.seat.page.keyboard.type("2");
    await options.getByLabel("Reason").fill("bad footing");
    await expect(odds).toContainText(["58%", "33%", "8%"]);

    const card = await morwen.rollFromOptions(options, [4, 5]);
    await expect(card.total).toHaveText("8");
    await expect(card.modifiers).toHaveText(["+1 Queer", "−2 bad footing"]);
    await expect(morwen.rows("Modifiers")).toContainText(["an omen"]);
  });
});

test("a bare stat posts a real Roll in her player's name, and explains its total", async ({ table }) => {
  const [gm, isolde] = await Promise.all([table.seat("Gamemaster"), play(table, "Isolde")]);
  const card = await isolde.roll("Hard", [6, 2]);
  await expect(card.outcome).toHaveText("Overwhelming success");
  await card.total.hover();
  await expect(isolde.seat.tooltip).toHaveText("6 + 2, +2 Hard = 10");

  const message = await gm.run(`
    const { author, rolls } = game.messages.get("${card.id}");
    const read = (roll) => ({ isRoll: roll instanceof Roll, total: roll.total, dice: roll.dice[0].results });
    return { author: author.name, rolls: rolls.map(read) };
  `);
  expect(message).toMatchObject({
    author: "Player Two",
    rolls: [{ isRoll: true, total: 10, dice: [{ result: 6 }, { result: 2 }] }],
  });
});

test("a move dragged to the hotbar rolls from there", async ({ table }) => {
  const morwen = await play(table, "Morwen");
  const { seat } = morwen;
  await morwen.rows("Moves").filter({ hasText: "Steal" }).dragTo(seat.hotbarSlot(1));
  await expect(seat.hotbarSlot(1)).toHaveAccessibleName("Steal");
  await seat.closeWindows();

  const card = await Card.postedBy(seat, () => seat.hotbarSlot(1).click());
  await expect(card.title).toHaveText("Steal");
});

test("a macro can ask the rules for a move's odds", async ({ table }) => {
  const player = await table.seat("Player One");
  expect(await player.run("return game.primrose.rules.moveOdds(1)")).toEqual({
    miss: expect.closeTo(10 / 36),
    success: expect.closeTo(16 / 36),
    overwhelming: expect.closeTo(10 / 36),
  });
});
