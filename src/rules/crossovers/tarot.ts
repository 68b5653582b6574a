import { landAssault, type Assault } from "../common/assaults.ts";
import { concludeCheck } from "../common/checks.ts";
import type { SequelCall } from "../common/choice.ts";
import { inBlows, inUnits } from "../common/conversion.ts";
import type { Against, Check, Kind } from "../common/intents.ts";
import type { Play } from "../common/play.ts";
import { say, type Text } from "../common/text.ts";
import { refTo, type Doc } from "../common/world.ts";
import { adventurerOf, isDown, rangeOf } from "../tarot/adventurer.ts";
import { suitName, type Suit } from "../tarot/cards.ts";
import { hasEffect } from "../tarot/effects.ts";
import { afterFate, askFate, drawFate, REAL_DECK, testFate, type Fate, type Trial } from "../tarot/fate.ts";
import { isSuccess } from "../tarot/verdict.ts";
import { healOne, wound } from "../tarot/wounds.ts";
import { mortal } from "./tarot-hazards.ts";
import { reveller } from "./tarot-revels.ts";

const SUIT_AGAINST: Record<Against, Suit> = {
  strength: "swords",
  endurance: "swords",
  agility: "pentacles",
  wits: "cups",
  will: "wands",
  charm: "wands",
  poison: "swords",
  paralysis: "swords",
  breath: "pentacles",
  magic: "wands",
};

function trialOf({ name }: Doc, suit: Suit): { suit: Suit; label: Text } {
  return { suit, label: say("PRIMROSE.Crossover.Test.Label", { name, suit: suitName(suit) }) };
}

function trialFor(doc: Doc, { against, modifier }: Check): Trial & { label: Text } {
  const favors = modifier ? [{ ...modifier, value: Math.sign(modifier.value) }] : [];
  return { ...trialOf(doc, SUIT_AGAINST[against]), favors };
}

/** Returns whether she passed. */
function tellOf(play: Play, { who, suit, verdict }: Fate): boolean {
  const key = isSuccess(verdict) ? "PRIMROSE.Crossover.Test.Passed" : "PRIMROSE.Crossover.Test.Failed";
  play.note(say(key, { name: who.name, suit: suitName(suit) }), who);
  return isSuccess(verdict);
}

/** Someone in no state to draw fails, and the card says so. */
function cannotDraw(play: Play, doc: Doc): boolean {
  const isUnable = isDown(doc) || hasEffect(doc, "knockout");
  if (isUnable) play.note(say("PRIMROSE.Crossover.Test.Unable", { name: doc.name }), doc);
  return isUnable;
}

const relayCheck = afterFate<SequelCall>("tarot.relayCheck", (play, fate, then) =>
  concludeCheck(play, then, { who: fate.who, passed: tellOf(play, fate) }),
);

const relayDefence = afterFate<Assault>("tarot.relayDefence", (play, fate, assault) => {
  const doc = play.find(fate.who);
  if (doc && !tellOf(play, fate)) landAssault(play, doc, assault);
});

/** The Wounds are scaled only if they land. A blow may bring something else, and no Wound. */
function stakeOf({ harm }: Assault): Text {
  const [cause, amount] = [harm.cause.label, inBlows(harm)];
  return amount
    ? say("PRIMROSE.Crossover.AvoidWounds", { cause, wounds: inUnits("wounds", amount) })
    : say("PRIMROSE.Crossover.Avoid", { cause });
}

export const hazardSequels = [relayCheck, relayDefence];

/** She keeps whole points, and any part of one is carried to the next time. */
function gainXp(play: Play, doc: Doc, gained: number): void {
  const [{ name, uuid }, adventurer] = [doc, adventurerOf(doc)];
  if (!adventurer) {
    play.note(say("PRIMROSE.Note.Unaffected", { name }));
    return;
  }
  const due = gained + (adventurer.spareXp ?? 0);
  const amount = Math.floor(due);
  const total = adventurer.xp + play.draft.add({ uuid, path: "xp", by: amount });
  play.draft.add({ uuid, path: "spareXp", by: gained - amount });
  if (amount || !due) play.note(say("PRIMROSE.Vitals.Xp", { name, amount, total }), doc);
  if (due > amount) play.note(say("PRIMROSE.Note.ExperienceCarried", { name, amount: due - amount }), doc);
}

/** An adventurer or a denizen: anyone who takes Wounds. */
export const wounded: Kind = {
  range: rangeOf,
  unit: "wounds",
  keepsXpFractions: true,
  convert: inBlows,

  resolve(play, doc, intent) {
    const { amount } = intent;
    if (intent.type === "harm") {
      wound(play, doc, { amount, cause: intent.cause.label, piercing: intent.piercing, critical: intent.critical });
    } else if (intent.type === "heal") {
      let healed = 0;
      while (healed < amount && healOne(play, doc)) healed++;
      if (!healed) play.note(say("PRIMROSE.Vitals.Unhurt", { name: doc.name }));
    } else gainXp(play, doc, amount);
  },

  /** The hazard needs its answer within the step, so she cannot push. */
  async check(play, doc, check) {
    return !cannotDraw(play, doc) && tellOf(play, (await drawFate(play, doc, trialFor(doc, check))).fate);
  },

  answersWith: (against) => suitName(SUIT_AGAINST[against]),
  mortal,
};

export const adventurer: Kind = {
  ...wounded,
  reveller,

  async awaitCheck(play, doc, check, then) {
    const trial = { ...trialFor(doc, check), then: relayCheck.with(then) };
    if (cannotDraw(play, doc)) await concludeCheck(play, then, { who: refTo(doc), passed: false });
    else if (play.campaign.setting(REAL_DECK)) askFate(play, doc, trial, trial.label);
    else await testFate(play, doc, trial);
  },

  defend(play, doc, assault) {
    const trial = { ...trialOf(doc, "pentacles"), then: relayDefence.with(assault) };
    if (cannotDraw(play, doc)) landAssault(play, doc, assault);
    else askFate(play, doc, trial, stakeOf(assault));
  },
};
