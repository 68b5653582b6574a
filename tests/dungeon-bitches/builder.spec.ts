import { ANSWERS, buildCharacter, Builder, type Choices } from "../play/builder.ts";
import { Card } from "../play/card.ts";
import { countClicks } from "../play/clicks.ts";
import { inspector } from "../play/inspect.ts";
import { answerDialog, closeWindow } from "../play/windows.ts";
import { stored } from "../play/worlds.ts";
import { demoWorld, expect, test, type Table } from "../support/fixtures.ts";

const BASIC_MOVES = 8;
const SPELLS = ["Glamour", "Shroud", "Enthrall"];

function itemsOf(table: Table, name: string): string[] {
  return (stored(table, name)?.items as { name: string }[]).map((item) => item.name);
}

function ownersOf(table: Table, name: string): string[] {
  const ownership = stored(table, name)?.ownership as Record<string, number>;
  return table.world.users.filter(({ _id, role }) => role === 1 && ownership[_id] === 3).map((user) => user.name);
}

test("a player is told what she needs, keeps her draft, and with two GMs on owns one finished character @both", async ({
  table,
}) => {
  const player = await table.seat("Player One");
  let builder = await Builder.open(player);
  await expect(builder.root.getByRole("alert")).toContainText("No GM is connected, and you own no empty character");
  await expect(builder.root).toContainText("Every character is an adult");

  const writesBefore = table.writes.length;
  await builder.choose({ name: "Briar <b>", class: "Witch", raise: "Queer", moves: [], spells: ["Glamour"] });
  await builder.option("Amazon").click();
  await expect(builder.answers.first()).toHaveValue("");
  await builder.offer("Witch").click();
  await closeWindow(builder.root);
  await table.settled();
  expect(table.writes.length - writesBefore).toBeLessThanOrEqual(3);

  builder = await Builder.open(player);
  await builder.option("Shroud").click();
  await expect.poll(() => JSON.stringify(table.world.users)).toContain("shroud");
  await player.reload();
  builder = await Builder.open(player);
  await expect(builder.answers.last()).toHaveValue(ANSWERS[2]!);
  await expect(builder.missing).toHaveText(["Choose one more move", "Choose one more spell", "Wait for a GM"]);
  await builder.option("Magical Research").click();
  await builder.option("Enthrall").click();
  await expect(builder.option("Transform")).toBeDisabled();
  await expect(builder.finishButton).toBeDisabled();

  await Promise.all([table.seat("Gamemaster"), table.seat("Assistant GM")]);
  await expect(builder.root.getByRole("alert")).toBeEmpty();
  await builder.finishButton.dblclick();
  await expect(player.window("Briar <b>").getByRole("button", { name: "Roll Flirt" })).toContainText("+2");
  await table.settled();
  const items = itemsOf(table, "Briar <b>");
  expect(table.world.actors.filter(({ name }) => name === "Briar <b>")).toHaveLength(1);
  expect(ownersOf(table, "Briar <b>")).toEqual(["Player One"]);
  expect(items).toEqual(expect.arrayContaining(["Witch", "Witchcraft", "Magical Research", "Lash Out", ...SPELLS]));
  expect([items.length, new Set(items).size]).toEqual([BASIC_MOVES + 7, BASIC_MOVES + 7]);
  await expect(player.messages).toHaveCount(1);

  await (await Card.latest(player)).choose("Undo all");
  await expect.poll(() => stored(table, "Briar <b>")).toBeUndefined();
  builder = await Builder.open(player);
  await expect(builder.finishButton).toBeEnabled();
  await builder.root.getByRole("button", { name: "Start again" }).click();
  await answerDialog(player, "Yes");
  await expect(builder.name).toHaveValue("");
  await expect(builder.missing).toHaveText(["Type a name", "Choose a class"]);
});

test("a character of any class takes at most 8 clicks, with the one that opens the builder", async ({ table }) => {
  const [, player] = await Promise.all([table.seat("Gamemaster"), table.seat("Player One")]);
  const everyClass: Omit<Choices, "name">[] = [
    { class: "Amazon", moves: ["Favoured Weapon", "Poison"], weapon: "Mother's axe" },
    { class: "Corpse Doll", moves: ["Graft"] },
    { class: "Banshee", moves: ["Scream", "Burn"] },
    { class: "Runaway Nun", moves: ["Spiritual Adviser", "Beyond Reproach"] },
    { class: "Witch", moves: ["The Vancian Tradition"], spells: SPELLS },
    { class: "Wounded Daughter", moves: ["Immunity"] },
  ];
  const clicks = [];
  for (const choices of everyClass) {
    clicks.push(await countClicks([player], () => buildCharacter(player, { name: `My ${choices.class}`, ...choices })));
    await player.closeWindows();
  }
  expect(clicks).toEqual([7, 5, 6, 6, 8, 5]);
  expect(stored(table, "My Amazon")).toMatchObject({ system: { lasting: [{ kind: "weapon", text: "Mother's axe" }] } });
});

test.describe("with homebrew classes", () => {
  const homebrew = (name: string, moves: string[]) => ({
    _id: name.padEnd(16, "0"),
    name,
    type: "bitchClass",
    system: { slug: name.toLowerCase(), questions: ["Why?", "Who?", "Where?"], moves },
  });
  const items = [homebrew("Hag", ["burn", "witchcraft", "expanded-repertoire"]), homebrew("Husk", ["burn"])];
  test.use({ world: { ...demoWorld, items } });

  test("a GM builds for a player, in the dark and in a language that marks every string @both", async ({ table }) => {
    const gm = await table.seat("Gamemaster", { language: "xx", theme: "dark" });
    const inspect = await inspector(gm);
    const builder = await Builder.open(gm);
    await expect(builder.option("Husk")).toBeDisabled();
    await expect(builder.offer("Husk")).toContainText("it needs at least two moves");
    await builder.option("Amazon").click();
    await builder.option("Favoured Weapon").click();
    await builder.offer("Poison").getByText("In full").click();
    await builder.root.getByLabel("Her favoured weapon").waitFor();
    await inspect(builder.root, "an unfinished Amazon");

    await builder.option("Hag").click();
    await expect(builder.offer("Expanded Repertoire")).toContainText("it does nothing without Witchcraft");
    await builder.option("Witch").click();
    await builder.name.focus();
    await builder.choose({ name: "Nan", class: "Hag", moves: ["Witchcraft", "Expanded Repertoire"] });
    await builder.destination.selectOption({ label: "⟦A new sheet for Player Two⟧" });
    await expect(builder.finishButton).toBeEnabled();
    await inspect(builder.root, "a finished Hag");

    await builder.finish();
    await inspect((await Card.latest(gm)).root, "a new character's card");
    expect(ownersOf(table, "Nan")).toEqual(["Player Two"]);
    expect(itemsOf(table, "Nan")).toHaveLength(BASIC_MOVES + 3 + 7);
  });
});
