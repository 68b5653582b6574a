import type { Locator } from "@playwright/test";
import type { Seat } from "../support/fixtures.ts";
import { Card } from "./card.ts";

/** A party's Spoils tab. */
export class Spoils {
  readonly seat: Seat;
  readonly sheet: Locator;
  readonly root: Locator;
  readonly earned: Locator;
  readonly total: Locator;
  readonly preview: Locator;

  constructor(seat: Seat, sheet: Locator) {
    this.seat = seat;
    this.sheet = sheet;
    this.root = sheet.getByRole("tabpanel", { name: "Spoils" });
    this.earned = this.root.getByRole("region", { name: "XP earned" });
    this.total = this.earned.getByRole("listitem").filter({ hasText: "In all" });
    this.preview = this.root.getByRole("region", { name: "Who gets what" });
  }

  static async open(seat: Seat, party: string): Promise<Spoils> {
    const sheet = await seat.openActor(party);
    await sheet.getByRole("tab", { name: "Spoils" }).click();
    return new Spoils(seat, sheet);
  }

  /** Two cells: the XP and the coins that she would get. */
  portionOf(name: string): Locator {
    return this.preview.getByRole("row", { name }).getByRole("cell");
  }

  share(): Promise<Card> {
    return Card.postedBy(this.seat, () => this.preview.getByRole("button", { name: "Share it out" }).click());
  }
}
