import type { Locator } from "@playwright/test";
import { expect, type Seat } from "../support/fixtures.ts";

/** One chat card, as one seat sees it. */
export class Card {
  readonly id: string;
  readonly seat: Seat;
  /** Foundry's whole message, with the card inside it. */
  readonly message: Locator;
  readonly root: Locator;
  readonly title: Locator;
  readonly total: Locator;
  readonly modifiers: Locator;
  readonly outcome: Locator;
  readonly applied: Locator;
  /** Lines that say what has been sent, or is unfinished. */
  readonly status: Locator;

  constructor(seat: Seat, id: string) {
    this.id = id;
    this.seat = seat;
    this.message = seat.chat.locator(`[data-message-id="${id}"]`);
    this.root = this.message.getByRole("article");
    this.title = this.root.getByRole("heading");
    this.total = this.root.locator(".primrose-dice__total");
    this.modifiers = this.root.locator(".primrose-dice__modifiers").getByRole("listitem");
    this.outcome = this.root.locator(".primrose-outcome__label");
    this.applied = this.root.getByRole("list", { name: "What was applied" });
    this.status = this.root.getByRole("status");
  }

  /** Does something that posts one card, and returns that card. */
  static async postedBy(seat: Seat, act: () => Promise<unknown>): Promise<Card> {
    const before = await seat.messages.count();
    await act();
    await expect(seat.messages).toHaveCount(before + 1);
    return Card.latest(seat);
  }

  static async latest(seat: Seat): Promise<Card> {
    return new Card(seat, (await seat.messages.last().getAttribute("data-message-id")) ?? "");
  }

  seenBy(seat: Seat): Card {
    return new Card(seat, this.id);
  }

  button(name: string): Locator {
    return this.root.getByRole("button", { name, exact: true });
  }

  /** The open choices that belong to a character, or to "The GM". */
  choiceOf(chooser: string): Locator {
    return this.root.getByRole("group", { name: chooser, exact: true });
  }

  async choose(option: string): Promise<void> {
    await this.button(option).click();
  }

  /** Unfolds a player's choice, as a GM does, and answers it. */
  async answerFor(chooser: string, option: string): Promise<void> {
    await this.root.getByText(`Answer for ${chooser}`).click();
    await this.choiceOf(chooser).getByRole("button", { name: option, exact: true }).click();
  }

  async openGmTools(): Promise<void> {
    await this.root.getByText("GM tools").click();
  }
}
