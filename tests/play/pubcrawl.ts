import type { Seat } from "../support/fixtures.ts";
import { useTool } from "./gm.ts";

/** Opens the pubcrawl's window from the table's bar. */
export async function openCrawl(seat: Seat) {
  await useTool(seat, "Pubcrawl");
  const root = seat.window("Pubcrawl");
  const button = (name: string | RegExp, within = root) => within.getByRole("button", { name, exact: true });
  const row = (name: string) => root.getByRole("group", { name: "The crew" }).getByRole("group", { name, exact: true });
  return { root, button, row, cards: root.getByRole("group", { name: "The night's cards" }) };
}
