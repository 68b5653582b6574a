/** Who may write, and how often it lands, with no GM, one GM or several. */
import { pressTokenControl } from "../play/gm.ts";
import { play } from "../play/seating.ts";
import { Sheet } from "../play/sheet.ts";
import { submit } from "../play/windows.ts";
import { bonds, stored, worldWith } from "../play/worlds.ts";
import { expect, test } from "../support/fixtures.ts";

const BASIC_MOVES = [
  "Lash Out",
  "Endure Pain",
  "Heal",
  "Reveal Truths",
  "Escape Notice",
  "Steal",
  "Flirt",
  "Commune with Strange Powers",
];

test.use({ world: worldWith({ Morwen: { bonds: bonds({ Isolde: 1 }) } }) });

test("a status put on an NPC lands once, and troubles neither player @both", async ({ table }) => {
  const [gm, ...players] = await Promise.all([
    table.seat("Gamemaster"),
    table.seat("Player One"),
    table.seat("Player Two"),
  ]);
  await table.settled();
  const before = table.writes.length;
  await pressTokenControl(gm, "Tomb Guard", "Asleep");
  await table.settled();

  expect(table.writes.slice(before)).toHaveLength(1);
  for (const player of players) {
    await expect(player.token("Tomb Guard").getByRole("img", { name: "Asleep" })).toHaveCount(1);
    await expect(player.notifications).toHaveCount(0);
  }
});

test("with no GM, a Bond spent on someone else costs nothing until both halves can land @both", async ({ table }) => {
  const morwen = await play(table, "Morwen");
  await submit(await morwen.openSpending("Isolde"), "+1 to their next roll");
  await expect(morwen.seat.notifications).toContainText(["Nothing has changed yet"]);
  await expect(morwen.root.getByRole("status")).toContainText("Waiting for a GM to connect");
  await morwen.expectBonds({ Isolde: 1 });
  expect(stored(table, "Isolde")).not.toHaveProperty("system.forward.0");

  const isolde = await Sheet.open(await table.seat("Gamemaster"), "Isolde");
  await expect(isolde.rows("Modifiers")).toContainText(["Morwen's Bond"]);
  await morwen.expectBonds({});
  await expect(morwen.root.getByRole("status")).toHaveCount(0);
});

test("with a GM and an assistant on, a new character has each basic move once, and a linked token with sight @both", async ({
  table,
}) => {
  const [gm, assistant] = await Promise.all([table.seat("Gamemaster"), table.seat("Assistant GM")]);
  await assistant.createActor("Briar", "bitch");
  await table.settled();

  const briar = await Sheet.open(gm, "Briar");
  await expect(briar.rows("Moves")).toContainText(BASIC_MOVES);
  await expect(briar.rows("Moves")).toHaveCount(BASIC_MOVES.length);
  expect(stored(table, "Briar")).toMatchObject({ prototypeToken: { actorLink: true, sight: { enabled: true } } });
});
