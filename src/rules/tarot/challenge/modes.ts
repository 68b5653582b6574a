import type { Held } from "../../common/items.ts";
import type { Text } from "../../common/text.ts";
import type { Doc, World } from "../../common/world.ts";
import type { Gear } from "../items.ts";
import { heldBy } from "./arms.ts";
import { rulesOf } from "./weapon-traits.ts";

/** A weapon as it is used in one of its modes, with that mode's traits. `way` tells it from all her other arms. */
export type Arm = Held<Gear> & { way: string; label: Text; mode: string };

/** Every way of using what she holds. Without `world`, a mode that depends on it is left out. */
export function armsOf(doc: Doc, world?: World): Arm[] {
  return heldBy(doc, "weapon")
    .map((weapon): Arm => ({ ...weapon, way: weapon._id, label: weapon.name, mode: "" }))
    .flatMap((arm) => [arm, ...rulesOf(arm).flatMap((rule) => rule.parts?.(arm) ?? [])])
    .flatMap((arm) => {
      const modes = rulesOf(arm).flatMap((rule) => rule.modes?.(arm, world) ?? []);
      return modes.some(({ way }) => way === arm.way) ? modes : [arm, ...modes];
    })
    .filter((arm, index, all) => all.findIndex(({ way }) => way === arm.way) === index);
}
