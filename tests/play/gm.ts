import type { Locator } from "@playwright/test";
import type { Seat } from "../support/fixtures.ts";
import { Card } from "./card.ts";
import { Sheet } from "./sheet.ts";
import { submit } from "./windows.ts";

const SUBMIT = {
  Hurt: "Hurt them",
  Healing: "Heal them",
  Experience: "Give Experience",
  Bond: "Give the Bond",
  "Ask for a move": "Ask them",
};

export type Deed = keyof typeof SUBMIT;

export interface Details {
  /** What to type, and what to select, by the label of the field. */
  type?: Record<string, string>;
  select?: Record<string, string>;
}

/** The table's bar, which players have too. */
export function gmBar(seat: Seat): Locator {
  return seat.page.getByRole("region", { name: "Table tools" });
}

async function openGiveOrAsk(gm: Seat, deed: Deed): Promise<Locator> {
  await gmBar(gm).getByRole("button", { name: "Give or ask" }).click();
  const window = gm.window("Give or ask");
  await window.getByRole("radio", { name: deed, exact: true }).check();
  await window.getByRole("button", { name: SUBMIT[deed] }).waitFor();
  return window;
}

export function giveOrAsk(gm: Seat, deed: Deed, to: string[], { type = {}, select = {} }: Details = {}): Promise<Card> {
  return Card.postedBy(gm, async () => {
    const window = await openGiveOrAsk(gm, deed);
    for (const name of to) await window.getByRole("checkbox", { name, exact: true }).check();
    for (const [name, label] of Object.entries(select)) {
      await window.getByRole("combobox", { name }).selectOption({ label });
    }
    for (const [name, text] of Object.entries(type)) await window.getByLabel(name).fill(text);
    await submit(window, SUBMIT[deed]);
  });
}

export async function openTable(gm: Seat): Promise<Sheet> {
  await gmBar(gm).getByRole("button", { name: "Open cards" }).click();
  return new Sheet(gm, gm.window("The Table"));
}

/** Unfolds a token's controls, and presses one: a status, "Hide …" or "Delete …". */
export async function pressTokenControl(seat: Seat, token: string | Locator, name: string): Promise<void> {
  await (await seat.tokenControls(token)).getByRole("button", { name, exact: true }).click();
}
