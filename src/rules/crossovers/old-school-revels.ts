import { FAVOR_ON_D20 } from "../common/conversion.ts";
import { concludeTest, forGood, namesFor, type Aptitude, type Purse, type Reveller } from "../common/revels.ts";
import { say, signed } from "../common/text.ts";
import { refTo } from "../common/world.ts";
import { ABILITIES, abilityName, type Ability } from "../old-school/abilities.ts";
import { delverOf } from "../old-school/delver.ts";
import { isDead } from "../old-school/fighter.ts";
import { houseRules } from "../old-school/house-rules.ts";
import { putModifier, timedModifiersOf } from "../old-school/modifiers.ts";
import { addCoins, inCopper, moneyInWords, pay, purseOf, WORTH, worthOf } from "../old-school/money.ts";
import { rollTrial, saveTrial, showResult } from "../old-school/trial.ts";
import { delverLoses } from "./old-school-losses.ts";

const ABILITIES_FOR: Record<Aptitude, Ability[]> = {
  might: ["str", "con"],
  finesse: ["dex"],
  wits: ["int"],
  presence: ["wis", "cha"],
};

/** A drink is priced as her gear is, in the world's standard coin. */
const purse: Purse = {
  held: (doc, campaign) => moneyInWords(worthOf(purseOf(doc)), houseRules(campaign)),
  priced: (price, campaign) => moneyInWords(inCopper(price, houseRules(campaign)), houseRules(campaign)),
  pay(play, doc, price) {
    const rules = houseRules(play.campaign);
    if (worthOf(purseOf(doc)) < inCopper(price, rules)) return false;
    pay(play, doc, inCopper(price, rules), rules);
    return true;
  },
  // They are no treasure, and so worth no XP.
  findSilver(play, doc, sp) {
    addCoins(play, doc, { sp }, sp * WORTH.sp);
  },
};

/** A delver on a night out. Her game has no Resolve. */
export const revellingDelver: Reveller = {
  game: "old-school",
  terms: {
    rule: say("PRIMROSE.Revel.Rule.old-school"),
    favor: signed(FAVOR_ON_D20),
    disfavor: signed(-FAVOR_ON_D20),
    aptitudes: namesFor((aptitude) => ABILITIES_FOR[aptitude].map(abilityName)),
    wound: say("PRIMROSE.Revel.Wound.old-school"),
  },
  isOut: (doc) => isDead(doc) || !!delverOf(doc)?.archived,

  async testSobriety(play, doc, { label, favors, then }) {
    const save = saveTrial(doc, play.draft.time, "death");
    const converted = favors.map(({ value, source }) => ({ value: value * FAVOR_ON_D20, source }));
    const result = await rollTrial(play, { ...save, modifiers: [...save.modifiers, ...converted] });
    showResult(play, doc, result, label);
    await concludeTest(play, then, { who: refTo(doc), passed: result.passed });
  },

  leanings: (doc) => timedModifiersOf(doc).map(({ key }) => key),
  lean(play, doc, { key, favor, on }) {
    // Naming all six keeps it off her damage, which no ability is tested for.
    const abilities = on.length ? on.flatMap((aptitude) => ABILITIES_FOR[aptitude]) : [...ABILITIES];
    putModifier(play, doc, { ...forGood(play, key), value: favor * FAVOR_ON_D20, applies: "all", abilities });
  },
  straighten(play, doc, key) {
    for (const entry of timedModifiersOf(doc).filter((modifier) => modifier.key === key)) {
      play.draft.apply({ op: "removeEntry", uuid: doc.uuid, path: "modifiers", entry });
    }
  },
  purse,
  lose: delverLoses,
};
