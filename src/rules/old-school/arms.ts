import * as v from "valibot";
import { line, uuids } from "../common/input.ts";
import { requireAmong, type Held } from "../common/items.ts";
import { upTo } from "../common/numbers.ts";
import { totalOf, type Modifier } from "../common/parts.ts";
import { Refusal, say, type Text } from "../common/text.ts";
import type { Doc, ItemData } from "../common/world.ts";
import { abilityModifier, numbersOf, PIVOT, traitModifier } from "./fighter.ts";
import type { HouseRules } from "./house-rules.ts";
import { carriedBy, weaponsOf, type Weapon } from "./items.ts";
import { counted, inForce, typed, typedModifier } from "./modifiers.ts";
import { monsterOf, type MonsterAttack } from "./monster.ts";
import type { Nature } from "./natures.ts";
import type { Rider } from "./riders.ts";

/** What an attack comes to before any dice. The sheet, the odds and the roll all read it from here. */

export const RANGES = ["short", "medium", "long"] as const;
const RANGE_BONUS = { short: 1, medium: 0, long: -1 };
const [UNARMED_DAMAGE, PLAIN_DAMAGE] = ["1d2", "1d6"];
const FIST = "systems/primrose/icons/punch.svg";
const WAVES = "systems/primrose/icons/sonic-boom.svg";
const CLAWS = "systems/primrose/icons/claw-slashes.svg";

export const attackInput = v.object({
  /** The id of one of her weapons, or of a monster's attack. Without one she is unarmed. */
  with: v.optional(line),
  /** For a weapon that can be both swung and thrown. */
  thrown: v.optional(v.boolean(), false),
  range: v.optional(v.picklist(RANGES), "medium"),
  backstab: v.optional(v.boolean(), false),
  targets: v.optional(uuids, []),
  ...typedModifier,
});

export type AttackInput = v.InferOutput<typeof attackInput>;

export type Arms = {
  name: Text;
  img: string;
  strikes: number;
  thac0: number;
  toHit: Modifier[];
  /** Blank when it deals none. */
  damage: string;
  toDamage: Modifier[];
  isDoubled: boolean;
  isMagical: boolean;
  isMissile: boolean;
  undeadOnly: boolean;
  aim?: MonsterAttack["aim"];
  /** Of its damage. */
  nature?: Nature;
  rider?: Rider;
  /** What each attack uses up. Without `item`, she has run out. */
  uses?: { item: ItemData | undefined; left: number };
};

type Bare = Pick<Arms, "name" | "img" | "damage"> & Partial<Arms>;

function natural({ name, count, damage, bonus, save, effect, aim, brings, nature }: MonsterAttack): Bare {
  const isUnerring = aim === "unerring";
  const hasRider = !!save || !!effect || brings !== "effect" || isUnerring;
  return {
    ...{ name, damage, aim, img: isUnerring ? WAVES : CLAWS, strikes: isUnerring ? 1 : count },
    toHit: [{ value: bonus, source: name }],
    isMagical: aim === "ghostly",
    nature: save ? "physical" : nature,
    rider: hasRider ? { save, effect, brings, nature, damage } : undefined,
  };
}

function supplyFor(doc: Doc, weapon: Held<Weapon>): Arms["uses"] {
  const { ammunition, spent } = weapon.system;
  if (!ammunition && !spent) return undefined;
  const stacks = spent ? [weapon] : carriedBy(doc).filter(({ system }) => system.slug === ammunition);
  const left = stacks.reduce((count, { system }) => count + system.quantity, 0);
  return { item: stacks.find(({ system }) => system.quantity > 0), left };
}

function wielded(doc: Doc, weapon: Held<Weapon>, input: AttackInput, rules: HouseRules): Bare {
  const { name, img = FIST, system } = weapon;
  const isMissile = system.missile && (input.thrown || !system.melee);
  const enchantment = { value: system.bonus, source: name };
  const range = { value: RANGE_BONUS[input.range], source: say(`PRIMROSE.Attack.Range.${input.range}`) };
  return {
    name,
    img,
    isMissile,
    damage: rules.variableDamage || system.spent ? system.damage : PLAIN_DAMAGE,
    toHit: counted([enchantment, isMissile && traitModifier(doc, "missileBonus"), isMissile && range]),
    toDamage: [enchantment],
    isMagical: system.bonus > 0,
    undeadOnly: system.undeadOnly,
    // It is the blessing that burns, and not the splash.
    nature: system.undeadOnly ? "spirit" : "physical",
    uses: isMissile ? supplyFor(doc, weapon) : undefined,
  };
}

function bareArms(doc: Doc, input: AttackInput, rules: HouseRules): Bare {
  if (input.with === undefined) return { name: say("PRIMROSE.Attack.Unarmed"), img: FIST, damage: UNARMED_DAMAGE };
  const attack = monsterOf(doc)?.attacks.find(({ id }) => id === input.with);
  if (attack) return natural(attack);
  const weapon = requireAmong(weaponsOf(doc), input.with, doc);
  return wielded(doc, weapon, input, rules);
}

export function armsOf(doc: Doc, time: number, input: AttackInput, rules: HouseRules): Arms {
  const { toHit = [], toDamage = [], isMissile = false, ...bare } = bareArms(doc, input, rules);
  const backstab = input.backstab && traitModifier(doc, "backstab");
  if (backstab === undefined) throw new Refusal("PRIMROSE.Attack.NoBackstab", { name: doc.name });
  const { thac0 } = numbersOf(doc);
  const bonus = rules.ascendingArmour && { value: PIVOT - thac0, source: say("PRIMROSE.Attack.Bonus") };
  const tested = isMissile ? "dex" : "str";
  const ability = abilityModifier(doc, tested);
  return {
    ...{ strikes: 1, isMagical: false, undeadOnly: false, ...bare },
    thac0,
    isMissile,
    isDoubled: !!backstab,
    toHit: counted([bonus, ability, ...toHit, backstab, ...inForce(doc, time, "attack", tested), typed(input)]),
    toDamage: counted([!isMissile && ability, ...toDamage, ...inForce(doc, time, "damage")]),
  };
}

/**
 * The best armour class that this face hits: -Infinity for any, and Infinity for none.
 * Descending armour uses the attack matrix, which never asks for less than 2 or more than 20.
 */
export function bestArmourHit({ thac0, toHit }: Arms, face: number, { ascendingArmour }: HouseRules): number {
  const total = face + totalOf(toHit);
  if (face === 1) return Infinity;
  if (face === 20) return -Infinity;
  if (ascendingArmour) return PIVOT - total;
  if (total < 2) return Infinity;
  return total >= 20 ? -Infinity : thac0 - total;
}

export function chanceToHit(arms: Arms, ac: number, rules: HouseRules): number {
  return upTo(20).filter((face) => bestArmourHit(arms, face, rules) <= ac).length / 20;
}
