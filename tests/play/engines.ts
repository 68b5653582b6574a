import type { Locator } from "@playwright/test";
import { expect, type Seat } from "../support/fixtures.ts";
import { Card } from "./card.ts";
import { barTool, reach } from "./gm.ts";

type Setting = "Low" | "Medium" | "High";

/** The open window of the Engines of Heaven, as one seat sees it. Levers are numbered from 1, left to right. */
export class EnginesWindow {
  readonly seat: Seat;
  readonly root: Locator;
  readonly state: Locator;
  readonly laws: Locator;

  constructor(seat: Seat) {
    this.seat = seat;
    this.root = seat.page.locator("#primrose-engines .primrose-engines");
    this.state = this.root.getByRole("status");
    this.laws = this.root.getByRole("listitem");
  }

  /** A player has it only while the party is in range. */
  static tool(seat: Seat): Locator {
    return barTool(seat, "Engines");
  }

  static async open(seat: Seat) {
    await reach(EnginesWindow.tool(seat));
    const engines = new EnginesWindow(seat);
    await engines.root.waitFor();
    return engines;
  }

  button(name: string): Locator {
    return this.root.getByRole("button", { name });
  }

  notch(lever: number, setting: Setting): Locator {
    return this.root.getByRole("group", { name: `Lever ${lever}` }).getByRole("button", { name: setting });
  }

  /** Presses a button that posts a card. */
  press(name: string): Promise<Card> {
    return Card.postedBy(this.seat, () => this.button(name).click());
  }

  /** Turns one of the GM's switches. */
  async turn(name: string, isOn: boolean) {
    await this.button(name).click();
    await expect(this.button(name)).toHaveAttribute("aria-pressed", String(isOn));
  }

  async start() {
    await this.press("Fuel with coal");
    await this.press("Shoot a fire arrow");
  }

  async pull(lever: number, setting: Setting): Promise<Card> {
    const card = await Card.postedBy(this.seat, () => this.notch(lever, setting).click());
    await this.expectAt(lever, setting);
    return card;
  }

  async expectAt(lever: number, setting: Setting) {
    await expect(this.notch(lever, setting)).toHaveAttribute("aria-pressed", "true");
  }
}
