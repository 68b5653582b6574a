import * as v from "valibot";
import { announce, describeAnnouncement } from "../../common/announcement.ts";
import { GMS_ONLY } from "../../common/audience.ts";
import { asInertHtml } from "../../common/inert-text.ts";
import { line, MAX_LINE } from "../../common/input.ts";
import { admit } from "../../common/newcomer.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { Refusal, say } from "../../common/text.ts";
import { DENIZEN } from "../adventurer.ts";
import { requireTable } from "../decks.ts";
import { aspectOf, npcs } from "./npc.ts";
import { DIVINATION_ICON } from "./spread.ts";

/** Notes are stored as written, so their headings come in the GM's own language. */
const makeInput = v.object({ headings: v.object({ look: line, manner: line, want: line, secret: line }) });

export const makeNpc = defineProcedure(makeInput, {
  id: "tarot.makeNpc",
  gmOnly: true,

  start(play, { headings }) {
    const npc = npcs.find(play.draft, play.asker, undefined)?.results;
    if (!npc) throw new Refusal("PRIMROSE.NpcSpread.Refused.NotDealt");
    if (play.home.uuid !== requireTable(play).uuid) throw new Refusal("PRIMROSE.NpcSpread.Refused.NotTable");
    const paragraphs = (...aspects: (keyof typeof headings)[]): string =>
      aspects
        .map((each) => `<p><strong>${asInertHtml(headings[each])}:</strong> ${asInertHtml(aspectOf(npc, each))}</p>`)
        .join("");
    const name = aspectOf(npc, "name").slice(0, MAX_LINE).trim();
    if (!name) throw new Refusal("PRIMROSE.Builder.Refused.NoName");
    const fields = {
      epithet: `${aspectOf(npc, "motif")}, ${aspectOf(npc, "folk")}`,
      likes: aspectOf(npc, "likes"),
      hates: aspectOf(npc, "hates"),
      notes: paragraphs("look", "manner"),
      gmNotes: paragraphs("want", "secret"),
    };
    const doc = admit(play, { id: npc.id, name }, { type: DENIZEN, img: undefined, fields, items: [] });
    play.note(say("PRIMROSE.NpcSpread.Note", { name }), doc, GMS_ONLY);
    return announce(play, say("PRIMROSE.NpcSpread.Made"), DIVINATION_ICON, name);
  },

  describe: describeAnnouncement,
});
