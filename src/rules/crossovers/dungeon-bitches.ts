import { COUNT } from "../common/changes.ts";
import { sum } from "../common/dice.ts";
import type { Mortal } from "../common/hazards.ts";
import type { Check, Kind } from "../common/intents.ts";
import type { Modifier } from "../common/parts.ts";
import type { Play } from "../common/play.ts";
import { say } from "../common/text.ts";
import type { Doc } from "../common/world.ts";
import { heldAfflictions, putAffliction, removeAffliction } from "../dungeon-bitches/afflictions.ts";
import { characterOf, isBroken, rangeOf, statName, thresholdsOf, type Stat } from "../dungeon-bitches/character.ts";
import { takeHurt } from "../dungeon-bitches/hurt.ts";
import { hasMove, moveName } from "../dungeon-bitches/move.ts";
import { tierOf } from "../dungeon-bitches/odds.ts";
import { gatherModifiers, PLAIN_SETUP } from "../dungeon-bitches/roll-setup.ts";
import { clearHurt, gainExperience, shiftHurt } from "../dungeon-bitches/tracks.ts";

const HIT_POINTS_PER_HURT = 6;
const MOST_CONVERTED_HURT = 3;

/** Nobody asks her whether to spend a +1 forward here, so she keeps them all. */
function modifiersOn(doc: Doc, time: number, stat: Stat): Modifier[] {
  const character = characterOf(doc);
  return character ? gatherModifiers({ ...character, forward: [] }, { name: doc.name, time }, stat, PLAIN_SETUP) : [];
}

async function check(play: Play, doc: Doc, { against }: Check): Promise<boolean> {
  const { name } = doc;
  if (against === "poison" && hasMove(doc, "reanimated")) {
    play.note(say("PRIMROSE.Crossover.Reanimated", { name, move: moveName(doc, "reanimated") }), doc);
    return true;
  }
  const stat = against === "magic" ? "queer" : "hard";
  const bonus = sum(modifiersOn(doc, play.draft.time, stat).map(({ value }) => value));
  const total = bonus + sum(await play.dice.roll({ count: 2, sides: 6, bonus }));
  const passed = tierOf(total) !== "miss";
  const values = { name, stat: statName(stat), total };
  play.note(say(passed ? "PRIMROSE.Note.CheckPassed" : "PRIMROSE.Note.CheckFailed", values), doc);
  return passed;
}

const mortal: Mortal = {
  isDead: isBroken,
  isUndead: () => false,
  needsRest: () => false,
  strength: (doc) => ({ score: 11 + 2 * (characterOf(doc)?.stats.hard ?? 0), modifiers: [] }),
  facedCheck: async (play, doc, asked) => ({
    passed: await check(play, doc, asked),
    face: sum(await play.dice.roll({ count: 1, sides: 20 })),
  }),
  afflictions: heldAfflictions,
  afflict(play, doc, affliction) {
    putAffliction(play, doc, { ...affliction, stats: [] });
  },
  lift: removeAffliction,
  die(play, doc, what) {
    if (isBroken(doc)) return;
    shiftHurt(play, doc, thresholdsOf(doc).broken, () => {
      play.note(what, doc);
    });
  },
};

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

  check,
  mortal,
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
