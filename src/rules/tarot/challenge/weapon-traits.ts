import type { Play } from "../../common/play.ts";
import { say, type Phrase } from "../../common/text.ts";
import type { World } from "../../common/world.ts";
import { adventurerOf } from "../adventurer.ts";
import { hasEffect } from "../effects.ts";
import type { Favor } from "../favor.ts";
import { addTo, type Gear, type Held } from "../items.ts";
import { TRAITS, type Trait } from "../traits.ts";
import { ammunitionFor, isUnarmed } from "./arms.ts";
import { engagedWith } from "./positions.ts";
import { updateFighter, type Figure } from "./state.ts";

/** One attack on one target. */
export type Blow = { by: Figure; target: Figure; weapon?: Held<Gear>; isRanged: boolean; mob: number };

/** What a trait does in a Challenge. A weapon follows the rules of all its traits. */
export interface WeaponRule {
  isMissile?: boolean;
  mayThrow?: boolean;
  mayAim?: boolean;
  winsTies?: boolean;
  /** Felling a foe carries the same value to another. */
  carriesOn?: boolean;
  riposteWounds?: number;
  /** Her Riposte comes first, and stops the attack that it beats. */
  interrupts?: boolean;
  /** Why she cannot attack with it now. */
  obstacle?(by: Figure, weapon: Held<Gear>, world: World): Phrase | undefined;
  favors?(blow: Blow): Favor[];
  isPiercing?(blow: Blow): boolean;
  /** In place of 1. Of several, the most counts. */
  wounds?(value: number, defence: number): number;
  /** Follows each target that it hits. */
  onHit?(play: Play, blow: Blow): void;
  /** Follows each attack, once. */
  onUse?(play: Play, by: Figure, weapon: Held<Gear>, isHit: boolean): void;
}

const missile: WeaponRule = {
  isMissile: true,
  obstacle(by, weapon, world) {
    const values = { name: by.doc.name, item: weapon.name };
    if (hasEffect(by.doc, "blind")) return say("PRIMROSE.Challenge.Refused.BlindShot", values);
    if (engagedWith(world, by).length) return say("PRIMROSE.Challenge.Refused.EngagedShot", values);
    // Nobody need stock a denizen's quiver.
    const isOut = !!weapon.system.uses && !!adventurerOf(by.doc) && !ammunitionFor(by.doc, weapon);
    return isOut ? say("PRIMROSE.Challenge.Refused.NoAmmunition", values) : undefined;
  },
  onUse(play, { id, doc }, weapon, isHit) {
    const ammunition = ammunitionFor(doc, weapon);
    if (!ammunition) return;
    const left = ammunition.system.quantity + addTo(play, doc, ammunition, "quantity", -1);
    if (!isHit) updateFighter(play, id, ({ strays }) => ({ strays: [...strays, ammunition._id] }));
    play.note(say("PRIMROSE.Challenge.Note.Shoots", { name: doc.name, item: ammunition.name, left }), doc);
  },
};

const reload: WeaponRule = {
  obstacle: ({ unloaded }, { _id, name }) =>
    unloaded.includes(_id) ? say("PRIMROSE.Challenge.Refused.Unloaded", { item: name }) : undefined,
  onUse(play, { id }, weapon) {
    updateFighter(play, id, ({ unloaded }) => ({ unloaded: [...unloaded, weapon._id] }));
  },
};

export const WEAPON_RULES: Partial<Record<Trait, WeaponRule>> = {
  cleave: { carriesOn: true },
  keenRiposte: { riposteWounds: 2 },
  swiftRiposte: { interrupts: true },
  sneaky: { isPiercing: ({ target: { doc } }) => isUnarmed(doc) || hasEffect(doc, "root") || hasEffect(doc, "trip") },
  thrown: { mayThrow: true },
  ignoresShields: { winsTies: true },
  crushing: { wounds: (value, defence) => (value >= 2 * defence ? 2 : 1) },
  missile,
  piercing: { isPiercing: () => true },
  aim: { mayAim: true },
  reload,
};

export function rulesOf(weapon: Held<Gear> | undefined): WeaponRule[] {
  return TRAITS.filter((trait) => weapon?.system.traits.includes(trait)).flatMap((trait) => WEAPON_RULES[trait] ?? []);
}

export function weaponHas(weapon: Held<Gear> | undefined, rule: keyof WeaponRule): boolean {
  return rulesOf(weapon).some((rules) => !!rules[rule]);
}
