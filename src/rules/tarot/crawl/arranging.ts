import * as v from "valibot";
import { GMS_ONLY } from "../../common/audience.ts";
import { spanInWords, UNITS } from "../../common/clock.ts";
import { line, wholeNumber } from "../../common/input.ts";
import type { Play } from "../../common/play.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { Refusal, say, type Text } from "../../common/text.ts";
import { inNumerals } from "../card-names.ts";
import { WORLD } from "../cards.ts";
import { requireTable } from "../decks.ts";
import { BANDS } from "./bands.ts";
import { crawlIn, setListed, WATCH_LENGTHS, type Din } from "./state.ts";
import { crossingOf, requireMeatgrinder, TABLE_USES, tableFor } from "./tables.ts";

/** The GM's own steps. They post no card, and can be undone from the Table's history. */

function noted(play: Play, text: Text): Text {
  if (!play.draft.changes.length) throw new Refusal("PRIMROSE.Crawl.Refused.Already");
  play.note(text, requireTable(play), GMS_ONLY);
  return say("PRIMROSE.Crawl.Table.meatgrinder");
}

/** A blank `table` goes back to the one that is shipped. */
export const chooseTable = defineProcedure(v.object({ use: v.picklist(TABLE_USES), table: line }), {
  id: "tarot.chooseTable",
  gmOnly: true,

  async start(play, { use, table }) {
    play.draft.apply({ op: "set", uuid: requireTable(play).uuid, path: `crawl.${use}`, value: table });
    const name = (await tableFor(play, use))?.name ?? say("PRIMROSE.Crawl.NoTable");
    return noted(play, say("PRIMROSE.Crawl.Note.Chosen", { use: say(`PRIMROSE.Crawl.Table.${use}`), name }));
  },
});

export const setWatch = defineProcedure(v.object({ minutes: v.picklist(WATCH_LENGTHS) }), {
  id: "tarot.setWatch",
  gmOnly: true,

  start(play, { minutes }) {
    play.draft.apply({ op: "set", uuid: requireTable(play).uuid, path: "crawl.watch", value: minutes });
    return noted(play, say("PRIMROSE.Crawl.Note.Watch", { span: spanInWords(minutes * UNITS.minutes) }));
  },
});

/** Guttering is never crossed off. */
export const crossRow = defineProcedure(v.object({ value: wholeNumber(BANDS[1].low, WORLD), crossed: v.boolean() }), {
  id: "tarot.crossRow",
  gmOnly: true,

  async start(play, { value, crossed }) {
    setListed(play, "crossed", { id: crossingOf(await requireMeatgrinder(play), value) }, crossed);
    return noted(
      play,
      say(crossed ? "PRIMROSE.Crawl.Note.Crossed" : "PRIMROSE.Crawl.Note.Restored", { numeral: inNumerals(value) }),
    );
  },
});

/** Brings back every row of every Meatgrinder. */
export function restockAll(play: Play): void {
  for (const entry of crawlIn(play.draft).crossed) setListed(play, "crossed", entry, false);
}

export const restock = defineProcedure(v.object({}), {
  id: "tarot.restock",
  gmOnly: true,

  start(play) {
    restockAll(play);
    return noted(play, say("PRIMROSE.Crawl.Note.Restocked"));
  },
});

/** While any din lasts, every Meatgrinder draw is two. */
export function setDin(play: Play, din: Din, isOn: boolean): void {
  setListed(play, "dins", din, isOn);
}

/** She starts a din of her own, or ends all that there are. */
export const markDin = defineProcedure(v.object({ isOn: v.boolean() }), {
  id: "tarot.markDin",
  gmOnly: true,

  start(play, { isOn }) {
    for (const din of isOn ? [{ id: "gm", name: "", count: 0 }] : crawlIn(play.draft).dins) setDin(play, din, isOn);
    return noted(play, say(isOn ? "PRIMROSE.Crawl.Note.Din" : "PRIMROSE.Crawl.Note.Hush"));
  },
});
