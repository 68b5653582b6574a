import { refuseInComa } from "../common/hazards.ts";
import { totalOf, type Modifier } from "../common/parts.ts";
import type { Play } from "../common/play.ts";
import { Refusal, say } from "../common/text.ts";
import type { Doc } from "../common/world.ts";
import { abilityName, lookUp, type Ability } from "./abilities.ts";
import { classOf, featureWith, rowAt, type Trait } from "./class.ts";
import { delverOf, type Body } from "./delver.ts";
import type { HouseRules } from "./house-rules.ts";
import { armourOf } from "./items.ts";
import { counted, inForce } from "./modifiers.ts";
import { monsterNumbers, monsterOf, type MonsterAttack } from "./monster.ts";
import { NORMAL_HUMAN, type Saves } from "./saves.ts";

/** The numbers that delvers and monsters both fight by. Armour class is descending everywhere but on screen. */

export const UNARMOURED = 9;

/** THAC0 and the attack bonus add up to this, as do the two ways of writing an armour class. */
export const PIVOT = 19;

export function bodyOf(doc: Doc | undefined): Body | undefined {
  return delverOf(doc) ?? monsterOf(doc);
}

/** Someone whose hit points have not been rolled yet is not dead. */
export function isDead(doc: Doc): boolean {
  const hp = bodyOf(doc)?.hp;
  return !!hp && hp.max > 0 && hp.value <= 0;
}

/** A delver or monster who is able to act. */
export function requireFighter(play: Play, uuid: string): Doc {
  const doc = play.require(uuid);
  if (!bodyOf(doc)) throw new Refusal("PRIMROSE.Delver.Refused.NoFighter", { name: doc.name });
  if (isDead(doc)) throw new Refusal("PRIMROSE.Delver.Refused.Dead", { name: doc.name });
  return doc;
}

/** One who is awake as well. */
export function requireAwake(play: Play, uuid: string): Doc {
  return refuseInComa(play, requireFighter(play, uuid));
}

export function numbersOf(doc: Doc): { thac0: number; saves: Saves } {
  const monster = monsterOf(doc);
  return monster ? monsterNumbers(monster) : (rowAt(classOf(doc), delverOf(doc)?.level ?? 0) ?? NORMAL_HUMAN);
}

/** A monster has no abilities, and so nothing. */
export function abilityModifier(doc: Doc, ability: Ability): Modifier | undefined {
  const delver = delverOf(doc);
  return delver && { value: lookUp("modifier", delver.abilities[ability]), source: abilityName(ability) };
}

/** What her class gives for that trait at her level, if it gives anything. */
export function traitModifier(doc: Doc, trait: Trait): Modifier | undefined {
  const feature = featureWith(classOf(doc), delverOf(doc)?.level ?? 0, trait);
  return feature && { value: feature.amount, source: feature.name };
}

/** Only her best suit and her best shield count. */
function worn(doc: Doc, enchantedOnly = false): (Modifier | undefined)[] {
  const pieces = armourOf(doc)
    .filter(({ system }) => system.equipped && system.quantity > 0 && (!enchantedOnly || system.bonus > 0))
    .map(({ name, system }) => ({ kind: system.kind, value: system.protection + system.bonus, source: name }))
    .sort((a, b) => b.value - a.value);
  const best = [pieces.find(({ kind }) => kind !== "shield"), pieces.find(({ kind }) => kind === "shield")];
  return best.map((piece) => piece && { value: piece.value, source: piece.source });
}

/** Each of `protections` makes it better by its value. */
export function armourClassOf(doc: Doc, time: number, attacker?: Doc): { ac: number; protections: Modifier[] } {
  const monster = monsterOf(doc);
  const own = monster
    ? [{ value: UNARMOURED - monster.ac, source: say("PRIMROSE.Armour.Hide") }]
    : [
        ...worn(doc),
        abilityModifier(doc, "dex"),
        monsterOf(attacker)?.large && traitModifier(doc, "armourAgainstLarge"),
      ];
  const protections = counted([...own, ...inForce(doc, time, "armour")]);
  return { ac: UNARMOURED - totalOf(protections), protections };
}

/** What an attack must beat. Against a ghostly one she has only her enchanted armour and her timed modifiers. */
export function armourAgainst(doc: Doc, time: number, attacker: Doc | undefined, aim?: MonsterAttack["aim"]): number {
  if (aim !== "ghostly") return armourClassOf(doc, time, attacker).ac;
  return UNARMOURED - totalOf(counted([...worn(doc, true), ...inForce(doc, time, "armour")]));
}

/** An armour class as this world writes it. It also turns what was typed back into the stored form. */
export function shownArmour(ac: number, { ascendingArmour }: Pick<HouseRules, "ascendingArmour">): number {
  return ascendingArmour ? PIVOT - ac : ac;
}
