import { parseFormula, rollFormula, type Formula, type Rolled } from "./formula.ts";
import { sum } from "./numbers.ts";
import type { Play } from "./play.ts";
import { refuseWith, say, type Phrase } from "./text.ts";
import type { RollTable, Row } from "./world.ts";

/** Rules roll on a table with their own dice, so that the roll is replayed and undone with its step. No row is marked as drawn. */

export const MAX_TERMS = 10;

/** How many tables deep a row that names another table is followed. */
export const MAX_DEPTH = 5;

export type TableRoll = {
  dice: Rolled[];
  total: number;
  /** Ranges may overlap or leave gaps, so there may be several rows or none. */
  rows: Row[];
};

type Term = { sign: number; formula: Formula };

/** A sum such as `2d6`, `d%` or `1d8 + 1d12 - 1`. With no formula, one die has a face for every number up to the last row's. */
function termsOf({ formula, rows }: RollTable): Term[] | undefined {
  const written = formula.trim() || `d${String(Math.max(0, ...rows.map(({ high }) => high)))}`;
  const pieces = written.split(/(?=[+-])/, MAX_TERMS + 1);
  const terms = pieces.flatMap((piece) => {
    const parsed = parseFormula(piece.replace(/^[+-]/, ""));
    return parsed ? [{ sign: piece.startsWith("-") ? -1 : 1, formula: parsed }] : [];
  });
  return terms.length === pieces.length && terms.length <= MAX_TERMS ? terms : undefined;
}

/** The lowest and highest totals that its formula gives, if it can be read. */
export function reachOf(table: RollTable): { low: number; high: number } | undefined {
  const ends = termsOf(table)?.map(({ sign, formula: { count, sides, bonus, times } }) =>
    [count, count * sides].map((faces) => sign * (faces + bonus) * times),
  );
  return ends && { low: sum(ends.map((end) => Math.min(...end))), high: sum(ends.map((end) => Math.max(...end))) };
}

/** Why it cannot be rolled on, if there is a reason. */
export function tableProblem(table: RollTable): Phrase | undefined {
  const { name, formula, rows } = table;
  if (!rows.length) return say("PRIMROSE.RollTable.Empty", { name });
  return termsOf(table) ? undefined : say("PRIMROSE.RollTable.BadFormula", { name, formula });
}

export function rowsAt({ rows }: RollTable, total: number): Row[] {
  return rows.filter(({ low, high }) => low <= total && total <= high);
}

/** A row as one line: its name, then whatever its description adds. */
export function rowInWords({ name, text }: Row): string {
  return name && text && !text.startsWith(name) ? `${name}: ${text}` : text || name;
}

/** A row that names another table gives way to a roll on that one, as it does in Foundry. */
export async function rollOnTable(play: Play, table: RollTable, secret?: boolean, depth = 1): Promise<TableRoll> {
  refuseWith(tableProblem(table));
  const roll: TableRoll = { dice: [], total: 0, rows: [] };
  for (const { sign, formula } of termsOf(table) ?? []) {
    const rolled = await rollFormula(play.dice, formula, secret);
    roll.dice.push(rolled);
    roll.total += sign * rolled.total;
  }
  const rows = rowsAt(table, roll.total);
  // Only the first is followed, since tables that name each other twice over would never end.
  let mayFollow = depth < MAX_DEPTH;
  for (const row of rows) {
    const inner = mayFollow && row.link ? await play.campaign.table(row.link) : undefined;
    if (!inner || tableProblem(inner)) roll.rows.push(row);
    else {
      mayFollow = false;
      roll.rows.push(...(await rollOnTable(play, inner, secret, depth + 1)).rows);
    }
  }
  return roll;
}
