import { formulaText } from "../../../rules/common/formula.ts";
import type { Held } from "../../../rules/common/items.ts";
import { listOf, say, signed } from "../../../rules/common/text.ts";
import type { Doc } from "../../../rules/common/world.ts";
import { ABILITIES, abilityName, lookUp, type Scores } from "../../../rules/old-school/abilities.ts";
import { MAX_LEVEL, rowAt, type DelverClass } from "../../../rules/old-school/class.ts";
import { moneyInWords } from "../../../rules/old-school/money.ts";
import { nameAndCount } from "../../../rules/old-school/outfit/build.ts";
import { isBlank, levelProblem, levelRange, spellSlots } from "../../../rules/old-school/outfit/design.ts";
import { priceOf, type Pack } from "../../../rules/old-school/outfit/packs.ts";
import { abilityDice, abilityDiceInWords } from "../../../rules/old-school/outfit/ability-dice.ts";
import { MONEY_DICE, moneyOf, type Fortune } from "../../../rules/old-school/outfit/rolls.ts";
import type { Spell } from "../../../rules/old-school/spells.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { rulesInForce } from "../settings.ts";
import { classOffer, hitDiceAt } from "./class-offers.ts";
import type { Shelf } from "./shelf.ts";

/** Her rolls and choices so far. */
export interface Design {
  scores?: Scores;
  role?: Held<DelverClass>;
  level: number;
  /** Until her level is settled. */
  typedLevel?: string;
  fortune?: Fortune;
  pack?: Pack;
  takesPack: boolean;
  spells: Held<Spell>[];
}

function abilityDials(scores: Scores | undefined): object[] {
  return ABILITIES.map((id) => {
    const score = scores?.[id];
    const modifier = score && id !== "int" && signed(lookUp(id === "cha" ? "slightModifier" : "modifier", score));
    const hint = say(`PRIMROSE.Outfit.AbilityHint.${id}`);
    return { id, name: abilityName(id), short: say(`PRIMROSE.Ability.Short.${id}`), score, modifier, hint };
  });
}

function packOffer({ items, price, change, slots }: Pack): object {
  const rules = rulesInForce();
  const sums = { price: moneyInWords(price, rules), change: moneyInWords(change, rules), slots };
  return {
    sums: say(rules.loadMode === "slots" ? "PRIMROSE.Outfit.PackSlots" : "PRIMROSE.Outfit.PackSums", sums),
    goods: items.map((item) => ({
      img: item.img,
      name: nameAndCount(item),
      price: moneyInWords(priceOf(item, rules), rules),
    })),
  };
}

function spellGroups(role: DelverClass, { level, spells }: Design, shelf: Shelf): object[] {
  const spellLevels = [...new Set(shelf.catalogue.spells.map(({ system }) => system.level))].sort((a, b) => a - b);
  return spellLevels.flatMap((spellLevel) => {
    const isOfLevel = ({ system }: Held<Spell>): boolean => system.level === spellLevel;
    const [slots, chosen] = [spellSlots(role, level, spellLevel), spells.filter(isOfLevel)];
    const offers = shelf.catalogue.spells.filter(isOfLevel).map((spell) => ({
      ...{ slug: spell.system.slug, name: spell.name, img: spell.img, description: shelf.descriptions.get(spell) },
      isChosen: chosen.includes(spell),
      isDisabled: !chosen.includes(spell) && chosen.length >= slots,
    }));
    return slots ? [{ level: spellLevel, slots, chosen: chosen.length, offers }] : [];
  });
}

function kit(role: DelverClass, fortune: Fortune, design: Design, shelf: Shelf): object {
  const rules = rulesInForce();
  const { hp, level, hitFaces, moneyFaces } = fortune;
  return {
    hp,
    level,
    xp: rowAt(role, level)?.xp ?? 0,
    money: moneyInWords(moneyOf(fortune, rules), rules),
    hpHint: say("PRIMROSE.Outfit.HpHint", { dice: hitDiceAt(role, level), faces: listOf(hitFaces.map(String)) }),
    moneyHint: say("PRIMROSE.Outfit.MoneyHint", {
      dice: formulaText(MONEY_DICE),
      faces: listOf(moneyFaces.map(String)),
    }),
    pack: design.pack && packOffer(design.pack),
    takesPack: design.takesPack,
    lacksPack: rules.startingPacks && !design.pack,
    spellGroups: spellGroups(role, design, shelf),
  };
}

/** What the builder's page reads. */
export function builderPage(design: Design, shelf: Shelf, actor: Doc | undefined): object {
  const { scores, role, level, typedLevel, fortune } = design;
  const rules = rulesInForce();
  const isReady = !!role && !levelProblem(role.system, level);
  const dice = { hit: isReady ? hitDiceAt(role.system, level) : "", money: formulaText(MONEY_DICE) };
  return {
    replaces: actor && !isBlank(actor) && say("PRIMROSE.Outfit.Replaces", { name: actor.name }),
    dice: abilityDiceInWords(abilityDice(ledger().context, rules)),
    abilities: abilityDials(scores),
    hasScores: !!scores,
    mayRollAgain: game.user.isGM,
    anyClass: rules.anyClass,
    classes: shelf.catalogue.classes.map((item) => ({
      ...classOffer(item, scores, level, shelf),
      isChosen: item === role,
    })),
    role: role && { name: role.name, img: role.img, description: shelf.descriptions.get(role) },
    level: { typed: typedLevel, ...(role ? levelRange(role.system) : { min: 0, max: MAX_LEVEL }) },
    isReady,
    fortuneHint: say(isReady ? "PRIMROSE.Outfit.FortuneDice" : "PRIMROSE.Outfit.FortuneFirst", dice),
    kit: role && fortune && kit(role.system, fortune, design, shelf),
  };
}
