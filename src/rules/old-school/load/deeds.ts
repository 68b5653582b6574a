import * as v from "valibot";
import { line } from "../../common/input.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { Refusal, say } from "../../common/text.ts";
import { requireParty, type Party, type PartyDeed } from "../party.ts";

export const MAX_DEEDS = 100;

/** The faces of the die, from 1 up: the bad deeds first, and each kind in the order in which it was recorded. */
export function reputationOf({ deeds }: Pick<Party, "deeds">): PartyDeed[] {
  return deeds.toSorted((a, b) => Number(a.good) - Number(b.good));
}

export function tallyOf({ deeds }: Pick<Party, "deeds">): { good: number; bad: number } {
  const good = deeds.filter((deed) => deed.good).length;
  return { good, bad: deeds.length - good };
}

export const recordDeed = defineProcedure(v.object({ text: line, good: v.boolean() }), {
  id: "old-school.recordDeed",
  gmOnly: true,

  start(play, { text, good }) {
    const { doc, party } = requireParty(play, play.home.uuid);
    if (!text) throw new Refusal("PRIMROSE.Deeds.Refused.Blank");
    if (party.deeds.length >= MAX_DEEDS)
      throw new Refusal("PRIMROSE.Deeds.Refused.Full", { name: doc.name, limit: MAX_DEEDS });
    play.draft.apply({ op: "addEntry", uuid: doc.uuid, path: "deeds", entry: { id: play.newId(), text, good } });
    play.note(text, doc);
    return say(good ? "PRIMROSE.Deeds.Step.Good" : "PRIMROSE.Deeds.Step.Bad");
  },
});

export const forgetDeed = defineProcedure(v.object({ id: line }), {
  id: "old-school.forgetDeed",
  gmOnly: true,

  start(play, { id }) {
    const { doc, party } = requireParty(play, play.home.uuid);
    const entry = party.deeds.find((deed) => deed.id === id);
    if (!entry) throw new Refusal("PRIMROSE.Deeds.Refused.Gone");
    play.draft.apply({ op: "removeEntry", uuid: doc.uuid, path: "deeds", entry });
    play.note(entry.text, doc);
    return say("PRIMROSE.Deeds.Step.Forgotten");
  },
});
