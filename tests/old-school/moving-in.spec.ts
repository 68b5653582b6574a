import { BOG_HAG, oseCharacter, oseItem, WREN } from "../../src/rules/old-school/moving-in/testing/exports.ts";
import { monster, worldOf } from "../play/delvers.ts";
import { useTool } from "../play/gm.ts";
import { inspector } from "../play/inspect.ts";
import { answerDialog } from "../play/windows.ts";
import { expect, test } from "../support/fixtures.ts";

const file = (name: string, content: string | Buffer) => ({
  name,
  mimeType: "application/json",
  buffer: Buffer.from(content),
});
const json = (document: object) => JSON.stringify(document, null, 2);

const PIP = oseCharacter("<i>Pip</i>", {
  retainer: { enabled: true, loyalty: 10, wage: "5 sp a day" },
  details: { class: "Bard", xp: { value: 0, share: 50 } },
});
const FILES = [
  file("wren.json", Buffer.from(`\ufeff${json(WREN).replaceAll("\n", "\r\n")}`, "utf16le")),
  file("cut.json", json(WREN).slice(0, 99)),
  file("huge.json", Buffer.alloc(5 * 1024 * 1024 + 1, " ")),
  file("pip.json", json(PIP)),
  file("hag.json", json({ ...BOG_HAG, img: "worlds/old/hag.webp" })),
];
const BLOCKS = `Ditch Lurker: AC 6, HD 3+1*, #AT 2 claws/1 bite, D 1-4/1-4/2-8 + poison, MV 90' (30'), Save F2, ML 9 (12 in its ditch)
Rat: AC 9, HD 1 hp, #AT 1, D 1, MV 60', ML 5`;

test.use({ world: worldOf(monster("Rat")) });

test("a GM looks over her library, moves it in, plays a monster, and takes it all back", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const inspect = await inspector(gm);
  const stored = (name: string) => table.world.actors.find((actor) => actor.name === name);
  const names = () =>
    [...table.world.actors, ...table.world.items].filter(({ type }) => type !== "table").map(({ name }) => name);
  await useTool(gm, "Move in");
  const window = gm.window(/^Move in/);
  const row = (name: string) => window.getByRole("group", { name, exact: true });
  await expect(window).toContainText("Nothing is created until");

  await window.getByLabel("Stat blocks").fill(BLOCKS);
  await expect(row("Ditch Lurker")).toContainText("2 × Claws (1d4) and 1 × Bite (2d4 + poison)");
  await expect(row("Ditch Lurker")).toContainText("“9 (12 in its ditch)” is taken as 9");
  await expect(row("Rat")).toContainText("already has one of that name");
  await expect(row("Rat").getByRole("checkbox")).not.toBeChecked();

  const chooser = gm.page.waitForEvent("filechooser");
  await window.getByRole("button", { name: "Choose files" }).click();
  await (await chooser).setFiles(FILES);
  await expect(window.getByRole("alert")).toContainText(
    /cut\.json: Its JSON is damaged.*huge\.json: It is larger than 5 MB/,
  );
  await row("<i>Pip</i>").getByLabel("Serves").selectOption({ label: "Wren" });
  await row("Wren").getByText("What was understood").click();
  await expect(row("Wren")).toContainText("Spark (1 of 2 left)");
  await inspect(window, "moving in", [
    ...FILES.map(({ name }) => name),
    ...["Ditch Lurker", "Wren", "Conjurer", "Neutral", "Common, Goblin", "Birdsong"],
    ...["<i>Pip</i>", "Bog hag", "Chaotic", "Numbing", "Undead"],
  ]);

  const items = [oseItem("Moon blade", "weapon"), oseItem("Doze", "spell")].map((item) => [
    `${item.name}.json`,
    json(item),
  ]);
  const dataTransfer = await gm.page.evaluateHandle((dropped) => {
    const transfer = new DataTransfer();
    for (const [name, text] of dropped) transfer.items.add(new File([text], name));
    return transfer;
  }, items);
  await window.getByText("or drop them").dispatchEvent("drop", { dataTransfer });
  await row("Doze").getByRole("checkbox").uncheck();
  expect(names()).toEqual(["Rat"]);
  table.expectProblem(/404/);
  await window.getByRole("button", { name: "Bring in 5" }).click();
  await expect(window.getByRole("status")).toHaveText("0 of 2 ticked");
  expect(names().sort()).toEqual(["<i>Pip</i>", "Bog hag", "Ditch Lurker", "Moon blade", "Rat", "Wren"]);
  const held = (name: string) => stored("Wren").items.find((item) => item.name === name);
  expect(held("Torches").system.container).toBe(held("Backpack")._id);
  expect(stored("<i>Pip</i>").system).toMatchObject({
    employer: `Actor.${stored("Wren")._id}`,
    service: { wage: 0.5, loyalty: 2 },
  });
  expect(stored("Bog hag").img).toBe("systems/primrose/icons/goblin-head.svg");
  await window.getByRole("button", { name: "Clear the list" }).click();
  await expect(window.getByLabel("Stat blocks")).toHaveValue("");
  await gm.closeWindows();

  await expect(await gm.openActor("Wren")).toContainText("Magic-user");
  await gm.closeWindows();
  const lurker = await gm.openActor("Ditch Lurker");
  await lurker.getByRole("button", { name: /Bite/ }).first().click();
  await expect(gm.page.locator("[data-message-id]").last()).toContainText("Bite");
  await gm.closeWindows();

  await gm.run(
    `await Actor.implementation.create({ ...game.actors.getName("Bog hag").toObject(), name: "Sister hag" })`,
  );
  await useTool(gm, "Move in");
  await window.getByRole("button", { name: /^Take back/ }).click();
  await answerDialog(gm, "Yes");
  await expect.poll(names).toEqual(["Rat", "Sister hag"]);
});
