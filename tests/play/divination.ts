import type { Locator } from "@playwright/test";
import { requireCard } from "../../src/rules/tarot/card-names.ts";
import { CARDS } from "../../src/rules/tarot/cards.ts";
import { expect, type Seat } from "../support/fixtures.ts";
import { barTool, reach } from "./gm.ts";

export const LICINIUS = [
  ...["3 of Swords", "6 of Cups", "Ace of Cups", "10 of Swords", "Ace of Swords", "8 of Cups", "6 of Pentacles"],
  ...["Knight of Pentacles", "10 of Pentacles", "4 of Wands", "9 of Cups"],
];

/** A row for her kit that can follow Licinius's cards: a sword, a book, light armour, and a lantern among the tools. */
export const SWORD_AND_LANTERN = [
  ...["Ace of Wands", "2 of Wands", "5 of Wands", "Ace of Pentacles", "2 of Cups", "3 of Cups", "2 of Swords"],
];

/** The divination window, as one seat sees it. */
export class Divination {
  readonly seat: Seat;
  readonly root: Locator;
  readonly name: Locator;
  /** What each place decided: five cards, three motifs, then the kit. */
  readonly results: Locator;

  constructor(seat: Seat) {
    this.seat = seat;
    this.root = seat.window("New adventurer");
    this.name = this.root.getByRole("textbox", { name: /^.?Name.?$/ });
    this.results = this.root.locator(".primrose-place__result");
  }

  /** Opens it from the table's bar, or with another button, such as a sheet's. */
  static async open(seat: Seat, button = barTool(seat, "New adventurer")) {
    await reach(button);
    const divination = new Divination(seat);
    await divination.name.waitFor();
    return divination;
  }

  button(name: string): Locator {
    return this.root.getByRole("button", { name });
  }

  /** Types where the window has put the focus and moves on with Enter, so that no click goes uncounted. */
  async type(...texts: string[]) {
    for (const text of texts) {
      await this.seat.page.keyboard.insertText(text);
      await this.seat.page.keyboard.press("Enter");
    }
  }

  /** Cards that are not given fall as they will. */
  async lay(cards: string[] = []) {
    let deck = CARDS.minor;
    const dice = cards.map((name) => {
      const { id } = requireCard(name);
      const die = { face: deck.indexOf(id) + 1, of: deck.length };
      deck = deck.filter((other) => other !== id);
      return die;
    });
    if (dice.length) await this.seat.scriptDice(...dice);
    await this.button("Lay the cards").click();
    await expect(this.root.locator("[data-after] input:focus")).toBeVisible();
  }

  /** Presses Finish, and returns the window of the sheet that opens in its place. */
  async finish(): Promise<Locator> {
    const sheet = this.seat.window(await this.name.inputValue());
    await this.button("Finish").click();
    await expect(this.root).toBeHidden();
    await sheet.waitFor();
    return sheet;
  }
}

/** Divines an adventurer in 3 clicks, and returns her sheet's window. A player needs a GM on, or a blank adventurer. */
export async function divineAdventurer(seat: Seat, name: string, cards = [...LICINIUS, ...SWORD_AND_LANTERN]) {
  const divination = await Divination.open(seat);
  await divination.name.fill(name);
  await divination.lay(cards);
  return divination.finish();
}
