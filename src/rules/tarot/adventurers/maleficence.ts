import { show } from "../../common/announcement.ts";
import type { Play } from "../../common/play.ts";
import { reachOf, rowsAt } from "../../common/roll-tables.ts";
import { defineSequel } from "../../common/rulebook.ts";
import { say } from "../../common/text.ts";
import { refTo, type Ref } from "../../common/world.ts";
import { faceOf, KING, valueOf } from "../cards.ts";
import { drawSuited } from "../decks.ts";
import { namedCardFields, namedIn } from "../fate.ts";
import { castPlague, sufferRow } from "../plagues/cast.ts";

/** A table whose dice stop short of a King's value was not written for cards, and is rolled. */
const drawMaleficence = defineSequel<{ who: Ref; table: string }>(
  "tarot.drawMaleficence",
  async (play, { who, table: uuid }, answer) => {
    const table = uuid ? await play.campaign.table(uuid) : undefined;
    if (!table || (reachOf(table)?.high ?? KING) < KING) return castPlague(play, who, table);
    const card = await drawSuited(play, namedIn(answer));
    const value = valueOf(card.id);
    const rows = rowsAt(table, value);
    show(play, { type: "cards", faces: [faceOf(card)], modifiers: [] });
    play.note(say("PRIMROSE.Sorcery.Note.Maleficence", { name: who.name, value }), who);
    for (const row of rows) await sufferRow(play, play.require(who.uuid), table, row);
    const text = say("PRIMROSE.Sorcery.NoRow", { value });
    if (!rows.length) show(play, { type: "outcome", tone: "bad", label: say("PRIMROSE.Sorcery.Maleficence"), text });
  },
);

/** All magic that goes wrong comes through here. `table` is the UUID of the table to read, or blank for the ten plagues. */
export function maleficence(play: Play, who: Ref, table: string): void {
  play.ask({
    prompt: say("PRIMROSE.Sorcery.GoesWrong"),
    choosers: [refTo(who)],
    wants: "one",
    options: [{ id: "draw", label: say("PRIMROSE.Sorcery.Draw") }],
    fields: table ? namedCardFields(play) : [],
    next: drawMaleficence.with({ who: refTo(who), table }),
  });
}

export const maleficenceSequels = [drawMaleficence];
