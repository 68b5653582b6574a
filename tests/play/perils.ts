import type { Locator } from "@playwright/test";
import { expect, type Seat } from "../support/fixtures.ts";
import { Card } from "./card.ts";
import type { Inspect } from "./inspect.ts";

const faces = (of: number, shown: number[]) => shown.map((face) => ({ face, of }));

/** The panels of the Maelstrom, the zombie sickness and the dead whales, on a vessel's open Voyage tab. */
export class Perils {
  readonly seat: Seat;
  readonly maelstrom: Locator;
  /** "On the brink", "Caught", "In the throat", "Free" or "Destroyed". */
  readonly standing: Locator;
  /** Its accessible name gives both totals. */
  readonly spiral: Locator;
  readonly slider: Locator;
  readonly odds: Locator;
  readonly sickness: Locator;
  readonly whales: Locator;

  readonly #inspect?: Inspect;

  /** With an inspector, each form is inspected before it is sent. */
  constructor(seat: Seat, sheet: Locator, inspect?: Inspect) {
    this.seat = seat;
    this.#inspect = inspect;
    this.maelstrom = sheet.getByRole("region", { name: "The Maelstrom" });
    this.standing = this.maelstrom.getByRole("status");
    this.spiral = this.maelstrom.getByRole("img", { name: "on the spiral" });
    this.slider = this.maelstrom.getByRole("slider");
    this.odds = this.maelstrom.getByRole("group", { name: "The odds" });
    this.sickness = sheet.getByRole("region", { name: "The zombie sickness" });
    this.whales = sheet.getByRole("region", { name: "The dead whales" });
  }

  /** Makes a ship's entry check, with this face. */
  async entryCheck(face: number): Promise<Card> {
    await this.seat.scriptDice({ face, of: 20 });
    return this.#press(this.maelstrom, "Make the entry check");
  }

  /** Steers for an hour with as many dice as there are faces. */
  async steer(shown: number[], die = 20): Promise<Card> {
    if (die === 20) await this.slider.fill(String(shown.length));
    await this.seat.scriptDice(...faces(die, shown));
    return this.#press(this.maelstrom, `Steer for an hour with ${shown.length}d${die}`);
  }

  /** Opens the form for going over the side. `castOff` sends it. */
  async goOverTheSide(): Promise<Locator> {
    await this.maelstrom.getByRole("button", { name: "Go over the side" }).click();
    return this.seat.window("Over the side");
  }

  async castOff(option: string): Promise<Card> {
    const form = this.seat.window("Over the side");
    const value = await form.getByRole("option", { name: option }).getAttribute("value");
    await form.getByLabel("Where to").selectOption(value);
    return this.#press(form, "Cast off");
  }

  /** For a GM. Each of them then rolls her save on the card. */
  async touchWater(...names: string[]): Promise<Card> {
    await this.sickness.getByRole("button", { name: "Someone touches the water" }).click();
    const form = this.seat.window("Contact with the water");
    for (const name of names) await form.getByLabel(name).check();
    await this.#inspect?.(form, "contact with the water");
    return this.#press(form, "Call for the saves");
  }

  async disturbCarcass(): Promise<Card> {
    const card = await this.#press(this.whales, "Disturb a carcass");
    await expect(this.whales).toContainText("She is haunted");
    return card;
  }

  /** The GM then answers the card with "It is enough". */
  async makeAmends(how: string): Promise<Card> {
    await this.whales.getByRole("button", { name: "Make amends" }).click();
    const form = this.seat.window("Amends");
    await form.getByLabel("What does the crew do?").fill(how);
    await this.#inspect?.(form, "amends");
    return this.#press(form, "Offer it");
  }

  #press(within: Locator, name: string): Promise<Card> {
    return Card.postedBy(this.seat, () => within.getByRole("button", { name }).click());
  }
}
