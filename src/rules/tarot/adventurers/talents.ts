import * as v from "valibot";
import { announce, describeAnnouncement, show } from "../../common/announcement.ts";
import { line } from "../../common/input.ts";
import { addToItem, requireAmong, setOnItem, type Held } from "../../common/items.ts";
import type { Play } from "../../common/play.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { Refusal, say } from "../../common/text.ts";
import type { Doc } from "../../common/world.ts";
import { adventurerOf, requireAble, requirePerson } from "../adventurer.ts";
import { MOST_WOUNDED_TALENTS, talentsOf, XP_TO_MASTER, type Talent } from "../items.ts";

/** A denizen has no XP, and needs none. */
export function isInTraining(doc: Doc, { training }: Talent): boolean {
  return !!adventurerOf(doc) && training < XP_TO_MASTER;
}

function train(play: Play, doc: Doc, talent: Held<Talent>): void {
  const names = { name: doc.name, talent: talent.name };
  if (addToItem(play, doc, talent, "prepaid", -1)) {
    play.note(say("PRIMROSE.Camp.Note.Prepaid", { ...names, left: talent.system.prepaid - 1 }), doc);
    return;
  }
  if (!play.draft.add({ uuid: doc.uuid, path: "xp", by: -1 })) throw new Refusal("PRIMROSE.Talent.Refused.NoXp", names);
  const spent = talent.system.training + addToItem(play, doc, talent, "training", 1);
  const key = spent < XP_TO_MASTER ? "PRIMROSE.Talent.Note.Trains" : "PRIMROSE.Talent.Note.Masters";
  play.note(say(key, { ...names, spent, needed: XP_TO_MASTER }), doc);
}

export const useTalent = defineProcedure(v.object({ item: line }), {
  id: "tarot.useTalent",

  start(play, { item }) {
    const doc = requireAble(play, play.home.uuid);
    const talent = requireAmong(talentsOf(doc), item, doc);
    if (talent.system.wounded) throw new Refusal("PRIMROSE.Talent.Refused.Wounded", { talent: talent.name });
    announce(play, talent.name, talent.img ?? "systems/primrose/icons/laurel-crown.svg", doc.name);
    if (talent.system.summary) show(play, { type: "text", text: talent.system.summary });
    if (isInTraining(doc, talent.system)) train(play, doc, talent);
    return talent.name;
  },

  describe: describeAnnouncement,
});

export const markTalent = defineProcedure(v.object({ item: line, wounded: v.boolean() }), {
  id: "tarot.markTalent",

  start(play, { item, wounded }) {
    const doc = requirePerson(play, play.home.uuid);
    const [{ name }, talents] = [doc, talentsOf(doc)];
    const talent = requireAmong(talents, item, doc);
    if (talent.system.wounded === wounded) throw new Refusal("PRIMROSE.Adventurer.Refused.Already", { name });
    if (wounded && talents.filter(({ system }) => system.wounded).length >= MOST_WOUNDED_TALENTS) {
      throw new Refusal("PRIMROSE.Talent.Refused.TooMany", { most: MOST_WOUNDED_TALENTS });
    }
    setOnItem(play, doc, talent, "wounded", wounded);
    play.note(
      say(wounded ? "PRIMROSE.Wound.Note.Talent" : "PRIMROSE.Wound.Note.TalentHealed", { name, talent: talent.name }),
      doc,
    );
    return talent.name;
  },
});
