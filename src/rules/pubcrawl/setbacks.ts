import * as v from "valibot";
import { announce, describeAnnouncement, show } from "../common/announcement.ts";
import { GMS_ONLY } from "../common/audience.ts";
import { line } from "../common/input.ts";
import type { Play } from "../common/play.ts";
import { rollOnTable, tableProblem } from "../common/roll-tables.ts";
import { defineProcedure } from "../common/rulebook.ts";
import { say } from "../common/text.ts";
import type { RollTable, Row } from "../common/world.ts";
import { faceOf, valueOf, type Drawn } from "../tarot/cards.ts";
import { draw } from "../tarot/decks.ts";
import { defineDrawing } from "./draws.ts";
import { nightIn, putEntry, requireNight, setNight } from "./night.ts";
import { pubAt, requirePub, SETBACKS, tableAt, type PubItem, type Setback } from "./pub.ts";
import { showRow } from "./rows.ts";

/** The majors fall into three bands of this many. */
export const BAND = 7;

/** A table that is too short goes round again. */
function firstLineup({ rows }: RollTable): number[] {
  return Array.from({ length: BAND }, (_, place) => place % rows.length);
}

/** Takes the row that answers this major, and puts the next spare in its place. With none left, it stays to repeat. */
function takeRow(play: Play, pub: PubItem, table: RollTable, major: number): Row | undefined {
  const [id, place] = [`${pub._id} ${table.uuid}`, (major - 1) % BAND];
  const rows = nightIn(play.draft).lineups.find((lineup) => lineup.id === id)?.rows ?? firstLineup(table);
  const spare = Math.max(...rows) + 1;
  if (spare < table.rows.length) putEntry(play, "lineups", { id, rows: rows.with(place, spare) });
  return table.rows[(rows[place] ?? 0) % table.rows.length];
}

/** A pub with no table leaves the Setback to the GM, and never stops the night. */
export async function readSetback(play: Play, pub: PubItem, setback: Setback, major: Drawn): Promise<void> {
  const table = await tableAt(play.campaign, pub.system[setback]);
  const row = table?.rows.length ? takeRow(play, pub, table, valueOf(major.id)) : undefined;
  if (!row) {
    show(play, {
      type: "text",
      text: say(`PRIMROSE.Pubcrawl.NoTable.${setback}`, { pub: pub.name }),
      audience: GMS_ONLY,
    });
    return;
  }
  const inner = row.link ? await play.campaign.table(row.link) : undefined;
  for (const each of inner && !tableProblem(inner) ? (await rollOnTable(play, inner)).rows : [row])
    await showRow(play, each);
}

export const arrival = defineDrawing<string>("pubcrawl.arrival", "major", async (play, card, id) => {
  const pub = pubAt(play.draft, id);
  if (!pub) return;
  const label = say("PRIMROSE.Pubcrawl.Entering", { pub: pub.name });
  show(play, { type: "cards", label, faces: [faceOf({ ...card, reversed: false })], modifiers: [] });
  await readSetback(play, pub, "situations", card);
});

/** Only the first of the night to enter a pub walks in on a Situation. */
export async function enter(play: Play, pub: PubItem): Promise<void> {
  const { visited } = nightIn(play.draft);
  if (visited.includes(pub._id)) return;
  setNight(play, { visited: [...visited, pub._id] });
  await arrival.begin(play, "gm", say("PRIMROSE.Pubcrawl.Entering", { pub: pub.name }), pub._id);
}

/** At the GM's will. It takes no Turn. */
export const startSetback = defineProcedure(
  v.object({ pub: line, setback: v.picklist(SETBACKS), card: v.optional(line, "") }),
  {
    id: "pubcrawl.startSetback",
    gmOnly: true,
    async start(play, input) {
      requireNight(play);
      const pub = requirePub(play, input.pub);
      const where = say(`PRIMROSE.Pubcrawl.Where.${input.setback}`, { pub: pub.name });
      const title = announce(play, say("PRIMROSE.Pubcrawl.Event.setback"), pub.img ?? "", where);
      const card = await draw(play, "major", { named: input.card });
      show(play, { type: "cards", faces: [faceOf({ ...card, reversed: false })], modifiers: [] });
      await readSetback(play, pub, input.setback, card);
      return title;
    },
    describe: describeAnnouncement,
  },
);
