import type { Locator } from "@playwright/test";
import { expect, type Seat } from "../support/fixtures.ts";
import { Card } from "./card.ts";
import { closeWindow, submit } from "./windows.ts";

/** The shop that a seat has open. Name a lot as the shop does: "Lantern", or "Torch ×6". */
export class Shop {
  readonly seat: Seat;
  readonly root: Locator;
  readonly search: Locator;
  readonly funds: Locator;
  readonly wares: Locator;
  readonly odds: Locator;
  /** What haggling has settled. */
  readonly visit: Locator;
  readonly receipt: Locator;

  constructor(seat: Seat) {
    this.seat = seat;
    this.root = seat.window("Shop: ");
    this.search = this.root.getByLabel("Search");
    this.funds = this.root.locator(".primrose-shop__funds b");
    this.wares = this.root.locator("[data-slug]");
    this.odds = this.root.locator(".primrose-odds__key").getByRole("listitem");
    this.visit = this.root.locator(".primrose-visit");
    this.receipt = this.root.locator(".primrose-shop__receipt");
  }

  buyButton(lot: string): Locator {
    return this.root.getByRole("button", { name: `Buy ${lot} for` });
  }

  async buy(lot: string): Promise<void> {
    await this.buyButton(lot).click();
    await expect(this.receipt).toContainText(`buys ${lot} for`);
  }

  async sell(lot: string): Promise<void> {
    await this.root.getByRole("button", { name: `Sell ${lot} for` }).click();
    await expect(this.receipt).toContainText(`sells ${lot} for`);
  }

  async declare(percent: number): Promise<void> {
    await this.root.getByLabel("Ask for").selectOption(String(percent));
  }

  /** Script the die first: it has one face for each deed, and the bad ones come first. */
  haggle(): Promise<Card> {
    return Card.postedBy(this.seat, () => this.root.getByRole("button", { name: "Haggle", exact: true }).click());
  }

  async close(): Promise<void> {
    await closeWindow(this.root);
  }
}

/** Records a deed as a GM does, on a party's open sheet. */
export async function recordDeed(gm: Seat, sheet: Locator, kind: "good" | "bad", deed: string): Promise<void> {
  await sheet.getByRole("tab", { name: "Deeds" }).click();
  await sheet.getByRole("button", { name: `Record a ${kind} deed` }).click();
  const prompt = gm.window(`Record a ${kind} deed`);
  await prompt.getByLabel("What did they do?").fill(deed);
  await submit(prompt, "Record");
}
