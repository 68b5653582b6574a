import * as v from "valibot";
import type { View } from "../common/hazards.ts";
import type { Play } from "../common/play.ts";
import { askReveller, leaningInWords, revellerOf, type Leaning } from "../common/revels.ts";
import { defineProcedure } from "../common/rulebook.ts";
import { Refusal, say, type Text } from "../common/text.ts";
import type { Doc, Ref } from "../common/world.ts";

/** Her place on the chain is the lasting favor or disfavor that she carries, so the two can never disagree. */

export const CHAIN = ["sober", "tipsy", "drunk", "blackout"] as const;
export type Sobriety = (typeof CHAIN)[number];

const LEANINGS = {
  tipsy: { key: "PRIMROSE.Sobriety.State.tipsy", favor: 1, on: ["presence"] },
  /** Tipsy on the way down from Drunk, with a hangover to come. */
  ebbing: { key: "PRIMROSE.Sobriety.State.ebbing", favor: 1, on: ["presence"] },
  drunk: { key: "PRIMROSE.Sobriety.State.drunk", favor: -1, on: ["might", "finesse", "wits"] },
  blackout: { key: "PRIMROSE.Sobriety.State.blackout", favor: -1, on: [] },
  hungover: { key: "PRIMROSE.Sobriety.State.hungover", favor: -1, on: [] },
  fumbling: { key: "PRIMROSE.Sobriety.State.fumbling", favor: -1, on: ["finesse"] },
} satisfies Record<string, Leaning>;
export type Mark = keyof typeof LEANINGS;

type Rules = Pick<View, "rulebook">;

export function hasMark(rules: Rules, doc: Doc | undefined, mark: Mark): boolean {
  return !!doc && !!revellerOf(rules, doc)?.leanings(doc).includes(LEANINGS[mark].key);
}

/** What it does to her rolls, in the words of her own game. */
export function effectOf(rules: Rules, doc: Doc | undefined, mark: Mark | "sober"): Text {
  const terms = doc && revellerOf(rules, doc)?.terms;
  return terms && mark !== "sober" ? leaningInWords(terms, LEANINGS[mark]) : "";
}

/** `key` takes her name, and the effect of the mark. */
export function noteMark(play: Play, who: Ref, key: string, mark: Mark | "sober"): void {
  play.note(say(key, { name: who.name, effect: effectOf(play, play.draft.read(who.uuid), mark) }), who);
}

/** Returns whether it changed. */
export function setMark(play: Play, who: Ref, mark: Mark, isOn: boolean): boolean {
  if (hasMark(play, play.draft.read(who.uuid), mark) === isOn) return false;
  return !!askReveller(play, who, (reveller, doc) => {
    if (isOn) reveller.lean(play, doc, LEANINGS[mark]);
    else reveller.straighten(play, doc, LEANINGS[mark].key);
    return true;
  });
}

export function sobrietyOf(rules: Rules, doc: Doc | undefined): Sobriety {
  if (hasMark(rules, doc, "blackout")) return "blackout";
  if (hasMark(rules, doc, "drunk")) return "drunk";
  return hasMark(rules, doc, "tipsy") || hasMark(rules, doc, "ebbing") ? "tipsy" : "sober";
}

export function sobrietyNow(play: Play, { uuid }: Ref): Sobriety {
  return sobrietyOf(play, play.draft.read(uuid));
}

export function sobrietyName(state: Sobriety | "hungover"): Text {
  return say(`PRIMROSE.Sobriety.State.${state}`);
}

export function isWorseForWear(rules: Rules, doc: Doc): boolean {
  return sobrietyOf(rules, doc) !== "sober" || hasMark(rules, doc, "hungover");
}

function setHungover(play: Play, who: Ref, isOn: boolean): void {
  if (!setMark(play, who, "hungover", isOn)) return;
  if (isOn) noteMark(play, who, "PRIMROSE.Sobriety.Note.Hungover", "hungover");
  else play.note(say("PRIMROSE.Sobriety.Note.Recovered", { name: who.name }), who);
}

export function becomes(play: Play, who: Ref, state: Sobriety): void {
  const was = sobrietyNow(play, who);
  if (was === state) return;
  const hasBeenDrunk = was === "drunk" || was === "blackout" || hasMark(play, play.draft.read(who.uuid), "ebbing");
  const kept = state === "tipsy" && hasBeenDrunk ? "ebbing" : state;
  for (const mark of ["tipsy", "ebbing", "drunk", "blackout"] as const) setMark(play, who, mark, mark === kept);
  if (sobrietyNow(play, who) !== state) return;
  noteMark(play, who, `PRIMROSE.Sobriety.Becomes.${state}`, state);
  if (state === "sober" && hasBeenDrunk) setHungover(play, who, true);
}

/** The chain has ends. */
export function stepFrom(state: Sobriety, by: 1 | -1): Sobriety {
  return CHAIN[CHAIN.indexOf(state) + by] ?? state;
}

/** A full night's rest clears yesterday's hangover before it brings today's. */
export function sleepOff(play: Play, who: Ref): void {
  setHungover(play, who, false);
  setMark(play, who, "fumbling", false);
  becomes(play, who, "sober");
}

/** For magic, and for whatever else the table rules. */
export const setSobriety = defineProcedure(
  v.object({ state: v.optional(v.picklist(CHAIN)), hungover: v.optional(v.boolean()) }),
  {
    id: "pubcrawl.setSobriety",
    start(play, { state, hungover }) {
      if (state) becomes(play, play.home, state);
      if (hungover !== undefined) setHungover(play, play.home, hungover);
      if (!play.draft.changes.length) throw new Refusal("PRIMROSE.Note.Unaffected", { name: play.home.name });
      return say("PRIMROSE.Sobriety.Title");
    },
  },
);
