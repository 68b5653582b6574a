import * as v from "valibot";
import { GMS_ONLY } from "../../common/audience.ts";
import type { Dice } from "../../common/dice.ts";
import { formulaText, rollFormula, type Formula, type Rolled } from "../../common/formula.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { Refusal, say } from "../../common/text.ts";
import { hitPointDice, parseHitDice } from "../hit-dice.ts";
import { hitDiceOf, requireMonster, type Monster } from "../monster.ts";

export function hitPointFormula(monster: Pick<Monster, "hitDice">): Formula {
  return { ...hitPointDice(hitDiceOf(monster)), times: 1 };
}

/** Nothing is born dead, so the total is at least 1. */
async function rollHitDice(dice: Dice, monster: Monster): Promise<Rolled> {
  const rolled = await rollFormula(dice, hitPointFormula(monster), true);
  return { ...rolled, total: Math.max(1, rolled.total) };
}

export function hasFixedHitPoints({ fixedHp, hp }: Monster): boolean {
  return fixedHp && hp.max > 0;
}

/** What a new token has of its own, whatever has befallen the actor that it is a copy of. */
export async function freshCopy(dice: Dice, monster: Monster): Promise<Pick<Monster, "hp" | "fled" | "moralePasses">> {
  const max = hasFixedHitPoints(monster) ? monster.hp.max : (await rollHitDice(dice, monster)).total;
  return { hp: { value: max, max }, fled: false, moralePasses: 0 };
}

export const rollMonsterHitPoints = defineProcedure(v.object({}), {
  id: "old-school.rollMonsterHitPoints",

  async start(play) {
    const { doc, monster } = requireMonster(play, play.home.uuid);
    const { name, uuid } = doc;
    if (!parseHitDice(monster.hitDice)) throw new Refusal("PRIMROSE.Monster.BadHitDice", { text: monster.hitDice });
    if (monster.hp.value < monster.hp.max) play.warnings.push(say("PRIMROSE.Monster.Hp.Wounded", { name }));
    const { faces, total } = await rollHitDice(play.dice, monster);
    play.draft.setAll(uuid, "hp", { max: total, value: total });
    const values = { name, total, dice: formulaText(hitPointFormula(monster)), faces: faces.join(", ") };
    play.note(say("PRIMROSE.Monster.Hp.Rolled", values), doc, monster.burden ? undefined : GMS_ONLY);
    return say("PRIMROSE.Field.hp");
  },
});
