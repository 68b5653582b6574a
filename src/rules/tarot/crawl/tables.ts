import type { Play } from "../../common/play.ts";
import { rollOnTable, rowInWords, rowsAt } from "../../common/roll-tables.ts";
import { Refusal, refuseWith, say, type Phrase } from "../../common/text.ts";
import type { Campaign, Ref, RollTable, Row, World } from "../../common/world.ts";
import { fillBrackets } from "../brackets.ts";
import { inNumerals } from "../card-names.ts";
import { CARDS, valueOf, WORLD } from "../cards.ts";
import { crawlIn } from "./state.ts";

/** The tables that a major is drawn on. Each is also the slug of the one that is shipped. */
export const TABLE_USES = ["meatgrinder", "hangover"] as const;
export type TableUse = (typeof TABLE_USES)[number];

/** A table of 21 rows is read in order, whatever dice it was written for. Any other is read by its ranges. */
export function rowFor(table: RollTable, value: number): Row | undefined {
  return table.rows.length === WORLD ? table.rows[value - 1] : rowsAt(table, value)[0];
}

export function gapIn(table: RollTable): Phrase | undefined {
  const missing = CARDS.major.map(valueOf).find((value) => !rowFor(table, value));
  return missing === undefined
    ? undefined
    : say("PRIMROSE.Crawl.Refused.Gap", { name: table.name, card: inNumerals(missing) });
}

/** The table in use, or why there is none. With neither, nothing is chosen and nothing is shipped. */
export async function findTable(
  campaign: Campaign,
  world: World,
  use: TableUse,
): Promise<{ table?: RollTable; problem?: Phrase }> {
  const chosen = crawlIn(world)[use];
  const table = await (chosen ? campaign.table(chosen) : campaign.shippedTable(use));
  if (!table)
    return chosen ? { problem: say("PRIMROSE.Crawl.Refused.Gone", { use: say(`PRIMROSE.Crawl.Table.${use}`) }) } : {};
  const problem = gapIn(table);
  return problem ? { problem } : { table };
}

export async function tableFor(play: Play, use: TableUse): Promise<RollTable | undefined> {
  const { table, problem } = await findTable(play.campaign, play.draft, use);
  refuseWith(problem);
  return table;
}

export async function requireMeatgrinder(play: Play): Promise<RollTable> {
  const table = await tableFor(play, "meatgrinder");
  if (!table) throw new Refusal("PRIMROSE.Crawl.Refused.Gone", { use: say("PRIMROSE.Crawl.Table.meatgrinder") });
  return table;
}

/** Each table keeps its own crossings, so a guild can come back to a level. */
export function crossingOf({ uuid }: Ref, value: number): string {
  return `${uuid} ${String(value)}`;
}

/** The row as it is to be read: with a roll on any table that it names, and its brackets filled in. */
export async function readRow(play: Play, row: Row): Promise<string> {
  const inner = row.link ? await play.campaign.table(row.link) : undefined;
  const rolled = inner ? (await rollOnTable(play, inner, true)).rows : [];
  return fillBrackets(play, [row, ...rolled].map(rowInWords).filter(Boolean).join(" — "));
}
