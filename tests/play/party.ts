import type { Locator } from "@playwright/test";
import { expect, type Seat } from "../support/fixtures.ts";
import { Card } from "./card.ts";

/** A party's sheet, as one seat sees it. All but `tab` work on its Journey tab. */
export class PartySheet {
  readonly seat: Seat;
  readonly root: Locator;
  /** The pace, who sets it, the distance so far, the rations and the warnings. */
  readonly march: Locator;
  readonly lights: Locator;
  /** The GM's alone. */
  readonly encounters: Locator;

  constructor(seat: Seat, root: Locator) {
    this.seat = seat;
    this.root = root;
    this.march = root.locator('[data-key="march"]');
    this.lights = root.locator('[data-key="lights"]');
    this.encounters = root.locator('[data-key="encounters"]');
  }

  static async open(seat: Seat, name: string): Promise<PartySheet> {
    return new PartySheet(seat, await seat.openActor(name));
  }

  async tab(name: string): Promise<void> {
    await this.root.getByRole("tab", { name }).click();
  }

  member(name: string): Locator {
    return this.root.locator("tr[data-member]", {
      has: this.seat.page.locator(".primrose-muster__name", { hasText: name }),
    });
  }

  async addMember(name: string): Promise<void> {
    await this.root.getByRole("button", { name: "Add a member" }).click();
    await this.seat.window("Who joins").getByRole("button", { name }).click();
    await expect(this.member(name)).toBeVisible();
  }

  /** Waits until the choice is saved, since the next step reads it from the party. */
  async choose(choice: "Dungeon" | "Wilds" | "Careful" | "Quick"): Promise<void> {
    const radio = this.march.getByRole("radio", { name: choice });
    await radio.click();
    await expect(radio).toHaveAttribute("checked");
  }

  async setTerrain(id: string): Promise<void> {
    await this.march.getByLabel("Terrain").selectOption(id);
    await expect(this.march.locator(`option[value="${id}"]`)).toHaveAttribute("selected");
  }

  /** A turn in a dungeon, or a day in the wilds. It needs a GM's seat, since it moves the clock. */
  pressOn(): Promise<Card> {
    return this.#step(this.march.getByRole("button", { name: /Explore for a turn|Travel for a day/ }));
  }

  rest(span: "a turn" | "the night"): Promise<Card> {
    return this.#step(this.march.getByRole("button", { name: `Rest ${span}` }));
  }

  light(item: string): Promise<Card> {
    return this.#step(this.lights.getByRole("button", { name: new RegExp(`\\bLight ${item}`) }));
  }

  async #step(button: Locator): Promise<Card> {
    const card = await Card.postedBy(this.seat, () => button.click());
    await expect(this.root.locator('[aria-busy="true"]')).toHaveCount(0);
    return card;
  }
}
