import { show } from "../../common/announcement.ts";
import { GMS_ONLY } from "../../common/audience.ts";
import type { Held } from "../../common/items.ts";
import type { Play } from "../../common/play.ts";
import { rollOnTable, rowInWords } from "../../common/roll-tables.ts";
import { defineSequel } from "../../common/rulebook.ts";
import { Refusal, say } from "../../common/text.ts";
import { refTo, type Doc, type Ref, type RollTable, type Row } from "../../common/world.ts";
import { fillBrackets } from "../brackets.ts";
import { asAffliction, type Affliction } from "./afflictions.ts";
import { afflict } from "./onset.ts";

/** The slug of the table that is shipped. */
export const PLAGUES = "plagues";

/** `link` names the affliction, and `table` is where to draw again. */
type Omen = { who: Ref; link: string; table: string };

export async function requirePlague(play: Play, uuid: string): Promise<Held<Affliction>> {
  const plague = asAffliction(await play.campaign.item(uuid));
  if (!plague) throw new Refusal("PRIMROSE.Plague.Refused.NotOne");
  return plague;
}

export const vetPlague = defineSequel<Omen>("tarot.vetPlague", async (play, { who, link, table }, { option }) => {
  const doc = play.find(who);
  if (!doc) return;
  if (option === "again") await castPlague(play, doc, await play.campaign.table(table));
  else await afflict(play, doc, await requirePlague(play, link), option === "horror");
});

function showGMFirst(play: Play, { name, system }: Held<Affliction>, omen: Omen): void {
  const { summary, horror } = system;
  const ways = horror ? ["mild", "horror", "again"] : ["keep", "again"];
  const values = { name: omen.who.name, plague: name, summary, horror };
  play.note(say("PRIMROSE.Plague.Note.Gathers", { name: omen.who.name }));
  play.ask({
    prompt: say(horror ? "PRIMROSE.Plague.Vet.Horror" : "PRIMROSE.Plague.Vet.Grim", values),
    choosers: ["gm"],
    wants: "one",
    options: ways.map((id) => ({ id, label: say(`PRIMROSE.Plague.Vet.Way.${id}`) })),
    audience: GMS_ONLY,
    next: vetPlague.with(omen),
  });
}

/** A row of a maleficence table comes true. One that names an affliction brings it on her, and any other is read out. */
export async function sufferRow(play: Play, doc: Doc, table: Ref, row: Row): Promise<void> {
  const plague = row.link ? asAffliction(await play.campaign.item(row.link)) : undefined;
  if (!plague) {
    const text = await fillBrackets(play, rowInWords(row));
    show(play, { type: "outcome", tone: "bad", label: say("PRIMROSE.Sorcery.Maleficence"), text });
  } else if (plague.system.grim || plague.system.horror) {
    showGMFirst(play, plague, { who: refTo(doc), link: row.link, table: table.uuid });
  } else await afflict(play, doc, plague);
}

/** Rolls for her on the ten plagues, or on another table. Only the GM sees the die, which would give a grim one away. */
export async function castPlague(play: Play, who: Ref, from?: RollTable): Promise<void> {
  const table = from ?? (await play.campaign.shippedTable(PLAGUES));
  if (!table) throw new Refusal("PRIMROSE.Plague.Refused.NoTable");
  const { total, rows } = await rollOnTable(play, table, true);
  if (!rows.length) throw new Refusal("PRIMROSE.Plague.Refused.Gap", { table: table.name, total });
  play.note(say("PRIMROSE.Plague.Note.Rolled", { table: table.name, total }), undefined, GMS_ONLY);
  for (const row of rows) {
    const doc = play.find(who);
    if (doc) await sufferRow(play, doc, table, row);
  }
}
