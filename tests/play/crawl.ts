import { useTool } from "./gm.ts";
import type { Locator } from "@playwright/test";
import { expect, type Seat } from "../support/fixtures.ts";
import { Card } from "./card.ts";
import { stack } from "./tarot.ts";

/** The Crawl window, as one seat sees it. */
export class Crawl {
  readonly seat: Seat;
  readonly root: Locator;

  constructor(seat: Seat) {
    this.seat = seat;
    this.root = seat.window("The Crawl");
  }

  static async open(seat: Seat): Promise<Crawl> {
    await useTool(seat, "Crawl");
    const crawl = new Crawl(seat);
    await expect(crawl.root).toBeVisible();
    return crawl;
  }

  button(name: string | RegExp): Locator {
    return this.root.getByRole("button", { name, exact: true });
  }

  member(name: string): Locator {
    return this.root.getByRole("listitem").filter({ hasText: name });
  }

  /** Presses one of the GM's buttons, such as "Pass a watch" or "Make camp", with these cards next in the decks. */
  async press(name: string, ...cards: string[]): Promise<Card> {
    if (cards.length) await stack(this.seat, ...cards);
    return Card.postedBy(this.seat, () => this.button(name).click());
  }
}

/** Takes the GM's camp card from its Camp Actions to recovery. Whoever has a ration eats it. */
export async function sleepThrough(camp: Card, major = "VI"): Promise<void> {
  await camp.choose("Break bread");
  await expect(camp.button("Draw for the night")).toBeVisible();
  await stack(camp.seat, major);
  await camp.choose("Draw for the night");
  await expect(camp.button("Strike camp")).toBeVisible();
}
