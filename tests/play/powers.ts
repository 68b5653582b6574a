import type { Locator } from "@playwright/test";
import { Card } from "./card.ts";
import type { Sheet } from "./sheet.ts";
import { submit } from "./windows.ts";

/** What to type or select, by the label of the field. */
type Entries = Record<string, string | { label: string }>;

/** One move's block on the Powers tab, which it shows. */
export async function powerOf(sheet: Sheet, move: string): Promise<Locator> {
  return (await sheet.showTab("Powers")).getByRole("region", { name: move, exact: true });
}

/** Presses a button of one of her moves, fills in the form that it opens, and returns the card. */
export function usePower(sheet: Sheet, move: string, button: string, entries: Entries, confirm: string): Promise<Card> {
  return Card.postedBy(sheet.seat, async () => {
    await (await powerOf(sheet, move)).getByRole("button", { name: button }).click();
    const form = sheet.seat.page.locator(".primrose-prompt");
    for (const [name, value] of Object.entries(entries)) {
      if (typeof value === "string") await form.getByRole("textbox", { name }).fill(value);
      else await form.getByRole("combobox", { name }).selectOption(value);
    }
    await submit(form, confirm);
  });
}

/** Rolls a move that offers something before the dice, and takes that offer. */
export function rollWithOffer(
  sheet: Sheet,
  move: string,
  offer: string | RegExp,
  dice: [number, number],
): Promise<Card> {
  return Card.postedBy(sheet.seat, async () => {
    await sheet.seat.scriptDice(...dice);
    await sheet.rollButton(move).click();
    await submit(sheet.seat.window(`: ${move}`), offer);
  });
}
