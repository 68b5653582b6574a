import { afterCheck, faceOfCheck, putCheck } from "../common/checks.ts";
import { spanInWords, UNITS } from "../common/clock.ts";
import { afflict, afflictionsOf, mortalOf, viewOf, type View } from "../common/hazards.ts";
import type { Play } from "../common/play.ts";
import { defineSequel } from "../common/rulebook.ts";
import { say, type Text } from "../common/text.ts";
import { refTo, type Doc, type Ref } from "../common/world.ts";
import { MONSTER, monsterOf } from "./monster.ts";

/** The zombie sickness, which a monster's hit or foul water may bring. The seas see to its end. */

export const QUEASY = "PRIMROSE.Affliction.queasy";

/** It starts at the hour of her death, so removing it is the cure. */
export const DOOM = "PRIMROSE.Affliction.zombieDoom";

export function doomOf(view: View, who: Ref): { id: string; start: number } | undefined {
  return afflictionsOf(view, who, DOOM)[0];
}

/** Why she has no save to make, if there is a reason. */
function exemption(play: Play, doc: Doc): Text | undefined {
  const [{ name }, mortal] = [doc, mortalOf(play, doc)];
  if (mortal?.isDead(doc)) return say("PRIMROSE.Vitals.AlreadyDead", { name });
  if (mortal?.isUndead(doc) || monsterOf(doc)?.immune.poison) return say("PRIMROSE.Sickness.Immune", { name });
  return doomOf(viewOf(play), doc) && say("PRIMROSE.Sickness.Already", { name });
}

/** Another bite may have settled it while she was deciding whether to push. */
export const sicken = afterCheck("old-school.sicken", async (play, save) => {
  const { who, passed } = save;
  const { name } = who;
  if (doomOf(viewOf(play), who)) play.note(say("PRIMROSE.Sickness.Already", { name }));
  else if (passed) afflict(play, who, { key: QUEASY, length: UNITS.hours }, say("PRIMROSE.Sickness.Queasy", { name }));
  else {
    const span = (await faceOfCheck(play, save)) * UNITS.hours;
    const what = say("PRIMROSE.Sickness.Caught", { name, span: spanInWords(span) });
    afflict(play, who, { key: DOOM, start: play.draft.time + span, length: 0 }, what);
  }
});

/** Rolls her save now. Returns whether she has caught it by the end of this step, which `isUrgent` makes final. */
export async function expose(play: Play, who: Ref, isUrgent = false): Promise<boolean> {
  const doc = play.find(who);
  const exempt = doc && exemption(play, doc);
  if (exempt) play.note(exempt);
  if (!doc || exempt) return false;
  await putCheck(play, doc, { type: "check", against: "poison" }, sicken.with(null), isUrgent);
  return !!doomOf(viewOf(play), doc);
}

export const saveAgainstSickness = defineSequel("old-school.saveAgainstSickness", async (play, _, { chooser }) => {
  if (chooser !== "gm") await expose(play, chooser);
});

/** Each character rolls her own save, and monsters roll at once. */
export async function threatenSickness(play: Play, docs: Doc[]): Promise<void> {
  const savers = docs.filter((doc) => doc.type !== MONSTER && !exemption(play, doc));
  for (const doc of docs) if (!savers.includes(doc)) await expose(play, doc);
  if (!savers.length) return;
  play.ask({
    prompt: say("PRIMROSE.Sickness.Save"),
    choosers: savers.map(refTo),
    wants: "each",
    options: [{ id: "save", label: say("PRIMROSE.Working.RollSave") }],
    next: saveAgainstSickness.with(null),
  });
}
