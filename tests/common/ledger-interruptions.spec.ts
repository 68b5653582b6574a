import { expectBondsShared, expectNoBondsShared, flirtWithIsolde, SHARE_BONDS } from "../play/flirt.ts";
import { play } from "../play/seating.ts";
import { Sheet } from "../play/sheet.ts";
import { answerDialog } from "../play/windows.ts";
import { expect, test } from "../support/fixtures.ts";

/** The GM's writes for one step, in order, and whether the step is half done after each. */
const WRITES = [
  { write: "saving the plan", isUnfinished: true },
  { write: "writing Isolde", isUnfinished: true },
  { write: "writing Morwen", isUnfinished: false },
  { write: "clearing the desks", isUnfinished: false },
];

test("a step is finished once, whichever of its writes the GM is cut off after", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const flirt = await flirtWithIsolde(table);
  const { card } = flirt;

  for (const [index, { write, isUnfinished }] of WRITES.entries()) {
    await test.step(`cut off after ${write}`, async () => {
      await table.settled();
      const { happened } = table.cutOff({ user: "Gamemaster", afterWrites: index + 1 });
      await card.choose(SHARE_BONDS);
      await happened;
      await expect(card.status.filter({ hasText: "Unfinished" })).toHaveCount(isUnfinished ? 1 : 0);

      await gm.reload();
      await table.settled();
      await expectBondsShared(flirt);
      await card.choose("Undo");
      await expectNoBondsShared(flirt);
    });
  }
});

test("another GM finishes the step of one who never comes back", async ({ table }) => {
  const gm = await table.seat("Gamemaster");
  const flirt = await flirtWithIsolde(table);
  await table.settled();
  const { happened } = table.cutOff({ user: "Gamemaster", afterWrites: 2 });
  await flirt.card.choose(SHARE_BONDS);
  await happened;
  await gm.leave();
  await expect(flirt.card.root).toContainText("Unfinished");

  await table.seat("Second GM");
  await expectBondsShared(flirt);
});

test.describe("when every acknowledgement is lost", () => {
  test.use({ host: { lostAcks: 1 } });

  test("a roll, its choice and its undo each land once", async ({ table }) => {
    await table.seat("Gamemaster");
    const flirt = await flirtWithIsolde(table);
    await flirt.card.choose(SHARE_BONDS);
    await table.settled();
    await expectBondsShared(flirt);
    await flirt.card.choose("Undo");
    await expectNoBondsShared(flirt);
    await expect(flirt.card.seat.messages).toHaveCount(1);
  });
});

test("a waiting choice outlasts a restart, and its history and Undo outlast the chat log", async ({ table }) => {
  const isolde = await play(table, "Isolde");
  const card = await isolde.roll("Flirt", [1, 1], { at: "Morwen" });
  await card.choose("Apply");
  await expect(card.status).toContainText("Waiting for a GM");

  await table.restart();
  await expect(card.status).toContainText("Waiting for a GM");
  const gm = await table.seat("Gamemaster");
  const morwen = await Sheet.open(gm, "Morwen");
  await morwen.expectBonds({ Isolde: 1, "The Ferrywoman": 2 });

  await gm.clearChat();
  const history = await (await Sheet.open(isolde.seat, "Morwen")).showHistory();
  await expect(history).toContainText(["Morwen gains a Bond on Isolde."]);
  await history.getByRole("button", { name: "Undo" }).click();
  await morwen.expectBonds({ "The Ferrywoman": 2 });
});

test("someone deleted while a card is open is skipped and named, and the rest applies", async ({ table }) => {
  const [gm, morwen] = await Promise.all([table.seat("Gamemaster"), play(table, "Morwen")]);
  await morwen.seat.target("Tamsin");
  const card = await morwen.roll("Endure Pain", [6, 6]);
  await (await gm.entry("Actors", "Tamsin")).getByRole("button", { name: "Delete" }).click();
  await answerDialog(gm, "Yes");
  await expect(await morwen.seat.entry("Actors", "Tamsin")).toHaveCount(0);

  await card.choose("Apply");
  await expect(card.applied).toContainText("Tamsin no longer exists, and was skipped.");
  await expect(morwen.experience).toHaveCount(1);
});
