import * as v from "valibot";
import type { Play } from "../../common/play.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { say } from "../../common/text.ts";
import type { Doc } from "../../common/world.ts";
import { bankDefeat } from "../bank.ts";
import { isDead } from "../fighter.ts";
import { requireMonster } from "../monster.ts";
import { partyIn } from "../party.ts";

export function flee(play: Play, doc: Doc): void {
  if (!play.draft.apply({ op: "set", uuid: doc.uuid, path: "fled", value: true })) return;
  play.note(say("PRIMROSE.Morale.Note.Flees", { name: doc.name }), doc);
  bankDefeat(play, doc);
}

/** One that comes back has not been beaten after all, so what has not been shared out leaves the bank. */
function comeBack(play: Play, doc: Doc): void {
  if (!play.draft.apply({ op: "set", uuid: doc.uuid, path: "fled", value: false })) return;
  play.note(say("PRIMROSE.Morale.Note.Returns", { name: doc.name }), doc);
  if (isDead(doc)) return;
  for (const party of play.draft.actors()) {
    const entry = partyIn(party)?.bank.find(({ id }) => id === doc.uuid);
    if (!entry) continue;
    play.draft.apply({ op: "removeEntry", uuid: party.uuid, path: "bank", entry });
    play.note(say("PRIMROSE.Morale.Note.Unbanked", { name: doc.name, xp: entry.xp, party: party.name }), party);
  }
}

export const setFled = defineProcedure(v.object({ active: v.boolean() }), {
  id: "old-school.setFled",

  start(play, { active }) {
    (active ? flee : comeBack)(play, requireMonster(play, play.home.uuid).doc);
    return say("PRIMROSE.Field.fled");
  },
});
