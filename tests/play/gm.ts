import type { Locator } from "@playwright/test";
import type { Seat } from "../support/fixtures.ts";
import { Card } from "./card.ts";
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

/** A tool on the bar, even one that is shut away in its game's menu. */
export function barTool(seat: Seat, name: string): Locator {
  const named = { name: new RegExp(`^⟦?${name}`), includeHidden: true };
  return gmBar(seat).getByRole("button", named).and(seat.page.locator("[data-action]"));
}

/** Presses a button. If it is in one of the bar's menus, the mouse opens that on its way. */
export async function reach(button: Locator): Promise<void> {
  await button.waitFor({ state: "attached" });
  const group = button.locator("xpath=ancestor::*[@data-game][contains(@class, 'primrose-bar__group')]");
  if (await group.count()) {
    await button.evaluate(() => document.fonts.ready.then(() => undefined));
    await group.hover();
  }
  await button.click();
}

export function useTool(seat: Seat, name: string): Promise<void> {
  return reach(barTool(seat, name));
}

async function openGiveOrAsk(gm: Seat, deed: Deed): Promise<Locator> {
  await useTool(gm, "Give or ask");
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

export async function openScreen(gm: Seat) {
  await gmBar(gm).getByRole("button", { name: "GM's screen" }).click();
  const root = gm.window("GM's screen");
  const panel = (name: string) => root.getByRole("region", { name });
  const [cast, awaited, timers, history] = [panel("Characters"), panel("Waiting"), panel("Timers"), panel("History")];
  return { root, cast, awaited, timers, history, button: (name: string) => root.getByRole("button", { name }) };
}

/** Unfolds a token's controls, and presses one: a status, "Hide …" or "Delete …". */
export async function pressTokenControl(seat: Seat, token: string | Locator, name: string): Promise<void> {
  await (await seat.tokenControls(token)).getByRole("button", { name, exact: true }).click();
}
