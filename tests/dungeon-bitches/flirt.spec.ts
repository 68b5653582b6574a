import { countClicks } from "../play/clicks.ts";
import { expectBondsShared, expectNoBondsShared, flirtWithIsolde, SHARE_BONDS } from "../play/flirt.ts";
import { play } from "../play/seating.ts";
import { expect, test } from "../support/fixtures.ts";

test.describe("Flirt", { tag: "@both" }, () => {
  for (const gms of [["Gamemaster"], ["Gamemaster", "Second GM"]]) {
    test(`changes both sheets, says why and is undone, with ${gms.join(" and ")} on`, async ({ table }) => {
      await Promise.all(gms.map((name) => table.seat(name)));
      const flirt = await flirtWithIsolde(table);
      const { morwen, isolde, card } = flirt;
      await expect(card.total).toHaveText("8");
      await expect(card.outcome).toHaveText("Success");
      await expect(card.seenBy(morwen.seat).choiceOf("Isolde")).toContainText("Waiting: Isolde");
      await expect(card.seenBy(morwen.seat).button(SHARE_BONDS)).toHaveCount(0);

      await card.choose(SHARE_BONDS);
      await expectBondsShared(flirt);
      const history = await morwen.showHistory();
      await expect(history.first()).toContainText("Flirt → Isolde");
      await expect(history.first()).toContainText("Morwen gains a Bond on Isolde.");
      await expect(history.getByRole("button", { name: "Undo" }), "The choice was not hers").toHaveCount(0);
      await morwen.showTab("Play");

      await card.choose("Undo");
      await expect(card.button(SHARE_BONDS)).toBeEnabled();
      await expect(card.total).toHaveText("8");
      await expectNoBondsShared(flirt);
      await expect((await isolde.showHistory()).first()).toContainText("Undo: Flirt → Isolde");
    });
  }

  test("waits whole while no GM is on, says so, and applies when one arrives", async ({ table }) => {
    const flirt = await flirtWithIsolde(table);
    const { morwen, isolde, card } = flirt;
    await card.choose(SHARE_BONDS);
    await expect(isolde.seat.notifications).toContainText(["Nothing has changed yet"]);
    await expect(card.seenBy(morwen.seat).status).toContainText("Waiting for a GM to connect");
    await table.settled();
    await expectNoBondsShared(flirt);

    await table.seat("Gamemaster");
    await expectBondsShared(flirt);
    await (await isolde.showHistory()).getByRole("button", { name: "Undo" }).click();
    await isolde.showTab("Play");
    await expectNoBondsShared(flirt);
  });

  test("takes three clicks across the table with the picker, and two with a targeted token", async ({ table }) => {
    const [gm, morwen, isolde] = await Promise.all([
      table.seat("Gamemaster"),
      play(table, "Morwen"),
      play(table, "Isolde"),
    ]);
    const clicksToFlirt = (aim: { at?: string }, bonds: number) =>
      countClicks([gm, morwen.seat, isolde.seat], async () => {
        const card = await morwen.roll("Flirt", [3, 4], aim);
        await card.seenBy(isolde.seat).choose(SHARE_BONDS);
        await morwen.expectBonds({ Isolde: bonds, "The Ferrywoman": 2 });
        await isolde.expectBonds({ Morwen: bonds });
      });

    expect(await clicksToFlirt({ at: "Isolde" }, 1)).toBe(3);
    await morwen.seat.target("Isolde");
    expect(await clicksToFlirt({}, 2)).toBe(2);
  });
});
