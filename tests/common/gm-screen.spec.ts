import { accessibilityFaults } from "../play/axe.ts";
import { delver, item, party, worldOf } from "../play/delvers.ts";
import { openScreen } from "../play/gm.ts";
import { inspector } from "../play/inspect.ts";
import { play } from "../play/seating.ts";
import { vessel } from "../play/ship.ts";
import { adventurer } from "../play/tarot.ts";
import { closeWindow } from "../play/windows.ts";
import { expect, test } from "../support/fixtures.ts";

const torch = { id: "torch", item: "", name: "Torch", radius: 30, start: 0, length: 3_600, lit: true, inLamp: false };
const blessing = { id: "bless", value: 1, applies: "all", source: "Blessed", key: "", start: 0, length: 600 };
const figs = item("Figs", "seaGood", { quantity: 4, keeps: 3 });

test.use({
  world: worldOf(
    {
      ...delver(
        "Morwen",
        "Player One",
        {},
        { itemsFromPacks: ["basic-moves/steal", "basic-moves/endure-pain", "basic-moves/escape-notice"] },
      ),
      type: "bitch",
      system: { hurt: { value: 1 } },
    },
    delver("Odo", "Player Two", { hp: { value: 3, max: 8 }, lights: [torch], modifiers: [blessing] }),
    adventurer("Wren", "Player Two", { resolve: { value: 2 }, conditions: { stressed: true }, away: true }),
    party("The Lanterns", ["Odo"]),
    vessel("The Primrose", ["Odo"], {}, { items: [figs] }),
  ),
});

test("the GM follows a mixed table from her screen, ends the night, and the player reads its recap", async ({
  table,
}) => {
  const [gm, morwen] = await Promise.all([table.seat("Gamemaster", { language: "xx" }), play(table, "Morwen")]);
  const [screen, inspect] = await Promise.all([openScreen(gm), inspector(gm)]);
  const tile = (name: string) => screen.cast.getByRole("listitem").filter({ hasText: name });
  const awaited = screen.awaited.locator("[data-card]");
  await expect(screen.cast.getByRole("button")).toHaveText(["Morwen", "Odo", "The Lanterns", "The Primrose", "Wren"]);
  await expect(tile("Morwen")).toContainText("Player One is here");
  await expect(tile("Odo")).toContainText(/3\/8.*Blessed.*Torch.*Not connected: Player Two/s);
  await expect(tile("Wren")).toContainText(/Stressed.*Away/s);
  await expect(screen.timers.getByRole("listitem")).toHaveText([
    /Blessed.*10 minutes/s,
    /Torch.*1 hour/s,
    /Figs.*3 days/s,
  ]);
  await expect(morwen.seat.page.getByRole("button", { name: "GM's screen" })).toHaveCount(0);

  // She answers a card in place, and takes the answer back from the history.
  const theft = await morwen.roll("Steal", [6, 6]);
  await expect(awaited).toHaveText([/Morwen: Steal.*Waiting: Morwen/s]);
  await screen.button("Show the card").click();
  await awaited.getByRole("button", { name: "Apply", exact: false }).first().waitFor();
  await inspect(screen.root, "the screen");
  await awaited.locator('[data-do="answer"]').first().click();
  await expect(tile("Morwen").getByRole("img", { name: "Experience" })).toContainText("1/5");
  await screen.history.getByRole("button", { name: "Undo" }).first().click();
  await expect(tile("Morwen").getByRole("img", { name: "Experience" })).toContainText("0/5");
  await theft.choose("Apply");
  await expect(theft.button("Undo")).toBeVisible();

  const pain = await morwen.roll("Endure Pain", [1, 2]);
  await morwen.seat.setRollMode("gm");
  const hiding = await morwen.roll("Escape Notice", [6, 6]);
  await gm.run(`await game.time.advance(3 * 86400)`);
  await expect(screen.timers.getByRole("listitem")).toHaveText([/Figs.*Its time has come/s]);
  await expect(awaited.filter({ hasText: "The Primrose" })).toHaveCount(1);

  // What has fallen due at sea is kept open unasked, and she keeps the private roll.
  await screen.button("End the night").dblclick();
  const ending = gm.window("End the game night");
  await ending.getByRole("checkbox", { name: "Escape Notice" }).check();
  await ending.getByLabel("A title").fill("The <b>heist</b>");
  await ending.getByLabel("your own words").fill("<i>Rain</i> [[1d6]] @UUID[Actor.x]{Odo}");
  await inspect(ending, "ending the night");
  await ending.getByRole("button", { name: "End game night 1" }).dblclick();

  await expect(pain.root).toContainText("Closed when the game night ended");
  await expect(theft.button("Undo")).toHaveCount(0);
  await expect(hiding.button("Apply")).toBeVisible();
  await expect(awaited).toHaveText([/The Primrose/, /Escape Notice/]);
  await expect(screen.root).toContainText("Game night 2");
  await closeWindow(gm.window("The <b>heist</b>"));

  await (await morwen.seat.openPanel("Journal")).getByText("Game night 1: The <b>heist</b>").click();
  const recap = morwen.seat.window("Game night 1");
  await expect(recap).toContainText(/Morwen.*Finest moment.*Steal.*Best forgotten.*Endure Pain.*Gained 1 Experience/s);
  expect((await recap.innerText()).replaceAll("\u2060", "")).toContain("<i>Rain</i> [[1d6]] @UUID[Actor.x]{Odo}");
  await expect(recap).not.toContainText("Escape Notice");
  expect(await accessibilityFaults(recap.getByRole("article"))).toEqual([]);
  expect(await gm.run(`return game.journal.size`)).toBe(1);

  await screen.history.getByRole("button", { name: "Game night 1 has ended" }).click();
  await expect(screen.awaited).toContainText("Endure Pain");
  await expect(theft.button("Undo")).toHaveCount(1);
  await tile("Odo").getByRole("img", { name: "Hit points" }).click();
  await expect(gm.window("Odo")).toBeVisible();
});
