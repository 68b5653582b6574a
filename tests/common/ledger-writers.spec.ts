import { expectBondsShared, expectNoBondsShared, flirtWithIsolde, SHARE_BONDS } from "../play/flirt.ts";
import { play } from "../play/seating.ts";
import { expect, test } from "../support/fixtures.ts";

test("a GM in two tabs applies a choice once, and the other tab takes over when the writer closes", async ({
  table,
}) => {
  await table.seat("Gamemaster");
  const writingTab = await table.seat("Gamemaster");
  const flirt = await flirtWithIsolde(table);
  await flirt.card.choose(SHARE_BONDS);
  await table.settled();
  await expectBondsShared(flirt);

  await writingTab.leave();
  await flirt.card.choose("Undo");
  await expectNoBondsShared(flirt);
});

test("a player in two tabs, with no GM, rolls from either and pays once", async ({ table }) => {
  const first = await play(table, "Morwen");
  const second = await play(table, "Morwen");
  const card = await first.roll("Endure Pain", [6, 6]);
  const buttons = [card, card.seenBy(second.seat)].map((copy) => copy.button("Apply"));
  // Held in advance, since either click takes the other tab's button away.
  const held = await Promise.all(buttons.map((button) => button.elementHandle()));
  await Promise.all(held.map((button) => button?.dispatchEvent("click")));

  await expect(card.applied).toContainText("Morwen gains 1 Experience.");
  await table.settled();
  await expect(first.experience).toHaveCount(1);
  await expect(second.experience).toHaveCount(1);
  await expect(second.seat.messages).toHaveCount(1);
});

test("a step that changes two characters writes each once, and at most four times besides", async ({ table }) => {
  await table.seat("Gamemaster");
  const flirt = await flirtWithIsolde(table);
  await table.settled();
  const before = table.writes.length;
  await flirt.card.choose(SHARE_BONDS);
  await expectBondsShared(flirt);
  await table.settled();

  const written = table.writes.slice(before).map(({ uuid }) => uuid);
  expect(written.filter((uuid) => uuid.startsWith("Actor."))).toHaveLength(2);
  expect(written.length).toBeLessThanOrEqual(2 + 4);
});
