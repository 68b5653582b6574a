import type { FacedCheck, Mortal } from "../common/hazards.ts";
import type { Check, Kind } from "../common/intents.ts";
import type { Play } from "../common/play.ts";
import { say } from "../common/text.ts";
import type { Doc } from "../common/world.ts";
import { bodyOf, isDead } from "../old-school/fighter.ts";
import { putModifier, timedModifiersOf } from "../old-school/modifiers.ts";
import { monsterOf } from "../old-school/monster.ts";
import { shrugsOff } from "../old-school/natures.ts";
import type { Save } from "../old-school/saves.ts";
import { abilityTrial, noteResult, rollTrial, saveTrial } from "../old-school/trial.ts";
import { gainXp, rangeOf, regain, slay, takeDamage } from "../old-school/vitals.ts";

const SAVE_AGAINST: Record<Exclude<Check["against"], "strength">, Save> = {
  poison: "death",
  breath: "breath",
  paralysis: "paralysis",
  magic: "spells",
};

async function facedCheck(play: Play, doc: Doc, { against }: Check): Promise<FacedCheck> {
  const { time } = play.draft;
  const trial = against === "strength" ? abilityTrial(doc, time, "str") : saveTrial(doc, time, SAVE_AGAINST[against]);
  const result = await rollTrial(play, trial);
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

  keepsXpFractions: true,
  mortal,
};
