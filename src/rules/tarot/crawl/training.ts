import { addToItem, requireAmong, type Held } from "../../common/items.ts";
import { upTo } from "../../common/numbers.ts";
import type { Play } from "../../common/play.ts";
import { defineSequel } from "../../common/rulebook.ts";
import { Refusal, say } from "../../common/text.ts";
import { refTo, type Doc, type Ref } from "../../common/world.ts";
import { adventurerOf, isDown } from "../adventurer.ts";
import { talentsOf, XP_TO_MASTER, type Talent } from "../items.ts";
import { ACTED, type CampAction } from "./camp-action.ts";
import { isMarked, mark } from "./stages.ts";

type Lesson = { pupil: Ref; mentor: Ref; talent: string; xp: number };

function ownCopy(pupil: Doc, taught: Held<Talent>): Held<Talent> | undefined {
  return talentsOf(pupil).find(({ name }) => name === taught.name);
}

function mayLearn(pupil: Doc, taught: Held<Talent>): boolean {
  const { path, training } = taught.system;
  return !!path && training >= XP_TO_MASTER && (ownCopy(pupil, taught)?.system.training ?? 0) < XP_TO_MASTER;
}

function takeUp(play: Play, pupil: Doc, { name, type, img, system }: Held<Talent>): Held<Talent> {
  const item = {
    _id: play.newId(),
    name,
    type,
    ...(img && { img }),
    system: { ...system, training: 0, prepaid: 0, wounded: false },
  };
  play.draft.apply({ op: "createItem", uuid: pupil.uuid, item });
  return item;
}

/** She never pays for more than it takes to master it. */
export const teach = defineSequel<Lesson>("tarot.teach", (play, lesson, { option }) => {
  if (option !== "teach") return;
  const [pupil, mentor] = [play.require(lesson.pupil.uuid), play.require(lesson.mentor.uuid)];
  if (isMarked(play.story, ACTED, mentor)) throw new Refusal("PRIMROSE.Camp.Refused.Acted", { name: mentor.name });
  const taught = requireAmong(talentsOf(mentor), lesson.talent, mentor);
  const talent = ownCopy(pupil, taught) ?? takeUp(play, pupil, taught);
  const wanted = Math.min(lesson.xp, XP_TO_MASTER - talent.system.training);
  const xp = -play.draft.add({ uuid: pupil.uuid, path: "xp", by: -wanted });
  if (!xp) throw new Refusal("PRIMROSE.Talent.Refused.NoXp", { name: pupil.name, talent: talent.name });
  const spent = talent.system.training + addToItem(play, pupil, talent, "training", xp);
  addToItem(play, pupil, talent, "prepaid", xp);
  mark(play, ACTED, mentor);
  const key = spent < XP_TO_MASTER ? "PRIMROSE.Camp.Note.Trained" : "PRIMROSE.Camp.Note.Mastered";
  play.note(
    say(key, { name: pupil.name, mentor: mentor.name, talent: talent.name, xp, spent, needed: XP_TO_MASTER }),
    pupil,
  );
});

const xpOf = (doc: Doc): number => adventurerOf(doc)?.xp ?? 0;

/** It takes the mentor's Camp Action too, so she is asked. */
export const train: CampAction = {
  id: "train",
  quiet: true,

  fields({ doc }) {
    const amounts = upTo(Math.min(xpOf(doc), XP_TO_MASTER)).map(String);
    return [
      {
        id: "xp",
        type: "select",
        label: say("PRIMROSE.Camp.Invest"),
        options: amounts.map((id) => ({ id, label: id })),
        initial: "1",
      },
    ];
  },

  ways: ({ doc, mates, story }) =>
    mates
      .filter((mentor) => xpOf(doc) > 0 && !isDown(mentor) && !isMarked(story, ACTED, mentor))
      .flatMap((mentor) =>
        talentsOf(mentor)
          .filter((talent) => mayLearn(doc, talent))
          .map((talent) => ({
            id: `${mentor.uuid} ${talent._id}`,
            label: say("PRIMROSE.Camp.Owned", { name: mentor.name, item: talent.name }),
            take(play, { xp }) {
              play.ask({
                prompt: say("PRIMROSE.Camp.Teach.Prompt", { name: doc.name, talent: talent.name }),
                choosers: [refTo(mentor)],
                wants: "one",
                options: [
                  { id: "teach", label: say("PRIMROSE.Camp.Teach.Yes") },
                  { id: "decline", label: say("PRIMROSE.Camp.Teach.No") },
                ],
                next: teach.with({ pupil: refTo(doc), mentor: refTo(mentor), talent: talent._id, xp: Number(xp) }),
              });
            },
          })),
      ),
};
