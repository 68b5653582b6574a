import { landAssault } from "../common/assaults.ts";
import { COUNT } from "../common/changes.ts";
import { inBlows, inUnits, noteConversion } from "../common/conversion.ts";
import type { Mortal } from "../common/hazards.ts";
import type { Against, Check, Kind } from "../common/intents.ts";
import { sum } from "../common/numbers.ts";
import { totalOf, type Modifier } from "../common/parts.ts";
import type { Play } from "../common/play.ts";
import { say, signed } from "../common/text.ts";
import type { Doc } from "../common/world.ts";
import { heldAfflictions, onTwoDice, putAffliction, removeAffliction } from "../dungeon-bitches/afflictions.ts";
import {
  characterOf,
  conditionOf,
  hurtOf,
  isBroken,
  rangeOf,
  statName,
  thresholdsOf,
  type Stat,
} from "../dungeon-bitches/character.ts";
import { takeHurt } from "../dungeon-bitches/hurt.ts";
import { hasMove, moveName } from "../dungeon-bitches/move.ts";
import { tierOf } from "../dungeon-bitches/odds.ts";
import { gatherModifiers, PLAIN_SETUP } from "../dungeon-bitches/roll-setup.ts";
import { inviteToEndure } from "../dungeon-bitches/violence.ts";
import { clearHurt, gainExperience, isOutOfPlay, shiftHurt } from "../dungeon-bitches/tracks.ts";

const STRENGTH = { base: 11, each: 2 };

const STAT_AGAINST: Record<Against, Stat> = {
  strength: "hard",
  endurance: "hard",
  agility: "subtle",
  wits: "soft",
  will: "queer",
  charm: "queer",
  poison: "hard",
  breath: "hard",
  paralysis: "hard",
  magic: "queer",
};

/** The stat comes first. Nobody asks her whether to spend a +1 forward here, so she keeps them all. */
function modifiersOn(doc: Doc, time: number, stat: Stat): Modifier[] {
  const character = characterOf(doc);
  return character ? gatherModifiers({ ...character, forward: [] }, { name: doc.name, time }, stat, PLAIN_SETUP) : [];
}

async function check(play: Play, doc: Doc, { against, modifier }: Check): Promise<boolean> {
  const { name } = doc;
  if (against === "poison" && hasMove(doc, "reanimated")) {
    play.note(say("PRIMROSE.Crossover.Reanimated", { name, move: moveName(doc, "reanimated") }), doc);
    return true;
  }
  const stat = STAT_AGAINST[against];
  const own = totalOf(modifiersOn(doc, play.draft.time, stat));
  const bonus = own + (modifier ? onTwoDice(modifier.value) : 0);
  const total = bonus + sum(await play.dice.roll({ count: 2, sides: 6, bonus }));
  const passed = tierOf(total) !== "miss";
  const values = { name, stat: statName(stat), total };
  play.note(say(passed ? "PRIMROSE.Note.CheckPassed" : "PRIMROSE.Note.CheckFailed", values), doc);
  return passed;
}

const mortal: Mortal = {
  isDead: isBroken,
  isUndead: () => false,
  vitals(doc) {
    const [hurt, condition] = [hurtOf(doc), conditionOf(doc)];
    return [
      ...(hurt ? [inUnits("hurt", hurt)] : []),
      ...(condition ? [say(`PRIMROSE.Condition.Name.${condition}`)] : []),
    ];
  },
  needsRest: () => false,
  /** Whatever shifts Hard counts twice, as Hard does. */
  strength(doc, time) {
    const [hard, ...others] = modifiersOn(doc, time, "hard");
    return {
      score: STRENGTH.base + STRENGTH.each * (hard?.value ?? 0),
      modifiers: others.map(({ value, source }) => ({ value: STRENGTH.each * value, source })),
      rule: say("PRIMROSE.Crossover.Strength.Rule", { ...STRENGTH, attribute: statName("hard") }),
    };
  },
  afflictions: heldAfflictions,
  afflict(play, doc, affliction) {
    putAffliction(play, doc, { ...affliction, stats: [] });
  },
  lift: removeAffliction,
  die(play, doc, what) {
    if (isBroken(doc)) return;
    shiftHurt(play, doc, thresholdsOf(doc).broken, () => {
      play.note(what, doc);
      play.note(say("PRIMROSE.Crossover.Death.Broken"), doc);
    });
  },
  tellModifier: (value) => say("PRIMROSE.Crossover.OnTwoDice", { from: signed(value), to: signed(onTwoDice(value)) }),
};

export const bitch: Kind = {
  range: rangeOf,
  unit: "hurt",
  keepsXpFractions: true,
  convert: inBlows,

  resolve(play, doc, intent) {
    if (intent.type === "harm") takeHurt(play, doc, intent);
    else if (intent.type === "heal") clearHurt(play, doc, intent.amount);
    else gainExperience(play, doc, intent.amount);
  },

  /** The stake is scaled only if it lands. With no Hurt at stake there is nothing to endure. */
  defend(play, doc, assault) {
    if (isOutOfPlay(play, doc)) return;
    const { harm, then } = assault;
    const amount = inBlows(harm);
    noteConversion(play, doc, harm, amount);
    if (amount) inviteToEndure(play, doc, { amount, cause: harm.cause, then });
    else landAssault(play, doc, assault);
  },

  check,
  answersWith: (against) => statName(STAT_AGAINST[against]),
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
