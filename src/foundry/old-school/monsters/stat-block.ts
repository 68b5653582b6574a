import { formulaText } from "../../../rules/common/formula.ts";
import { listOf, say, type Text } from "../../../rules/common/text.ts";
import { parseHitDice } from "../../../rules/old-school/hit-dice.ts";
import {
  hitDiceOf,
  IMMUNITIES,
  monsterNumbers,
  usualNumbers,
  type Monster,
} from "../../../rules/old-school/monster.ts";
import { hasFixedHitPoints, hitPointFormula } from "../../../rules/old-school/monsters/hit-points.ts";
import { chanceToHold, foregone, PASSES_NEEDED } from "../../../rules/old-school/monsters/morale.ts";
import { SAVES } from "../../../rules/old-school/saves.ts";
import { inPercent } from "../play/explain.ts";

const FEET_PER_INCH = 10;

export const TRAITS = ["undead", "large", "slow", "unique", "burden", "cart"] as const;

function source(isOverridden: boolean): Text {
  return say(isOverridden ? "PRIMROSE.Monster.Source.hand" : "PRIMROSE.Monster.Source.dice");
}

function savesSource({ overrides, savesAs: { name, level } }: Monster): Text {
  const count = SAVES.filter((save) => overrides.saves[save]).length;
  const usual = name ? say("PRIMROSE.Monster.Source.class", { name, level }) : source(false);
  if (count === SAVES.length) return source(true);
  return count ? say("PRIMROSE.Monster.Source.mixed", { usual, count }) : usual;
}

function hitPointsLine(actor: Actor.Implementation, monster: Monster): Text {
  const dice = formulaText(hitPointFormula(monster));
  const isPattern = !actor.isToken && !actor.prototypeToken.actorLink;
  if (!isPattern) return say("PRIMROSE.Monster.Hp.Own", { dice });
  return say(hasFixedHitPoints(monster) ? "PRIMROSE.Monster.Hp.Fixed" : "PRIMROSE.Monster.Hp.Each", {
    dice,
    max: monster.hp.max,
  });
}

function moraleHint(monster: Monster): Text {
  const values = { morale: monster.morale, chance: inPercent(chanceToHold(monster, 0)) };
  return say(`PRIMROSE.Morale.Hint.${foregone(monster) ?? "rolled"}`, values);
}

function defencesOf({ immune, halvesMagic }: Monster): Text[] {
  const names = IMMUNITIES.filter((id) => immune[id]).map((id) => say(`PRIMROSE.Nature.Immunity.${id}`));
  return [
    ...(names.length ? [say("PRIMROSE.Nature.ImmuneTo", { immunities: listOf(names) })] : []),
    ...(halvesMagic ? [say("PRIMROSE.Nature.Halves")] : []),
  ];
}

/** What the stat block shows, and where each number comes from. */
export function statBlock(actor: Actor.Implementation, monster: Monster): object {
  const { hitDice, overrides, movement, moralePasses } = monster;
  const feet = movement * FEET_PER_INCH;
  const xpValues = { hitDice, stars: hitDiceOf(monster).stars, xp: usualNumbers(monster).xp };
  return {
    hitDiceProblem: !parseHitDice(hitDice) && say("PRIMROSE.Monster.BadHitDice", { text: hitDice }),
    hitPoints: hitPointsLine(actor, monster),
    attackSource: source(!!overrides.thac0),
    savesSource: savesSource(monster),
    xp: monsterNumbers(monster).xp,
    xpSource: source(!!overrides.xp),
    xpHint: say(monster.burden ? "PRIMROSE.Monster.Hint.xpBeast" : "PRIMROSE.Monster.Hint.xp", xpValues),
    movementHint: say("PRIMROSE.Monster.Hint.movement", { feet, round: Math.round(feet / 3) }),
    feet,
    moraleHint: moraleHint(monster),
    passes: Array.from({ length: PASSES_NEEDED }, (_, index) => index < moralePasses),
    defences: defencesOf(monster),
    traits: TRAITS.filter((trait) => monster[trait] && (trait !== "cart" || monster.burden)),
  };
}
