import type { Locator } from "@playwright/test";
import { inspector } from "../play/inspect.ts";
import { play } from "../play/seating.ts";
import { answerDialog, closeWindow, enter, moveWindow } from "../play/windows.ts";
import { expect, test, type Seat } from "../support/fixtures.ts";

const group = (area: Locator, name: string) => area.getByRole("group", { name, exact: true });
const press = (area: Locator, name: string) => area.getByRole("button", { name, exact: true }).click();
const field = (area: Locator, name: string) => area.getByLabel(name, { exact: true });
const choose = (area: Locator, name: string, label: string) => field(area, name).selectOption({ label });

async function createItem(gm: Seat, name: string, type: string) {
  await press(await gm.openPanel("Items"), "Create Item");
  await gm.dialog.getByLabel("Name").fill(name);
  await gm.dialog.getByLabel("Type").selectOption(type);
  await gm.dialog.locator("[data-action=ok]").click();
  return gm.window(name);
}

test("a GM writes a move and a class, and a player reads them and rolls the move", async ({ table }) => {
  const [gm, isolde] = await Promise.all([table.seat("Gamemaster"), play(table, "Isolde")]);
  const inspect = await inspector(gm);
  const move = await createItem(gm, "Stare Down", "move");
  await expect(move.getByRole("status")).toContainText("Miss: Say what happens");

  // Nothing here waits for a save, so each edit is made while the last is on its way.
  await field(move, "When to roll it").fill("When you refuse to blink.");
  await field(group(move, "Miss"), "What happens").fill("You blink.");
  await field(group(move, "Overwhelming success"), "What happens").pressSequentially("They wilt.", { delay: 15 });
  await choose(move, "Stat", "Queer");
  await press(group(move, "Success"), "Add a choice");
  await field(group(move, "Choice 1"), "The question to ask").fill("What do you take?");
  const option = group(group(move, "List 1"), "Option 1");
  await field(option, "The words on its button").fill("Their <b>nerve</b>");
  await press(option, "Add an effect");
  await expect(field(option, "Who")).toBeFocused();
  await expect(field(option, "On whom")).toHaveCount(0);
  await choose(option, "Does what", "gains (or loses) Bonds");
  await enter(field(option, "How much"), "2");
  await expect(move.getByRole("status").getByRole("listitem")).toHaveText([
    "List 1: It mentions the target, but the move takes none.",
  ]);
  await choose(move, "Target", "Needs one");
  await expect(move.getByRole("status")).toHaveText("Ready to play.");
  await inspect(move, "writing a move");
  await field(option, "The words on its button").fill("Their <b>nerve</b>, twice");
  await gm.closeWindows();

  const duellist = await createItem(gm, "Duellist", "bitchClass");
  for (const number of [3, 1, 2]) await field(duellist, `Question ${number}`).fill(`Why ${number}?`);
  await choose(duellist, "A move to add", "Burn");
  await press(duellist, "Add it");
  await (await gm.entry("Items", "Stare Down")).dragTo(duellist.locator(".primrose-masthead"));
  await (await gm.entry("Compendia", "Flirt")).dragTo(duellist.locator(".primrose-masthead"));
  await expect(gm.notifications).toContainText(["every character has the basic ones already"]);
  await choose(duellist, "She must start with", "Stare Down");
  await choose(duellist, "Soft", "−1");
  await expect(duellist.getByRole("status").getByRole("listitem")).toHaveText([/Two stats must be at \+1/]);
  await choose(duellist, "Queer", "+1");
  await expect(duellist.getByRole("status")).toHaveText("Ready to play.");
  await inspect(duellist, "writing a class");

  const { seat } = isolde;
  const read = await seat.openItem("Duellist");
  await expect(read.getByRole("listitem")).toContainText(["Queer +1", "Burn", "Starts with it", "Why 1?", "Why 3?"]);
  const inspectAsPlayer = await inspector(seat);
  await inspectAsPlayer(read, "a class, read only");
  await read.getByRole("button", { name: /^Stare Down/ }).click();
  const page = seat.window("Stare Down");
  await expect(page).toContainText(/When you refuse to blink\.\s+Roll with Queer\.[^]*You blink\.[^]*They wilt\./);
  await expect(page.locator(".primrose").locator("input, select, textarea, button")).toHaveCount(0);
  await closeWindow(page);
  await closeWindow(read);

  await moveWindow(isolde.root, 200);
  await (await seat.entry("Items", "Stare Down")).dragTo(isolde.root.locator(".primrose-masthead"));
  const card = await isolde.roll("Stare Down", [4, 4], { at: "Tamsin" });
  await card.choose("Their <b>nerve</b>, twice");
  await expect(card.applied).toContainText("Isolde gains 2 Bonds on Tamsin.");
});

test("a copy of a shipped move takes its place until it is made separate", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const slugs = () => gm.run<string[]>(`return game.items.filter((i) => i.type === "move").map((i) => i.system.slug)`);
  const shipped = await gm.openItem("Burn", "Compendia");
  await expect(shipped).not.toContainText(/Roll with|Miss/);
  await press(shipped, "Copy it to the world, to change it");
  const copy = gm.page.locator(".application", { hasText: "takes the place of the compendium's Burn" });
  await expect(copy).toBeVisible();
  await expect(shipped.first()).toContainText("This world uses its own version.");

  await gm.run(
    `await Item.implementation.create({ ...game.items.find((i) => i.name === "Burn").toObject(), name: "Twin" })`,
  );
  expect(await slugs()).toEqual(["burn", expect.stringMatching(/^homebrew-/)]);

  await press(copy, "Make it separate");
  await answerDialog(gm, "Yes");
  await expect(field(gm.window("Burn (variant)"), "Name")).toHaveValue("Burn (variant)");
  expect(new Set([...(await slugs()), "burn"]).size).toBe(3);

  const inspect = await inspector(gm);
  await inspect(await createItem(gm, "Hex", "bitchSpell"), "writing a spell");
});
