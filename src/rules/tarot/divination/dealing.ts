import { sum } from "../../common/numbers.ts";
import type { Play } from "../../common/play.ts";
import { reachOf, rollOnTable, rowInWords, rowsAt, tableProblem } from "../../common/roll-tables.ts";
import { Refusal, refuseWith, say, type Phrase } from "../../common/text.ts";
import type { RollTable } from "../../common/world.ts";
import { fillBrackets } from "../brackets.ts";
import { readCard } from "../card-names.ts";
import { cardName, deckOf, FOOL, type CardId } from "../cards.ts";
import { SUITED } from "./chart.ts";

/** A spread has a whole players' deck to itself, so that anyone can come of it and the table's piles are left alone. */

export async function pickFrom(play: Play, cards: readonly CardId[]): Promise<CardId> {
  return cards[sum(await play.dice.roll({ count: 1, sides: cards.length, secret: true })) - 1] ?? FOOL;
}

/** The cards that someone with a real deck has typed, by place. A blank place is left for Primrose to deal. */
export function typedCards(named: readonly string[]): (CardId | undefined)[] {
  return named.map((text) => readCard(text)?.id);
}

/** Why each typed card cannot lie in its place, where there is a reason. */
export function typedProblems(named: readonly string[]): (Phrase | undefined)[] {
  const ids = typedCards(named);
  return named.map((text, place) => {
    const id = ids[place];
    if (!id) return text ? say("PRIMROSE.Divination.Refused.NoSuchCard", { text }) : undefined;
    if (id === FOOL) return say("PRIMROSE.Divination.Refused.Fool");
    const card = cardName({ id });
    if (deckOf(id) !== "minor") return say("PRIMROSE.Divination.Refused.Major", { card });
    return ids.indexOf(id) < place ? say("PRIMROSE.Divination.Refused.Twice", { card }) : undefined;
  });
}

export function requireTyped(named: readonly string[]): (CardId | undefined)[] {
  refuseWith(typedProblems(named).find(Boolean));
  return typedCards(named);
}

export async function requireShipped(play: Play, slug: string): Promise<RollTable> {
  const table = await play.campaign.shippedTable(slug);
  if (!table) throw new Refusal("PRIMROSE.Divination.Refused.NoTable", { slug });
  refuseWith(tableProblem(table));
  return table;
}

/** A GM's copy that no longer has one number for each card is rolled on. Where she left a gap, the next row is read. */
export async function lookUp(play: Play, table: RollTable, card: CardId): Promise<string> {
  const reach = reachOf(table);
  const isByCard = reach?.low === 1 && reach.high === SUITED.length;
  const number = SUITED.indexOf(card) + 1;
  const { total, rows } = isByCard
    ? { total: number, rows: rowsAt(table, number) }
    : await rollOnTable(play, table, true);
  const row = rows[0] ?? table.rows.find(({ low }) => low > total) ?? table.rows[0];
  return row ? fillBrackets(play, rowInWords(row)) : "";
}
