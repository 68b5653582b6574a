import { toyWorld } from "../../preview/testing/toy.ts";
import { expect, test } from "./fixtures.ts";

test("the front page offers every seat, and says that it is not Foundry", async ({ table, page }) => {
  await page.goto(new URL("/", table.url).href);
  await expect(page.getByText("not Foundry")).toBeVisible();
  await page.getByRole("link", { name: "Player One Plays Ada" }).click();
  await expect(page.locator("#banner")).toContainText("Player One");
});

test("a sheet saves for its owner, redraws for everyone, and is locked for an observer", async ({ table }) => {
  const [owner, observer] = [await table.seat("Player One"), await table.seat("Player Two")];
  const [mine, hers] = [await owner.openActor("Ada"), await observer.openActor("Ada")];
  await mine.getByLabel("Health").fill("3");
  await mine.getByLabel("Health").blur();
  await expect(hers.getByLabel("Health")).toHaveValue("3");
  await expect(hers.getByRole("button", { name: "Rest" })).toBeDisabled();

  await mine.getByRole("button", { name: "Rest" }).hover();
  await expect(owner.tooltip.locator("b")).toHaveText("all");
  await mine.getByRole("button", { name: "Rest" }).click();
  await expect(hers.getByLabel("Health")).toHaveValue("8");
  await expect(await observer.entry("Actors", "Sailor")).toHaveCount(0);
});

test("rich text is kept when saved, and lost when its part is redrawn first", async ({ table }) => {
  const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player One")];
  const sheet = await player.openActor("Ada");
  const editor = sheet.locator("prose-mirror");
  await sheet.getByText("Notes").click();
  await editor.getByRole("button", { name: "Edit" }).click();
  await editor.getByRole("textbox").fill("Saved");
  await editor.getByRole("button", { name: "Save" }).click();
  await expect(editor).toHaveAttribute("value", "<p>Saved</p>");

  await editor.getByRole("button", { name: "Edit" }).click();
  await editor.getByRole("textbox").fill("Unsaved");
  await gm.run(`await game.actors.getName("Ada").update({ "system.hp.value": 1 })`);
  await expect(editor).toHaveText("Saved");
});

test("an item is dragged from a compendium to a sheet, and from there to the hotbar", async ({ table }) => {
  const player = await table.seat("Player One");
  const sheet = await player.openActor("Ada");
  await (await player.entry("Compendia", "Rope")).dragTo(sheet.getByText("Notes"));
  await sheet.getByText("Rope").dragTo(player.hotbarSlot(2));
  await expect(player.hotbarSlot(2)).toHaveAccessibleName("Display Rope");
  await player.hotbarSlot(2).click();
  await expect(player.window("Gear: Rope").getByLabel("Weight")).toHaveValue("2");
});

test("a window is dragged, resized, and closed with Escape", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const sheet = await gm.openActor("Ada");
  const dragBy = async (selector: string, x: number, y: number) => {
    const box = (await sheet.locator(selector).boundingBox())!;
    await gm.page.mouse.move(box.x + 5, box.y + 5);
    await gm.page.mouse.down();
    await gm.page.mouse.move(box.x + 5 + x, box.y + 5 + y);
    await gm.page.mouse.up();
  };
  const before = (await sheet.boundingBox())!;
  await dragBy(".window-title", -30, -20);
  await dragBy(".window-resize-handle", 50, 40);
  expect(await sheet.boundingBox()).toMatchObject({ x: before.x - 30, y: before.y - 20, width: before.width + 50 });
  await gm.page.keyboard.press("Escape");
  await expect(sheet).toHaveCount(0);
});

test("a GM creates an actor, shares it, places it, hides its token, and resets the world", async ({ table }) => {
  const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player Two")];
  await expect((await gm.createActor("Bea", "hero")).getByLabel("Name")).toHaveValue("Bea");
  await (await gm.entry("Actors", "Bea")).getByRole("button", { name: "Ownership" }).click();
  await gm.dialog.getByLabel("Player Two").selectOption("Owner");
  await gm.dialog.getByRole("button", { name: "Confirm" }).click();
  await expect((await player.openActor("Bea")).getByLabel("Name")).toBeEnabled();

  await gm.placeToken("Bea");
  await player.target("Bea", "Ada");
  expect(await player.run("return [...game.user.targets].map((token) => token.actor.name)")).toEqual(["Bea", "Ada"]);
  await (await gm.tokenControls("Bea")).getByRole("button", { name: "Hide" }).click();
  await expect(player.token("Bea")).toHaveCount(0);

  await gm.page.getByRole("button", { name: "Reset the world" }).click();
  await Promise.all([player.page.waitForEvent("load"), gm.dialog.getByRole("button", { name: "Yes" }).click()]);
  await player.whenReady();
  expect(await player.run("return game.actors.map((actor) => actor.name)")).toEqual(["Ada", "Sailor"]);
});

test("a blind roll shows only to the GM until she reveals it @both", async ({ table }) => {
  const [gm, roller] = [await table.seat("Gamemaster"), await table.seat("Player One")];
  await roller.setRollMode("blind");
  await roller.scriptDice(6, { face: 17, of: 20 });
  await roller.say("/r 1d6 + d20 - 1");
  await expect(gm.messages.locator(".dice-total")).toHaveText("22");
  await expect(roller.messages.locator(".dice-total")).toHaveText("?");
  await gm.messages.getByRole("button", { name: "Reveal" }).click();
  await expect(roller.messages.locator(".dice-total")).toHaveText("22");
});

test("the chat log stays at its end, and a GM can clear it", async ({ table }) => {
  const [gm, player] = [await table.seat("Gamemaster"), await table.seat("Player One")];
  await gm.run(`await ChatMessage.create(Array.from({ length: 30 }, (_, index) => ({ content: "Line " + index })))`);
  await expect(player.chat.getByText("Line 29")).toBeInViewport();
  await gm.clearChat();
  await expect(player.messages).toHaveCount(0);
});

test("the test language marks strings, and hostile styles show only where the system sets none", async ({ table }) => {
  const gm = await table.seat("Gamemaster", { language: "xx", theme: "dark" });
  const rest = (await gm.openActor("Ada")).getByRole("button", { name: "⟦Rest⟧" });
  await expect(rest).toHaveCSS("color", "rgb(1, 2, 3)");
  await expect(rest).toHaveCSS("border-top-style", "dotted");
  await gm.setHostileStyles(false);
  await expect(rest).toHaveCSS("border-top-style", "solid");
  await expect(gm.page.locator("body")).toHaveClass("theme-dark");
  await expect(gm.page.locator("#chat")).toHaveCSS("color-scheme", "light");

  await test.step("a translation is picked in the lobby, and what it lacks stays English", async () => {
    await gm.page.getByLabel("Change seat").click();
    await gm.page.getByLabel("Language").selectOption("Français");
    await gm.page.waitForURL(/lang=fr/);
    await gm.page.getByRole("link", { name: "Gamemaster" }).click();
    await gm.whenReady();
    await expect((await gm.openActor("Ada")).getByRole("button", { name: "Repos" })).toBeVisible();
    await expect(gm.window("Hero: Ada")).toBeVisible();
  });
});

test.describe("with no scene", () => {
  test.use({ world: { ...toyWorld, scenes: [] } });

  test("the table still works", async ({ table }) => {
    const player = await table.seat("Player One");
    await expect(player.page.locator("#tokens")).toContainText("There is no scene");
    expect(await player.run("return ChatMessage.getSpeaker()")).toMatchObject({ scene: null, alias: "Ada" });
  });
});
