import type { Held } from "../../common/items.ts";
import type { Play } from "../../common/play.ts";
import { say } from "../../common/text.ts";
import type { Doc, World } from "../../common/world.ts";
import { hasFreeHand, sizeOf } from "../adventurers/slots.ts";
import type { Suit } from "../cards.ts";
import type { Arm } from "../challenge/modes.ts";
import { challengeIn, type Figure } from "../challenge/state.ts";
import type { Blow } from "../challenge/weapon-traits.ts";
import type { Favor } from "../favor.ts";
import { notch, talentsOf, XP_TO_MASTER, type Gear } from "../items.ts";
import { hasTrait, traitsOf, type Trait } from "../traits.ts";
import { fittingsOf } from "./fittings.ts";
import { zonesBetween } from "./range.ts";
import { frameOf } from "./traits.ts";

/** The ways in which one weapon can be held and used. */

/** With these and no others, not even those of its frame. */
function withTraits(gear: Arm["system"], traits: string[]): Arm["system"] {
  return { ...gear, slots: (frameOf(gear) ?? gear).slots, frame: "", traits };
}

/** The weapon's usual use, under a name that tells it from its other mode. */
export function namedMode(arm: Arm, mode: string): Arm {
  return { ...arm, label: say(`PRIMROSE.Arms.Mode.${mode}`, { item: arm.label }) };
}

export function modeWith(arm: Arm, mode: string, traits: string[]): Arm {
  return { ...namedMode(arm, mode), mode, way: `${arm.way} ${mode}`, system: withTraits(arm.system, traits) };
}

export function modeAdding(arm: Arm, mode: string, ...traits: Trait[]): Arm {
  return modeWith(arm, mode, [...traitsOf(arm.system), ...traits]);
}

export function fittedArms(gun: Arm): Arm[] {
  return fittingsOf(gun.system)
    .filter(({ system }) => !hasTrait(system, "shines"))
    .map(({ _id, name, system: { traits, uses } }) => ({
      ...gun,
      name,
      label: name,
      way: `${gun.way} ${_id}`,
      system: { ...withTraits(gun.system, traits), uses },
    }));
}

/** With zones on, the window knows who is close. Otherwise she says so, by this mode. */
export function closeModes(arm: Arm, world: World | undefined): Arm[] {
  return world && !challengeIn(world)?.zones ? [modeAdding(arm, "close")] : [];
}

export function favorIfClose({ by, target, weapon }: Blow, world: World): Favor[] {
  const isClose = weapon?.mode === "close" || zonesBetween(world, by, target) === 0;
  return isClose ? [{ value: 1, source: say("PRIMROSE.Arms.Close") }] : [];
}

export function wearFromLashing(play: Play, { doc }: Figure, weapon: Held<Gear> & { mode?: string }): void {
  if (weapon.mode === "lash") notch(play, doc, weapon);
}

/** The further suit that a talent lets her pay with, for a weapon in both hands. */
export function focusedSuit(doc: Doc, { system }: Held<Gear>): Suit | undefined {
  const isTwoHanded = sizeOf({ ...system, quantity: 1 }) > 1 || (hasTrait(system, "steadied") && hasFreeHand(doc));
  const isFocused = talentsOf(doc).some(
    ({ system: talent }) => talent.twoHanded && !talent.wounded && talent.training >= XP_TO_MASTER,
  );
  return isTwoHanded && isFocused ? "pentacles" : undefined;
}
