import type { Held } from "../../common/items.ts";
import type { Play } from "../../common/play.ts";
import { say } from "../../common/text.ts";
import type { Doc } from "../../common/world.ts";
import { adventurerOf, isDown } from "../adventurer.ts";
import { afterFate, askFate } from "../fate.ts";
import { spellsOf, type Spell } from "../items.ts";
import { isSuccess } from "../verdict.ts";
import { maleficence } from "./maleficence.ts";

export function concentrationOf(doc: Doc): Held<Spell> | undefined {
  return spellsOf(doc).find(({ _id }) => _id === adventurerOf(doc)?.concentration);
}

/** She keeps up one spell at a time. With none, she only lets go of the last. */
export function concentrate(play: Play, doc: Doc, spell?: Held<Spell>): void {
  const [{ uuid, name }, last] = [doc, concentrationOf(doc)];
  if (!play.draft.apply({ op: "set", uuid, path: "concentration", value: spell?._id ?? "" })) return;
  if (last) play.note(say("PRIMROSE.Sorcery.Note.Ends", { name, spell: last.name }), doc);
  if (spell) play.note(say("PRIMROSE.Sorcery.Note.Concentrates", { name, spell: spell.name }), doc);
}

function lose(play: Play, doc: Doc, spell: Held<Spell>): void {
  concentrate(play, doc);
  maleficence(play, doc, spell.system.maleficence);
}

const holdOn = afterFate<string>("tarot.holdOn", (play, { who, verdict }, id) => {
  const doc = play.find(who);
  const spell = doc && concentrationOf(doc);
  if (!doc || spell?._id !== id) return;
  if (isSuccess(verdict)) play.note(say("PRIMROSE.Sorcery.Note.Holds", { name: doc.name, spell: spell.name }), doc);
  else lose(play, doc, spell);
});

/** She has been hurt. One who has fallen gets no test. */
export function shakeConcentration(play: Play, doc: Doc): void {
  const spell = concentrationOf(doc);
  if (!spell) return;
  if (isDown(doc)) lose(play, doc, spell);
  else
    askFate(
      play,
      doc,
      { suit: "wands", then: holdOn.with(spell._id) },
      say("PRIMROSE.Sorcery.Hold", { spell: spell.name }),
    );
}

export const concentrationSequels = [holdOn];
