import { addToItem, type Held } from "../../common/items.ts";
import type { Play } from "../../common/play.ts";
import { say, type Phrase } from "../../common/text.ts";
import type { Doc, World } from "../../common/world.ts";
import { adventurerOf } from "../adventurer.ts";
import { hasEffect } from "../effects.ts";
import type { Favor } from "../favor.ts";
import type { Gear } from "../items.ts";
import { hasTrait, TRAITS, type Trait } from "../traits.ts";
import { RANGED_RULES } from "../weapons/trait-rules.ts";
import { ammunitionFor, isUnarmed } from "./arms.ts";
import type { Arm } from "./modes.ts";
import type { Move, Way } from "./move.ts";
import { engagedWith } from "./positions.ts";
import { updateFighter, type Figure } from "./state.ts";

/** One attack on one target. */
export type Blow = {
  by: Figure;
  target: Figure;
  weapon?: Held<Gear> & { mode?: string };
  isRanged: boolean;
  mob: number;
};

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
  /** She counts as unarmed even so. */
  isMakeshift?: boolean;
  /** Melee attackers get no favor for her having no melee weapon. */
  keepsGuard?: boolean;
  /** Its own rules spend its ammunition. */
  feedsItself?: boolean;
  /** Further weapons that it carries. */
  parts?(arm: Arm): Arm[];
  /** Further ways of using it. One with the weapon's own `way` takes its place. */
  modes?(arm: Arm, world: World | undefined): Arm[];
  /** The Reload action, if it needs one. */
  reloadWay?(doc: Doc, weapon: Held<Gear>, world: World): Way | undefined;
  reload?(play: Play, doc: Doc, weapon: Held<Gear>): void;
  /** What Use Item does with it, in place of leaving that to the table. */
  use?(play: Play, move: Move, item: Held<Gear>): Promise<void>;
  useObstacle?(doc: Doc, item: Held<Gear>): Phrase | undefined;
  /** Use Item reaches it in her belt or pack. */
  worksStowed?(doc: Doc): boolean;
  /** Comes before each target's defence. */
  onAim?(play: Play, blow: Blow): void;
  /** Follows each target that it hit, once the whole attack is done. */
  afterHit?(play: Play, blow: Blow): Promise<void>;
  /** Why she cannot attack with it now. */
  obstacle?(by: Figure, weapon: Held<Gear>, world: World): Phrase | undefined;
  favors?(blow: Blow, world: World): Favor[];
  isPiercing?(blow: Blow): boolean;
  /** In place of 1. Of several, the most counts. */
  wounds?(value: number, defence: number): number;
  /** Follows each target that it hits. */
  onHit?(play: Play, blow: Blow): void;
  /** Follows each attack, once. */
  onUse?(play: Play, by: Figure, weapon: Held<Gear> & { mode?: string }, isHit: boolean): void;
}

const missile: WeaponRule = {
  isMissile: true,
  obstacle(by, weapon, world) {
    const values = { name: by.doc.name, item: weapon.name };
    if (hasEffect(by.doc, "blind")) return say("PRIMROSE.Challenge.Refused.BlindShot", values);
    if (engagedWith(world, by).length) return say("PRIMROSE.Challenge.Refused.EngagedShot", values);
    // Nobody need stock a denizen's quiver.
    const isOut =
      !!weapon.system.uses &&
      !weaponHas(weapon, "feedsItself") &&
      !!adventurerOf(by.doc) &&
      !ammunitionFor(by.doc, weapon);
    return isOut ? say("PRIMROSE.Challenge.Refused.NoAmmunition", values) : undefined;
  },
  onUse(play, { id, doc }, weapon, isHit) {
    const ammunition = ammunitionFor(doc, weapon);
    if (!ammunition || weaponHas(weapon, "feedsItself")) return;
    const left = ammunition.system.quantity + addToItem(play, doc, ammunition, "quantity", -1);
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
  const traits = TRAITS.filter((trait) => !!weapon && hasTrait(weapon.system, trait));
  return traits.flatMap((trait) => [WEAPON_RULES[trait] ?? [], RANGED_RULES[trait] ?? []].flat());
}

export function weaponHas(weapon: Held<Gear> | undefined, rule: keyof WeaponRule): boolean {
  return rulesOf(weapon).some((rules) => !!rules[rule]);
}
