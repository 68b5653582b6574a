import type { Check, Kind } from "../common/intents.ts";
import type { Save } from "../old-school/saves.ts";
import { abilityTrial, noteResult, rollTrial, saveTrial } from "../old-school/trial.ts";
import { gainXp, rangeOf, regain, takeDamage } from "../old-school/vitals.ts";

const SAVE_AGAINST: Record<Exclude<Check["against"], "strength">, Save> = {
  poison: "death",
  breath: "breath",
  paralysis: "paralysis",
  magic: "spells",
};

/** A delver or a monster: anyone who has hit points. */
export const fighter: Kind = {
  range: rangeOf,

  convert: ({ amount }) => amount,

  resolve(play, doc, intent) {
    if (intent.type === "harm") takeDamage(play, doc, intent);
    else if (intent.type === "heal") regain(play, doc, intent.amount);
    else gainXp(play, doc, intent.amount);
  },

  async check(play, doc, { against }) {
    const { time } = play.draft;
    const trial = against === "strength" ? abilityTrial(doc, time, "str") : saveTrial(doc, time, SAVE_AGAINST[against]);
    const result = await rollTrial(play, trial);
    noteResult(play, doc, result);
    return result.passed;
  },
};
