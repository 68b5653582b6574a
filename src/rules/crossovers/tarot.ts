import { sum } from "../common/dice.ts";
import { putTimed, type Mortal } from "../common/hazards.ts";
import type { Check, Kind } from "../common/intents.ts";
import { say } from "../common/text.ts";
import { adventurerOf, isDown, personOf, rangeOf, setCondition, type Sway } from "../tarot/adventurer.ts";
import type { Suit } from "../tarot/cards.ts";
import { drawFate } from "../tarot/fate.ts";
import { isSuccess } from "../tarot/verdict.ts";
import { healOne, wound } from "../tarot/wounds.ts";
import { reveller } from "./tarot-revels.ts";

const HIT_POINTS_PER_WOUND = 6;
const MOST_CONVERTED_WOUNDS = 3;

const SUIT_AGAINST: Record<Check["against"], Suit> = {
  strength: "swords",
  poison: "swords",
  paralysis: "swords",
  breath: "pentacles",
  magic: "wands",
};

/** Her afflictions are lasting favor, so they reach every draw and show on her sheet. */
const mortal: Mortal = {
  isDead: isDown,
  isUndead: () => false,
  needsRest: () => false,
  strength: (doc) => ({ score: 6 + 2 * (personOf(doc)?.attributes.swords ?? 0), modifiers: [] }),
  facedCheck: async (play, doc, check) => ({
    passed: await wounded.check(play, doc, check),
    face: sum(await play.dice.roll({ count: 1, sides: 20 })),
  }),
  afflictions: (doc) => personOf(doc)?.modifiers ?? [],
  afflict(play, doc, affliction) {
    const sway: Sway = { ...affliction, suits: [] };
    putTimed(play, doc, "modifiers", sway);
  },
  lift(play, { uuid }, id) {
    play.draft.apply({ op: "removeEntry", uuid, path: "modifiers", entry: { id } });
  },
  die(play, doc, what) {
    play.note(what, doc);
    setCondition(play, doc, "deathsDoor", true);
  },
};

/** An adventurer or a denizen: anyone who takes Wounds. */
export const wounded: Kind = {
  range: rangeOf,
  mortal,

  convert(intent) {
    if (intent.type !== "harm" || intent.unit !== "hitPoints") return intent.amount;
    return Math.min(Math.ceil(intent.amount / HIT_POINTS_PER_WOUND), MOST_CONVERTED_WOUNDS);
  },

  resolve(play, doc, intent) {
    const { name, uuid } = doc;
    const { amount } = intent;
    if (intent.type === "harm") {
      wound(play, doc, { amount, cause: intent.cause.label, piercing: intent.piercing, critical: intent.critical });
    } else if (intent.type === "heal") {
      let healed = 0;
      while (healed < amount && healOne(play, doc)) healed++;
      if (!healed) play.note(say("PRIMROSE.Vitals.Unhurt", { name }));
    } else if (adventurerOf(doc)) {
      const total = (adventurerOf(doc)?.xp ?? 0) + play.draft.add({ uuid, path: "xp", by: amount });
      play.note(say("PRIMROSE.Vitals.Xp", { name, amount, total }), doc);
    } else play.note(say("PRIMROSE.Note.Unaffected", { name }));
  },

  /** The hazard needs its answer within the step, so she cannot push. */
  async check(play, doc, { against }) {
    const { fate } = await drawFate(play, doc, { suit: SUIT_AGAINST[against], label: doc.name });
    return isSuccess(fate.verdict);
  },
};

export const adventurer: Kind = { ...wounded, reveller };
