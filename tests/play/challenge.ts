import { useTool } from "./gm.ts";
import type { Locator } from "@playwright/test";
import { expect, type Seat } from "../support/fixtures.ts";

/** The Challenge window, as one seat sees it. */
export class ChallengeWindow {
  readonly seat: Seat;
  readonly root: Locator;
  readonly tray: Locator;
  readonly status: Locator;
  readonly latest: Locator;

  constructor(seat: Seat) {
    this.seat = seat;
    this.root = seat.page.locator("#primrose-challenge");
    this.tray = this.root.locator(".primrose-tray");
    this.status = this.root.locator(".primrose-challenge__head").getByRole("status");
    this.latest = this.root.locator(".primrose-challenge__latest");
  }

  /** Opens the GM's list of who fights, and puts these among the foes. "Deal the cards" then opens everyone's window. */
  static async muster(gm: Seat, ...foes: string[]): Promise<Locator> {
    await useTool(gm, "Challenge");
    const roster = gm.window("Who fights");
    for (const name of foes) await roster.getByRole("radiogroup", { name, exact: true }).getByLabel("Foes").check();
    return roster;
  }

  button(name: string | RegExp): Locator {
    return this.root.getByRole("button", { name, exact: true });
  }

  fighter(name: string): Locator {
    return this.root.getByRole("listitem", { name, exact: true });
  }

  card(name: string): Locator {
    return this.tray.getByRole("button", { name: new RegExp(`^${name}`) });
  }

  async target(name: string): Promise<void> {
    await this.button(`Target ${name}`).click();
    await expect(this.button(`Target ${name}`)).toHaveAttribute("aria-pressed", "true");
  }

  /** Raises a card, presses these buttons, and waits for the step to end. */
  async play(card: string, ...buttons: (string | RegExp)[]): Promise<void> {
    await this.card(card).click();
    for (const name of buttons) await this.button(name).click();
    await this.settled();
  }

  async settled(): Promise<void> {
    await expect(this.tray.locator('.primrose-tray__card[aria-pressed="true"], [aria-busy]')).toHaveCount(0);
  }

  /** Presses one of the GM's buttons, and waits for what it should bring. */
  async advance(button: string, status: string): Promise<void> {
    await this.button(button).click();
    await expect(this.status).toContainText(status);
    await expect(this.root.locator("[aria-busy]")).toHaveCount(0);
  }
}
