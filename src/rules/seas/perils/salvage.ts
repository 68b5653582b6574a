import type { Play } from "../../common/play.ts";
import { rowInWords, rowsAt } from "../../common/roll-tables.ts";
import { listOf, say, type Text } from "../../common/text.ts";
import type { Ref, Row } from "../../common/world.ts";
import { goodNamed, tableNamed } from "../library.ts";
import { record } from "../log.ts";
import { stow } from "../stow.ts";

const SALVAGE = "maelstrom-salvage";

/** A row that links to a sea good is stowed as well. */
async function haulIn(play: Play, ship: Ref, row: Row, count: number): Promise<Text> {
  const good = row.link ? await goodNamed(play, row.link) : undefined;
  const found = rowInWords(row);
  return good
    ? say("PRIMROSE.Maelstrom.Salvage.Stowed", { found, gained: await stow(play, ship, good, count) })
    : found;
}

/** Every die is looked up by its own face, richest first. Dice that show the same face share a line. */
export async function dredge(play: Play, ship: Ref, faces: number[]): Promise<void> {
  const table = await tableNamed(play, SALVAGE);
  if (!table) {
    play.note(say("PRIMROSE.Sea.Missing.table", { name: SALVAGE }));
    return;
  }
  for (const face of new Set(faces.toSorted((a, b) => b - a))) {
    const count = faces.filter((other) => other === face).length;
    const finds: Text[] = [];
    for (const row of rowsAt(table, face)) finds.push(await haulIn(play, ship, row, count));
    const values = { face, count, found: finds.length ? listOf(finds) : say("PRIMROSE.Sea.NoRow") };
    record(play, ship, say(count === 1 ? "PRIMROSE.Maelstrom.Salvage.One" : "PRIMROSE.Maelstrom.Salvage.Many", values));
  }
}
