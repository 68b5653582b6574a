import { show } from "../../common/announcement.ts";
import type { Play } from "../../common/play.ts";
import { rowInWords, rowsAt } from "../../common/roll-tables.ts";
import { defineSequel } from "../../common/rulebook.ts";
import { Refusal, say } from "../../common/text.ts";
import { refTo, type Ref } from "../../common/world.ts";
import { fillBrackets } from "../brackets.ts";
import { faceOf, FOOL, valueOf, type Drawn } from "../cards.ts";
import { draw } from "../decks.ts";
import { namedCardFields, namedIn } from "../fate.ts";

async function suitedCard(play: Play, named?: string): Promise<Drawn> {
  const card = await draw(play, "minor", { named });
  if (card.id !== FOOL) return card;
  if (named) throw new Refusal("PRIMROSE.Sorcery.Refused.Fool");
  return suitedCard(play);
}

const drawMaleficence = defineSequel<{ who: Ref; table: string }>(
  "tarot.drawMaleficence",
  async (play, { who, table: uuid }, answer) => {
    const card = await suitedCard(play, namedIn(answer));
    const [value, table] = [valueOf(card.id), uuid ? await play.campaign.table(uuid) : undefined];
    const row = table ? rowsAt(table, value).map(rowInWords).join(" ") : "";
    const text = row ? await fillBrackets(play, row) : say("PRIMROSE.Sorcery.NoRow", { value });
    show(play, { type: "cards", faces: [faceOf(card)], modifiers: [] });
    show(play, { type: "outcome", tone: "bad", label: say("PRIMROSE.Sorcery.Maleficence"), text });
    play.note(say("PRIMROSE.Sorcery.Note.Maleficence", { name: who.name, value }), who);
  },
);

/** All magic that goes wrong comes through here. `table` is the UUID of the table to read, or blank. */
export function maleficence(play: Play, who: Ref, table: string): void {
  play.ask({
    prompt: say("PRIMROSE.Sorcery.GoesWrong"),
    choosers: [refTo(who)],
    wants: "one",
    options: [{ id: "draw", label: say("PRIMROSE.Sorcery.Draw") }],
    fields: namedCardFields(play),
    next: drawMaleficence.with({ who: refTo(who), table }),
  });
}

export const maleficenceSequels = [drawMaleficence];
