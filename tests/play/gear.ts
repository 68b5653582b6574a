import type { Locator } from "@playwright/test";
import { expect, type Seat } from "../support/fixtures.ts";
import { Shop } from "./shop.ts";
import { enter, submit } from "./windows.ts";

/** The Gear tab of a delver or monster, or the hoard on a party's Spoils tab. */
export class Gear {
  readonly seat: Seat;
  readonly sheet: Locator;
  readonly root: Locator;
  /** The reading beside her hit points, which shows on every tab. */
  readonly pace: Locator;
  /** The box beside the blocks or the gauge: her speed, rates and total. */
  readonly load: Locator;
  readonly blocks: Locator;
  readonly filledSlots: Locator;
  readonly gauge: Locator;
  readonly rows: Locator;

  private constructor(seat: Seat, sheet: Locator) {
    this.seat = seat;
    this.sheet = sheet;
    this.root = sheet.locator(".primrose-gear");
    this.pace = sheet.locator(".primrose-reading--pace .primrose-reading__value");
    this.load = this.root.locator(".primrose-load__pace");
    this.blocks = this.root.locator(".primrose-block");
    this.filledSlots = this.root.locator(".primrose-slot[data-holds]");
    this.gauge = this.root.getByRole("meter");
    this.rows = this.root.locator("[data-item-id]");
  }

  /** Turns an open sheet to its gear. */
  static async on(seat: Seat, sheet: Locator): Promise<Gear> {
    await sheet.getByRole("tab", { name: /Gear|Spoils/ }).click();
    const gear = new Gear(seat, sheet);
    await expect(gear.root).toBeVisible();
    return gear;
  }

  static async open(seat: Seat, actor: string): Promise<Gear> {
    return Gear.on(seat, await seat.openActor(actor));
  }

  row(item: string): Locator {
    return this.rows.filter({ has: this.seat.page.getByRole("button", { name: item, exact: true }) });
  }

  /** A part of the row that is neither a field nor a button. */
  handle(item: string): Locator {
    return this.row(item).locator(".primrose-gear__bulk");
  }

  quantity(item: string): Locator {
    return this.row(item).getByRole("spinbutton");
  }

  coins(coin: "pp" | "gp" | "ep" | "sp" | "cp"): Locator {
    return this.root.locator(`[name="system.coins.${coin}"]`);
  }

  async setQuantity(item: string, quantity: number): Promise<void> {
    await enter(this.quantity(item), String(quantity));
  }

  async toggleEquipped(item: string): Promise<void> {
    await this.row(item)
      .getByRole("button", { name: /^Equip/ })
      .click();
  }

  async remove(item: string): Promise<void> {
    await this.row(item)
      .getByRole("button", { name: `Remove ${item}` })
      .click();
    await expect(this.row(item)).toHaveCount(0);
  }

  async give(item: string, to: string, count?: number): Promise<void> {
    await this.#move(`Give ${item}`, to, count, "Give");
  }

  async pack(item: string, into: string, count?: number): Promise<void> {
    await this.#move(`Pack ${item}`, into, count, "Put it there");
  }

  /** Drops a stack with Shift held, which asks how many. */
  async dragPart(item: string, onto: Locator): Promise<void> {
    const { mouse, keyboard } = this.seat.page;
    await this.handle(item).hover();
    await mouse.down();
    await onto.hover();
    await keyboard.down("Shift");
    await onto.hover();
    await mouse.up();
    await keyboard.up("Shift");
  }

  async openShop(): Promise<Shop> {
    await this.root.getByRole("button", { name: "Shop" }).click();
    const shop = new Shop(this.seat);
    await expect(shop.root).toBeVisible();
    return shop;
  }

  async #move(button: string, place: string, count: number | undefined, verb: string): Promise<void> {
    await this.root.getByRole("button", { name: button, exact: true }).press("Enter");
    const prompt = this.seat.window(button);
    if (count) await prompt.getByLabel("How many").fill(String(count));
    await prompt.getByRole("combobox").selectOption({ label: place });
    await submit(prompt, verb);
  }
}
