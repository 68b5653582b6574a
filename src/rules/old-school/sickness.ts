import { spanInWords, UNITS } from "../common/clock.ts";
import { afflict, afflictionsOf, askFacedCheck, mortalOf, viewOf, type View } from "../common/hazards.ts";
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

/** Rolls her save now. Returns whether she has caught it. */
export async function expose(play: Play, who: Ref): Promise<boolean> {
  const doc = play.find(who);
  const exempt = doc && exemption(play, doc);
  if (exempt) play.note(exempt);
  const save = doc && !exempt && (await askFacedCheck(play, doc, { type: "check", against: "poison" }));
  if (!save) return false;
  const { name } = doc;
  if (save.passed) {
    afflict(play, doc, { key: QUEASY, length: UNITS.hours }, say("PRIMROSE.Sickness.Queasy", { name }));
    return false;
  }
  const span = save.face * UNITS.hours;
  const what = say("PRIMROSE.Sickness.Caught", { name, span: spanInWords(span) });
  return afflict(play, doc, { key: DOOM, start: play.draft.time + span, length: 0 }, what);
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
