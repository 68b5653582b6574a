/** The step that the ledger's tests follow: one choice, by one player, that changes two players' characters. */
import { expect, type Table } from "../support/fixtures.ts";
import type { Card } from "./card.ts";
import { play } from "./seating.ts";
import type { Sheet } from "./sheet.ts";

export const SHARE_BONDS = "Each gains a Bond on the other";

export interface Flirt {
  morwen: Sheet;
  isolde: Sheet;
  /** As Isolde's player sees it, with her choice open. */
  card: Card;
}

export async function flirtWithIsolde(table: Table): Promise<Flirt> {
  const [morwen, isolde] = await Promise.all([play(table, "Morwen"), play(table, "Isolde")]);
  const card = await morwen.roll("Flirt", [3, 4], { at: "Isolde" });
  return { morwen, isolde, card: card.seenBy(isolde.seat) };
}

export async function expectBondsShared({ morwen, isolde, card }: Flirt): Promise<void> {
  await expect(card.applied).toContainText(SHARE_BONDS);
  await expect(card.status).toHaveCount(0);
  await morwen.expectBonds({ Isolde: 1, "The Ferrywoman": 2 });
  await isolde.expectBonds({ Morwen: 1 });
}

export async function expectNoBondsShared({ morwen, isolde }: Flirt): Promise<void> {
  await morwen.expectBonds({ "The Ferrywoman": 2 });
  await isolde.expectBonds({});
}
