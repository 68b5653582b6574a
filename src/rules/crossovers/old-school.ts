import type { FacedCheck, Mortal } from "../common/hazards.ts";
import type { Against, Check, Kind } from "../common/intents.ts";
import type { Play } from "../common/play.ts";
import { say } from "../common/text.ts";
import type { Doc } from "../common/world.ts";
import { abilityName, type Ability } from "../old-school/abilities.ts";
import { bodyOf, isDead } from "../old-school/fighter.ts";
import { putModifier, timedModifiersOf } from "../old-school/modifiers.ts";
import { monsterOf } from "../old-school/monster.ts";
import { shrugsOff } from "../old-school/natures.ts";
import { saveName, type Save } from "../old-school/saves.ts";
import { abilityTrial, noteResult, rollTrial, saveTrial } from "../old-school/trial.ts";
import { gainXp, rangeOf, regain, slay, takeDamage } from "../old-school/vitals.ts";

const ANSWERS: Record<Against, { ability: Ability } | { save: Save }> = {
  strength: { ability: "str" },
  endurance: { ability: "con" },
  agility: { ability: "dex" },
  wits: { ability: "int" },
  will: { ability: "wis" },
  charm: { ability: "cha" },
  poison: { save: "death" },
  breath: { save: "breath" },
  paralysis: { save: "paralysis" },
  magic: { save: "spells" },
};

async function facedCheck(play: Play, doc: Doc, { against, modifier }: Check): Promise<FacedCheck> {
  const [{ time }, answer] = [play.draft, ANSWERS[against]];
  const trial = "save" in answer ? saveTrial(doc, time, answer.save) : abilityTrial(doc, time, answer.ability);
  const result = await rollTrial(play, { ...trial, modifiers: trial.modifiers.concat(modifier ?? []) });
  noteResult(play, doc, result);
  return { passed: result.passed, face: result.face };
}

/** Her afflictions are timed modifiers, so they reach every roll and show on her sheet. */
const mortal: Mortal = {
  isDead,
  isUndead: (doc) => !!monsterOf(doc)?.undead,
  shrugsOff,
  vitals: (doc) => (isDead(doc) ? [say("PRIMROSE.Vitals.Dead")] : []),
  needsRest(doc) {
    const hp = bodyOf(doc)?.hp;
    return !!hp && hp.value < hp.max;
  },
  strength(doc, time) {
    const { target, modifiers } = abilityTrial(doc, time, "str");
    return { score: target, modifiers };
  },
  facedCheck,
  afflictions: timedModifiersOf,
  afflict(play, doc, affliction) {
    putModifier(play, doc, { ...affliction, applies: "all" });
  },
  lift(play, { uuid }, id) {
    play.draft.apply({ op: "removeEntry", uuid, path: "modifiers", entry: { id } });
  },
  die: slay,
};

/** A delver or a monster: anyone who has hit points. */
export const fighter: Kind = {
  range: rangeOf,
  unit: "hitPoints",
  convert: ({ amount }) => amount,

  resolve(play, doc, intent) {
    if (intent.type === "harm") takeDamage(play, doc, intent);
    else if (intent.type === "heal") regain(play, doc, intent.amount);
    else gainXp(play, doc, intent.amount);
  },

  check: async (play, doc, check) => (await facedCheck(play, doc, check)).passed,

  answersWith(against) {
    const answer = ANSWERS[against];
    return "save" in answer ? say("PRIMROSE.Save.Title", { save: saveName(answer.save) }) : abilityName(answer.ability);
  },

  keepsXpFractions: true,
  mortal,
};
