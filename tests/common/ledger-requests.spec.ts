import { expectNoBondsShared, flirtWithIsolde, SHARE_BONDS } from "../play/flirt.ts";
import { expect, test } from "../support/fixtures.ts";

test("a request that is taken back never applies, nor does a copy of it filed by another player", async ({ table }) => {
  const flirt = await flirtWithIsolde(table);
  const { morwen, isolde, card } = flirt;
  await card.choose(SHARE_BONDS);
  await expect(card.seenBy(morwen.seat).status).toContainText("Sent by Player Two");
  await expect(card.seenBy(morwen.seat).button("Take it back")).toHaveCount(0);
  const requests = await isolde.seat.run(`return game.user.getFlag("primrose", "requests")`);

  await card.choose("Take it back");
  await expect(card.status).toHaveCount(0);
  await expect(card.button(SHARE_BONDS)).toBeEnabled();
  await table.seat("Gamemaster");
  await table.settled();
  await expectNoBondsShared(flirt);

  await morwen.seat.run(`await game.user.setFlag("primrose", "requests", ${JSON.stringify(requests)})`);
  await expect(morwen.seat.notifications).toContainText(["That choice is not yours. It belongs to: Isolde."]);
  await table.settled();
  await expectNoBondsShared(flirt);
  await expect(card.button(SHARE_BONDS)).toBeEnabled();
});
