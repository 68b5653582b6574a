import { formulaText, parseFormula } from "../../../rules/common/formula.ts";
import { totalOf } from "../../../rules/common/parts.ts";
import { checked } from "../../../rules/common/rulebook.ts";
import { say, signed, type Text } from "../../../rules/common/text.ts";
import type { Doc } from "../../../rules/common/world.ts";
import { armsOf, attackInput, type Arms } from "../../../rules/old-school/arms.ts";
import { classOf } from "../../../rules/old-school/class.ts";
import { mayWield, weaponsOf, type Weapon } from "../../../rules/old-school/items.ts";
import { monsterOf } from "../../../rules/old-school/monster.ts";
import { isDilemma } from "../../../rules/old-school/riders.ts";
import { rulesInForce } from "../settings.ts";
import { explained } from "./explain.ts";

export function damageText({ damage, toDamage }: Arms): string {
  const formula = parseFormula(damage);
  return formula ? formulaText({ ...formula, bonus: formula.bonus + totalOf(toDamage) }) : damage;
}

function tagsOf(doc: Doc, { uses, isMissile }: Arms, weapon: Weapon | undefined): Text[] {
  return [
    weapon && !mayWield(classOf(doc), weapon) && say("PRIMROSE.Attack.Tag.barred"),
    weapon?.slow && say("PRIMROSE.Attack.Tag.slow"),
    weapon?.reload && say("PRIMROSE.Attack.Tag.reload"),
    isMissile && !!weapon?.range.long && say("PRIMROSE.Attack.Tag.range", weapon.range),
    uses && say("PRIMROSE.Attack.Tag.left", { left: uses.left }),
  ].flatMap((tag) => (tag ? [tag] : []));
}

function riderTags({ aim = "armour", rider }: Arms): Text[] {
  const effect = rider?.effect ?? "";
  return [
    aim !== "armour" && say(`PRIMROSE.Monster.Attack.Aim.${aim}`),
    isDilemma(rider) ? say("PRIMROSE.Dilemma.Tag", { effect }) : effect,
    rider?.brings === "sickness" && say("PRIMROSE.Monster.Attack.Brings.sickness"),
  ].flatMap((tag) => (tag ? [tag] : []));
}

function row(doc: Doc, id: string | undefined, weapon?: Weapon, thrown = false): object {
  const arms = armsOf(doc, game.time.worldTime, checked(attackInput, { with: id, thrown }), rulesInForce());
  const name = thrown ? say("PRIMROSE.Attack.Thrown", { weapon: arms.name }) : arms.name;
  return {
    id,
    way: thrown ? "thrown" : "usual",
    isItem: !!weapon,
    img: arms.img,
    name: arms.strikes > 1 ? say("PRIMROSE.Attack.Times", { count: arms.strikes, name }) : name,
    toHit: arms.aim === "unerring" ? "" : signed(totalOf(arms.toHit)),
    toHitHint: explained(say("PRIMROSE.Attack.ToHit"), arms.toHit),
    damage: damageText(arms),
    damageHint: explained(say("PRIMROSE.Attack.DamageIs", { dice: arms.damage }), arms.toDamage),
    tags: [...tagsOf(doc, arms, weapon), ...riderTags(arms)],
  };
}

/** A weapon that can be swung or thrown has a row for each. */
export function attackRows(doc: Doc): object[] {
  const natural = monsterOf(doc)?.attacks.map(({ id }) => row(doc, id)) ?? [row(doc, undefined)];
  const wielded = weaponsOf(doc)
    .filter(({ system }) => system.quantity > 0)
    .toSorted((a, b) => Number(b.system.equipped) - Number(a.system.equipped))
    .flatMap(({ _id, system }) => [
      row(doc, _id, system),
      ...(system.melee && system.missile ? [row(doc, _id, system, true)] : []),
    ]);
  return monsterOf(doc) ? [...natural, ...wielded] : [...wielded, ...natural];
}
