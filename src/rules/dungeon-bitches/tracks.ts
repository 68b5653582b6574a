import { sendIntent } from "../common/intents.ts";
import type { Play } from "../common/play.ts";
import { say } from "../common/text.ts";
import type { Doc, Ref } from "../common/world.ts";
import { BITCH, characterOf, conditionOf, isBroken, NPC, trackOf } from "./character.ts";

/** What happens to a character once an intent has reached her, in her own units. */

export function isOutOfPlay(play: Play, doc: Doc): boolean {
  if (isBroken(doc)) play.note(say("PRIMROSE.Note.OutOfPlay", { name: doc.name }));
  return isBroken(doc);
}

/** Moves her Hurt, and then says so if that carried her over a threshold. */
export function shiftHurt(play: Play, who: Ref, by: number, describe: (amount: number) => void): void {
  const { name, uuid } = who;
  const before = conditionOf(play.draft.read(uuid));
  describe(Math.abs(play.draft.add({ uuid, path: "hurt.value", by })));
  const after = conditionOf(play.draft.read(uuid));
  if (after === before || !after) return;
  play.note(say(`PRIMROSE.Note.Condition.${after}`, { name }), who);
  if (after === "broken") play.warnings.push(say("PRIMROSE.Warning.Breaks", { name }));
}

export function clearHurt(play: Play, doc: Doc, amount: number): void {
  if (isOutOfPlay(play, doc)) return;
  shiftHurt(play, doc, -amount, (cleared) => {
    play.note(say(cleared ? "PRIMROSE.Note.Healed" : "PRIMROSE.Note.Unhurt", { name: doc.name, amount: cleared }), doc);
  });
}

/** Her track takes whole points, and any part of one is carried to the next time. */
export function gainExperience(play: Play, doc: Doc, gained: number): void {
  const character = characterOf(doc);
  if (!character || isOutOfPlay(play, doc)) return;
  const { name, uuid } = doc;
  const total = gained + (character.spareExperience ?? 0);
  const amount = Math.floor(total);
  play.draft.add({ uuid, path: "experience", by: amount });
  play.draft.add({ uuid, path: "spareExperience", by: gained - amount });
  if (amount || !total) play.note(say("PRIMROSE.Note.Experience", { name, amount }), doc);
  if (total > amount) play.note(say("PRIMROSE.Note.ExperienceCarried", { name, amount: total - amount }), doc);
  const after = trackOf({ ...character, experience: character.experience + amount });
  if (after.waiting > trackOf(character).waiting) play.note(say("PRIMROSE.Note.AdvanceEarned", { name }), doc);
}

/** The Experience of an offer or a move means nothing in another game. */
export function giveExperience(play: Play, who: Ref, amount: number): void {
  const doc = play.find(who);
  if (doc?.type === BITCH || doc?.type === NPC) sendIntent(play, doc, { type: "gainXp", amount });
  else if (doc) play.note(say("PRIMROSE.Crossover.NoExperience", { name: who.name }));
}
