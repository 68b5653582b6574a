import { sendIntent, type Cause, type Harm } from "../common/intents.ts";
import type { Play } from "../common/play.ts";
import { defineSequel } from "../common/rulebook.ts";
import { say, type Text } from "../common/text.ts";
import { refTo, type Doc, type Ref } from "../common/world.ts";
import { DEATHS_DOOR, hurtOf, isBroken, thresholdsOf } from "./character.ts";
import { isImmune, offerImmunity } from "./immunity.ts";
import { addLasting } from "./lasting.ts";
import { hasMove, moveName } from "./move.ts";
import { isOutOfPlay, shiftHurt } from "./tracks.ts";

/** How a blow lands, and the moves that stand in its way. */

/** Hurt that she chose. Nothing softens it. */
export function payPrice(play: Play, who: Ref, amount: number, label: Text): void {
  const cause = { id: "price", label, physical: true, harmsOnlyLiving: false };
  sendIntent(play, who, { type: "harm", amount, unit: "hurt", cause, price: true });
}

export function loseHumanity(play: Play, doc: Doc, text: string): void {
  addLasting(play, doc, "humanity", { text });
  play.note(say("PRIMROSE.Note.Humanity", { name: doc.name, text }), doc);
}

const recordHumanity = defineSequel<Ref>("dungeon-bitches.recordHumanity", (play, who, { values }) => {
  const doc = play.find(who);
  if (doc) loseHumanity(play, doc, String(values.text));
});

export const hurtSequels = [recordHumanity];

function riseAgain(play: Play, doc: Doc): void {
  shiftHurt(play, doc, -hurtOf(play.draft.read(doc.uuid)), (amount) => {
    play.note(
      say("PRIMROSE.Note.Unstoppable", { move: moveName(doc, "unstoppable-life"), name: doc.name, amount }),
      doc,
    );
  });
  play.ask({
    prompt: say("PRIMROSE.Humanity.Prompt"),
    choosers: [refTo(doc)],
    wants: "one",
    options: [{ id: "record", label: say("PRIMROSE.Humanity.Record"), requires: ["text"] }],
    fields: [{ id: "text", type: "text", label: say("PRIMROSE.Humanity.Field") }],
    next: recordHumanity.with(refTo(doc)),
  });
}

/** The slug of the move that keeps this cause from hurting her at all. */
function wardAgainst(doc: Doc, cause: Cause): string | undefined {
  if (cause.harmsOnlyLiving && hasMove(doc, "reanimated")) return "reanimated";
  return isImmune(doc, cause) ? "immunity" : undefined;
}

function land(play: Play, doc: Doc, amount: number, cause: Cause): void {
  const { name } = doc;
  shiftHurt(play, doc, amount, (taken) => {
    play.note(say("PRIMROSE.Note.Hurt", { name, amount: taken, cause: cause.label }), doc);
  });
  const after = play.draft.read(doc.uuid);
  if (hasMove(doc, "endurance") && hurtOf(after) >= DEATHS_DOOR && !isBroken(after)) {
    play.note(say("PRIMROSE.Note.Endures", { move: moveName(doc, "endurance"), name, ...thresholdsOf(doc) }), doc);
  }
}

export function takeHurt(
  play: Play,
  doc: Doc,
  { amount, cause, price }: Pick<Harm, "amount" | "cause" | "price">,
): void {
  if (amount <= 0 || isOutOfPlay(play, doc)) return;
  if (price) {
    land(play, doc, amount, cause);
    return;
  }
  const ward = wardAgainst(doc, cause);
  if (ward) {
    play.note(say("PRIMROSE.Note.Warded", { move: moveName(doc, ward), name: doc.name, cause: cause.label }), doc);
    return;
  }

  // Points land one at a time, so one blow can bring her to Death's Door and then try to push her through it.
  const toDeathsDoor = thresholdsOf(doc).deathsDoor - hurtOf(doc);
  const isAbsorbed = amount > toDeathsDoor && cause.physical && hasMove(doc, "unstoppable-life");
  const landing = isAbsorbed ? toDeathsDoor : amount;
  if (landing > 0) land(play, doc, landing, cause);
  if (isAbsorbed) riseAgain(play, doc);
  const reachedIt = toDeathsDoor > 0 && amount >= toDeathsDoor;
  if (reachedIt && !isBroken(play.draft.read(doc.uuid))) offerImmunity(play, doc, cause);
}
