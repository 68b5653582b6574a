import type { Table } from "../support/fixtures.ts";
import type { SeatOptions } from "../support/table.ts";
import { Sheet } from "./sheet.ts";

const PLAYERS = { Morwen: "Player One", Isolde: "Player Two", Tamsin: "Player Three" };

/** Seats the player of one of the demo's characters, with her sheet open. */
export async function play(table: Table, character: keyof typeof PLAYERS, options?: SeatOptions): Promise<Sheet> {
  return Sheet.open(await table.seat(PLAYERS[character], options), character);
}
