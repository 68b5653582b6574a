import type { Play } from "../../common/play.ts";
import { rowInWords, rowsAt } from "../../common/roll-tables.ts";
import { listOf, say, type Text } from "../../common/text.ts";
import type { Ref, Row } from "../../common/world.ts";
import { goodNamed, tableNamed } from "../library.ts";
import { enterInLog } from "../log.ts";
import { stow } from "../stow.ts";

const SALVAGE = "maelstrom-salvage";

/** With more finds than this, the card only names them, and the log tells of each. */
const MOST_TOLD = 3;

/** Stows the sea good that a row links to, if it does. Returns what was gained, in words. */
async function haulIn(play: Play, ship: Ref, rows: Row[], count: number): Promise<Text[]> {
  const gained: Text[] = [];
  for (const { link } of rows) {
    const good = link ? await goodNamed(play, link) : undefined;
    if (good) gained.push(await stow(play, ship, good, count));
  }
  return gained;
}

/** Every die is looked up by its own face, richest first. Dice that show the same face share a line. */
export async function dredge(play: Play, ship: Ref, faces: number[]): Promise<void> {
  const table = await tableNamed(play, SALVAGE);
  if (!table) {
    play.note(say("PRIMROSE.Sea.Missing.table", { name: SALVAGE }));
    return;
  }
  const [shown, gained]: [Set<number>, Text[]] = [new Set(faces.toSorted((a, b) => b - a)), []];
  for (const face of shown) {
    const [rows, count] = [rowsAt(table, face), faces.filter((other) => other === face).length];
    const told = (tell: (row: Row) => string): Text => {
      const found = rows.length ? listOf(rows.map(tell)) : say("PRIMROSE.Sea.NoRow");
      return say(count === 1 ? "PRIMROSE.Maelstrom.Salvage.One" : "PRIMROSE.Maelstrom.Salvage.Many", {
        face,
        count,
        found,
      });
    };
    play.note(told(shown.size > MOST_TOLD ? ({ name, text }) => name || text : rowInWords), ship);
    enterInLog(play, ship, told(rowInWords));
    gained.push(...(await haulIn(play, ship, rows, count)));
  }
  if (gained.length) play.note(say("PRIMROSE.Sea.Check.Stowed", { gained: listOf(gained) }), ship);
}
