import type { Locator } from "@playwright/test";
import { expect, type Seat, type Table } from "../support/fixtures.ts";
import { Card } from "./card.ts";
import { party } from "./delvers.ts";
import type { Inspect } from "./inspect.ts";

export const HOUR = 3_600;

/** A vessel for `worldOf`, which every player owns. The first of its crew has the helm. */
export function vessel(name: string, crew: string[], system: object = {}, extras: object = {}) {
  const {
    system: { members },
    ...actor
  } = party(name, crew, {}, extras) as ReturnType<typeof party> & { system: { members: { uuid: string }[] } };
  return { ...actor, type: "ship", system: { crew: members, helm: members[0]?.uuid ?? "", meals: 100, ...system } };
}

/** An actor's data, as the server has stored it. */
export function storedActor(table: Table, name: string) {
  return table.world.actors.find((actor) => actor.name === name)!;
}

/** A vessel's sheet, as one seat sees it. */
export class ShipSheet {
  readonly seat: Seat;
  readonly root: Locator;

  constructor(seat: Seat, root: Locator) {
    this.seat = seat;
    this.root = root;
  }

  static async open(seat: Seat, name = "The Primrose"): Promise<ShipSheet> {
    return new ShipSheet(seat, await seat.openActor(name));
  }

  async showTab(name: string): Promise<Locator> {
    await this.root.getByRole("tab", { name, exact: true }).click();
    return this.root.getByRole("tabpanel", { name, exact: true });
  }

  button(name: string): Locator {
    return this.root.getByRole("button", { name, exact: true });
  }

  field(name: string): Locator {
    return this.root.getByRole("spinbutton", { name, exact: true });
  }

  /** A row of the Hold tab. */
  stack(name: string): Locator {
    return this.root.getByRole("region", { name: "Goods" }).getByRole("listitem").filter({ hasText: name });
  }

  press(name: string): Promise<Card> {
    return Card.postedBy(this.seat, () => this.button(name).click());
  }

  async enter(sea: string, inspect?: Inspect): Promise<Card> {
    await this.button("Choose the sea").click();
    const seas = this.seat.window("Choose the sea");
    await inspect?.(seas, "choosing the sea");
    const choice = seas.getByRole("button", { name: new RegExp(`^${sea}`) });
    const card = await Card.postedBy(this.seat, () => choice.click());
    await expect(this.button(sea)).toBeVisible();
    return card;
  }

  sailWatch(): Promise<Card> {
    return this.#sail(this.root.getByRole("button", { name: /^Sail the (day|night) watch$/ }));
  }

  async sailDays(days: number): Promise<Card> {
    await this.field("Days to sail").fill(String(days));
    return this.#sail(this.button("Sail days"));
  }

  async #sail(button: Locator): Promise<Card> {
    const card = await Card.postedBy(this.seat, () => button.click());
    await expect(card.root).not.toHaveAttribute("data-state", "unfinished");
    return card;
  }
}
