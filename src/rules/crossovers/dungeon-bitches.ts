import { COUNT } from "../common/changes.ts";
import { sum } from "../common/dice.ts";
import type { Kind } from "../common/intents.ts";
import { say } from "../common/text.ts";
import { rangeOf, requireCharacter, statName } from "../dungeon-bitches/character.ts";
import { takeHurt } from "../dungeon-bitches/hurt.ts";
import { tierOf } from "../dungeon-bitches/odds.ts";
import { gatherModifiers, PLAIN_SETUP } from "../dungeon-bitches/roll-setup.ts";
import { clearHurt, gainExperience } from "../dungeon-bitches/tracks.ts";

const HIT_POINTS_PER_HURT = 6;
const MOST_CONVERTED_HURT = 3;

export const bitch: Kind = {
  range: rangeOf,
  keepsXpFractions: true,

  convert(intent) {
    if (intent.type !== "harm" || intent.unit !== "hitPoints") return intent.amount;
    return Math.min(Math.ceil(intent.amount / HIT_POINTS_PER_HURT), MOST_CONVERTED_HURT);
  },

  resolve(play, doc, intent) {
    if (intent.type === "harm") takeHurt(play, doc, intent);
    else if (intent.type === "heal") clearHurt(play, doc, intent.amount);
    else gainExperience(play, doc, intent.amount);
  },

  async check(play, { uuid }, { against }) {
    const { doc, character } = requireCharacter(play, uuid);
    const stat = against === "magic" ? "queer" : "hard";
    // Nobody asks her whether to spend a +1 forward here, so she keeps them all.
    const bonus = sum(
      gatherModifiers({ ...character, forward: [] }, doc.name, stat, PLAIN_SETUP).map(({ value }) => value),
    );
    const total = bonus + sum(await play.dice.roll({ count: 2, sides: 6, bonus }));
    const passed = tierOf(total) !== "miss";
    const values = { name: doc.name, stat: statName(stat), total };
    play.note(say(passed ? "PRIMROSE.Note.CheckPassed" : "PRIMROSE.Note.CheckFailed", values), doc);
    return passed;
  },
};

/** An NPC has no numbers but her Bonds. Whatever else befalls her does so in the fiction. */
export const npc: Kind = {
  range: () => COUNT,
  convert: ({ amount }) => amount,
  resolve(play, { name }, intent) {
    play.note(say(`PRIMROSE.Note.Npc.${intent.type}`, { name }));
  },
  check: () => Promise.resolve(true),
};
