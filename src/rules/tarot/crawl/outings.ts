import { say } from "../../common/text.ts";
import type { Doc } from "../../common/world.ts";
import { afterFate, askFate, type Trial } from "../fate.ts";
import { carriedWith } from "../traits.ts";
import { FED, type CampAction, type Way } from "./camp-action.ts";
import { mark, membersOf } from "./stages.ts";

/** The Camp Actions that leave the camp, and test Fate. */

const hunted = afterFate("tarot.hunted", (play, { who, verdict }) => {
  const fed = verdict === "great-success" ? membersOf(play.story, play.draft) : verdict === "success" ? [who] : [];
  for (const each of fed) mark(play, FED, each);
  play.note(say(`PRIMROSE.Camp.Hunt.${verdict}`, { name: who.name }), who);
});

const scouted = afterFate("tarot.scouted", (play, { who, verdict }) => {
  play.note(say(`PRIMROSE.Camp.Scout.${verdict}`, { name: who.name }), who);
});

function tested(doc: Doc, id: string, trial: Trial): Way {
  return {
    id,
    label: "",
    take(play) {
      askFate(play, doc, trial, say(`PRIMROSE.Camp.Test.${id}`));
    },
  };
}

export const hunt: CampAction = {
  id: "hunt",
  quiet: true,
  ways: ({ doc }) =>
    carriedWith(doc, "missile") ? [tested(doc, "hunt", { suit: "swords", then: hunted.with(null) })] : [],
};

export const scout: CampAction = {
  id: "scout",
  quiet: true,
  ways: ({ doc }) => [tested(doc, "scout", { suit: "pentacles", then: scouted.with(null) })],
};

export const outingSequels = [hunted, scouted];
