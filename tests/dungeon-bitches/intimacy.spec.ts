import { shipped } from "../../src/rules/dungeon-bitches/testing/content.ts";
import { Card } from "../play/card.ts";
import { inspector } from "../play/inspect.ts";
import { play } from "../play/seating.ts";
import { Sheet } from "../play/sheet.ts";
import { answerDialog, closeWindow, moveWindow, submit } from "../play/windows.ts";
import { stored } from "../play/worlds.ts";
import { demoWorld, expect, test, type Seat } from "../support/fixtures.ts";

const MOVES: Record<string, string> = { Morwen: "banshee-sex-move", Tamsin: "runaway-nun-sex-move" };

const actors = demoWorld.actors.map((actor) => {
  const slug = MOVES[actor.name];
  if (!slug) return actor;
  const system = { ...actor.system, hurt: { value: 1 }, bonds: [] };
  return { ...actor, system, items: [{ ...shipped(slug), _id: "itemHerOwnMove00" }] };
});

test.use({ world: { ...demoWorld, actors } });

const sceneOf = (seat: Seat) => seat.window("A scene between");
const press = (seat: Seat, name: string) => sceneOf(seat).getByRole("button", { name, exact: true }).click();

async function choosePartners(sheet: Sheet, ...partners: string[]) {
  await sheet.showTab("Powers");
  await sheet.button("Propose a scene").click();
  const prompt = sheet.seat.window("Propose a scene for");
  for (const partner of partners) await prompt.getByRole("checkbox", { name: partner }).check();
  return prompt;
}

const propose = async (sheet: Sheet, ...partners: string[]) =>
  submit(await choosePartners(sheet, ...partners), "Ask them");

test("each sets her own terms and agrees for herself, it applies as one step, and either may undo it", async ({
  table,
}) => {
  const [gm, morwen, tamsin] = await Promise.all([
    table.seat("Gamemaster"),
    play(table, "Morwen"),
    table.seat("Player Three", { theme: "dark" }),
  ]);
  const systems = () => structuredClone(["Morwen", "Tamsin"].map((name) => stored(table, name)?.system));
  const inspect = await inspector(morwen.seat);
  const partners = await choosePartners(morwen, "Tamsin", "The Ferrywoman");
  await inspect(partners, "proposing a scene");
  await submit(partners, "Ask them");
  const [hers, theirs] = [sceneOf(morwen.seat), sceneOf(tamsin)];
  await expect(sceneOf(gm).getByRole("button", { name: /^Agree/ })).toHaveText("Agree for The Ferrywoman");
  await expect(sceneOf(gm).getByRole("combobox"), "Only the term that the NPC shares").toHaveCount(1);
  await expect(theirs.getByRole("combobox", { name: "Does Morwen take Hurt" })).toHaveCount(0);

  await press(tamsin, "Agree for Tamsin");
  await expect(theirs).toContainText("Waiting for Morwen and The Ferrywoman.");
  await hers.getByLabel("Does Morwen take Hurt for Bonds on Tamsin?").selectOption("4 Hurt, for 4 Bonds");
  await expect(theirs).toContainText("This Breaks Morwen");
  await expect(theirs.getByRole("button", { name: "Agree for Tamsin" }), "She is asked again").toBeVisible();
  await theirs.getByLabel("Does Tamsin confess her time with Morwen?").selectOption("Confess: Morwen gains 2 Bonds");
  await expect(hers).toContainText("Tamsin confesses her time with Morwen.");
  await expect(sceneOf(gm)).toContainText("Tamsin confesses her time with Morwen.");

  await press(morwen.seat, "Agree for Morwen");
  await expect(morwen.seat.dialog).toContainText("This Breaks Morwen");
  await answerDialog(morwen.seat, "Yes");
  await press(gm, "Agree for The Ferrywoman");
  await expect(theirs.getByText("Agreed", { exact: true })).toHaveCount(2);
  await inspect(hers, "a scene");

  const card = await Card.postedBy(tamsin, () => press(tamsin, "Agree for Tamsin"));
  await expect(card.applied).toContainText("Morwen is Broken.");
  for (const seat of [gm, morwen.seat, tamsin]) await expect(sceneOf(seat)).toHaveCount(0);
  expect(systems()).toMatchObject([
    { hurt: { value: 5 }, bonds: [{ name: "Tamsin", count: 6 }] },
    { hurt: { value: 1 }, bonds: [{ name: "The Ferrywoman", count: 2 }] },
  ]);

  await card.root.locator("[data-do=undoAll]").click();
  const untouched = { hurt: { value: 1 }, bonds: [] };
  await expect.poll(systems).toMatchObject([untouched, untouched]);
});

