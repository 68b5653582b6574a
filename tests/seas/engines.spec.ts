import { Card } from "../play/card.ts";
import { DelverBuilder } from "../play/delver-builder.ts";
import { delver, party, worldOf } from "../play/delvers.ts";
import { EnginesWindow } from "../play/engines.ts";
import { inspector } from "../play/inspect.ts";
import { answerDialog } from "../play/windows.ts";
import { expect, test } from "../support/fixtures.ts";

const NAMES = /permittivity|potential|suffering|growth|speed of life|original sin|animism/i;

test.use({
  world: worldOf(delver("Ada", "Player One", { hp: { value: 20, max: 20 } }), party("The Lanterns", ["Ada"])),
});

test("a player lights the Engines and pulls levers that she cannot read, and the world changes", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const player = await table.seat("Player One", { language: "xx" });
  const [inspectAsGM, inspect] = [await inspector(gm), await inspector(player)];
  const ada = () => table.world.actors.find(({ name }) => name === "Ada").system;

  await expect(EnginesWindow.tool(gm)).toHaveCount(0);
  await gm.run(`await Actor.implementation.create({ name: "Primrose", type: "ship" })`);
  const controls = await EnginesWindow.open(gm);

  await test.step("the GM sets a starting position, and brings the party in range", async () => {
    await controls.notch(6, "Low").click();
    await controls.expectAt(6, "Low");
    await inspectAsGM(controls.root, "engines as GM");
    await expect(EnginesWindow.tool(player)).toHaveCount(0);
    await controls.turn("The party is in range", true);
    await expect(player.messages).toHaveCount(0);
  });

  const engines = await EnginesWindow.open(player);

  await test.step("the levers are stuck until she lights the brazier, which she does the hard way", async () => {
    await engines.notch(1, "High").click();
    await expect(player.page.getByText("The lever will not move")).toBeVisible();
    await engines.press("Fuel with peat");
    await player.scriptDice(1, 1, 2);
    await expect((await engines.press("Light it by hand")).applied).toContainText("20 → 16");
    await expect(engines.root.locator(".primrose-lever__knob:visible")).toHaveCount(7);
    await inspect(engines.root, "engines burning");
  });

  await test.step("she pulls them by mouse and keyboard, and only the GM learns what they are", async () => {
    await engines.notch(1, "Medium").dragTo(engines.notch(1, "Low"));
    await engines.expectAt(1, "Low");
    await engines.notch(2, "Low").press("ArrowUp");
    await player.page.keyboard.press("Enter");
    await engines.expectAt(2, "Medium");
    await expect(player.messages).toHaveCount(4);
    const card = await engines.pull(3, "High");
    await expect(card.seenBy(gm).outcome).toHaveText("Intensity of Suffering at High");
    await inspectAsGM(card.seenBy(gm).root, "lever card as GM");
    for (const lever of [4, 5, 6, 7]) await engines.pull(lever, "High");
    await (await Card.latest(player)).root.getByRole("button", { name: "Undo" }).click();
    await engines.expectAt(7, "Low");
  });

  await test.step("damage is doubled, and abilities have new dice", async () => {
    await player.scriptDice(1, 1, 1);
    await expect((await engines.press("A round among the rings")).applied).toContainText("The Engines of Heaven");
    await expect.poll(() => ada().hp.value).toBe(10);
    await player.scriptDice(...Array.from({ length: 6 }, () => [6, 1, 5, 4]).flat());
    const card = await Card.postedBy(player, async () => {
      await engines.button("Reroll abilities").click();
      await answerDialog(player, "Yes");
    });
    await expect.poll(() => ada().abilities.cha).toBe(15);
    await expect(engines.button("Reroll abilities")).toBeHidden();
    await inspect(card.root, "reroll card");
    expect(await player.page.content()).not.toMatch(NAMES);
  });

  await test.step("the GM reveals them, and puts the fire out", async () => {
    await controls.turn("Revealed: Speed of Life", true);
    await expect(engines.laws).toHaveText([/Speed of Life.*dawn, noon/s]);
    await inspectAsGM(controls.root, "engines burning as GM");
    await controls.turn("All revealed", true);
    await expect(engines.laws).toHaveCount(7);
    await controls.press("Put it out");
    await expect(engines.state).toContainText("hang still");
    await player.closeWindows();
    await expect((await DelverBuilder.open(player)).root).toContainText("4d6 (best 3)");
  });

  await test.step("her rulebook has every sea's picture, and keeps the GM's secrets", async () => {
    await player.closeWindows();
    await (await player.entry("Compendia", "Seas Rulebook")).click();
    await expect(player.page.getByText("Secrets of the Seas")).toHaveCount(0);
    const book = player.window("Seas Rulebook");
    await book.getByRole("button", { name: "Whale Cemetery" }).click();
    await expect(book.getByRole("img", { name: "Whale bones" })).toHaveJSProperty("naturalWidth", 1480);
    await expect(book.getByRole("img", { name: "Whale bones" })).toBeInViewport({ ratio: 1 });
    const text = await player.run<string>(`
      const [journal] = await game.packs.get("primrose.seas-rulebook").getDocuments();
      return journal.pages.map(({ text }) => text.content).join();
    `);
    expect(text.match(/<img /g)).toHaveLength(9);
    expect(text).not.toMatch(NAMES);
    expect(text).not.toMatch(/haunt|ghost/i);
  });
});