test("a proposal that is declined, withdrawn or cut off leaves nothing stored", async ({ table }) => {
  const [gm, morwen] = await Promise.all([table.seat("Gamemaster"), play(table, "Morwen")]);
  const prompt = await choosePartners(morwen, "Tamsin");
  await prompt.getByRole("button", { name: "Ask them" }).click();
  await expect(morwen.seat.notifications, "The GM is no stand-in").toContainText("who can agree for Tamsin");

  const tamsin = await table.seat("Player Three");
  await table.settled();
  const [world, writes] = [structuredClone(table.world), table.writes.length];
  const expectCalledOff = async () => {
    for (const seat of [morwen.seat, tamsin]) await expect(sceneOf(seat)).toHaveCount(0);
  };

  await submit(prompt, "Ask them");
  await press(morwen.seat, "Agree for Morwen");
  await expect(sceneOf(tamsin)).toContainText("Agreed");
  await expect(sceneOf(gm), "It is none of the GM's business").toHaveCount(0);
  await press(tamsin, "Decline");
  await expectCalledOff();
  await expect(morwen.seat.notifications.filter({ hasText: "not going ahead" })).toBeVisible();

  await gm.leave();
  await propose(morwen, "Tamsin");
  await press(morwen.seat, "Agree for Morwen");
  await press(tamsin, "Agree for Tamsin");
  await expect(sceneOf(tamsin)).toContainText("All have agreed. Keep this open");
  await press(tamsin, "Withdraw");
  await expectCalledOff();

  await propose(morwen, "Tamsin");
  await closeWindow(sceneOf(tamsin));
  await expectCalledOff();

  await propose(morwen, "Tamsin");
  await expect(sceneOf(tamsin)).toBeVisible();
  await table.settled();
  expect(table.writes.slice(writes)).toEqual([]);
  expect(table.world).toEqual(world);
  await tamsin.leave();
  await expect(sceneOf(morwen.seat)).toHaveCount(0);
});

test("a scene waits off the record for a GM, and a second tab joins in", async ({ table }) => {
  const [morwen, tamsin] = await Promise.all([play(table, "Morwen"), table.seat("Player Three")]);
  await propose(morwen, "Tamsin");
  await press(morwen.seat, "Agree for Morwen");
  const second = await table.seat("Player Three");
  await press(second, "Agree for Tamsin");
  await expect(sceneOf(tamsin)).toContainText("it will apply when a GM arrives");
  await expect(tamsin.messages).toHaveCount(0);

  const card = await Card.postedBy(tamsin, () => table.seat("Gamemaster"));
  await expect(card.applied).toContainText("Tamsin gains 2 Bonds on Morwen.");
  await table.settled();
  expect(stored(table, "Tamsin")?.system).toMatchObject({ bonds: [{ name: "Morwen", count: 2 }] });
  for (const seat of [morwen.seat, tamsin, second]) await expect(seat.notifications).toHaveCount(0);
});

test.describe("in a new world", () => {
  test.use({ world: { ...demoWorld, actors: [], scenes: [], settings: { "primrose.games": ["dungeon-bitches"] } } });

  test("the active GM is asked once, when there is a Dungeon Bitch, and it is off until then", async ({ table }) => {
    const [gm, assistant] = await Promise.all([table.seat("Gamemaster"), table.seat("Assistant GM")]);
    const question = gm.window("a question for your table");
    await table.settled();
    await expect(question).toHaveCount(0);

    const sheet = new Sheet(gm, await gm.createActor("Wren", "bitch"));
    await moveWindow(sheet.root, 480);
    const inspect = await inspector(gm);
    await inspect(question, "the question of intimacy");
    await expect(assistant.window("a question for your table")).toHaveCount(0);
    await gm.run(`await game.actors.getName("Wren").createEmbeddedDocuments("Item", [
      { name: "Her own move", type: "move", system: { kind: "sex", rolled: false } },
    ])`);
    await sheet.showTab("Powers");
    await expect(sheet.button("Propose a scene")).toHaveCount(0);

    await submit(question, /^Intimacy moves/);
    await gm.run(`await Actor.implementation.create({ name: "Moth", type: "npc" })`);
    await propose(sheet, "Moth");
    await expect(sceneOf(gm)).toContainText("deep closeness");
    const settings = await gm.openPanel("Settings");
    await expect(gm.page.locator("body")).not.toContainText(/\bsex/i, { useInnerText: true });

    await settings.getByLabel("Dungeon Bitches: intimate scenes").selectOption("Off");
    await expect(sceneOf(gm)).toHaveCount(0);
    await expect(sheet.button("Propose a scene")).toHaveCount(0);
    await gm.reload();
    await table.settled();
    await expect(question).toHaveCount(0);
  });
});
