import type { Play } from "../../common/play.ts";
import { say } from "../../common/text.ts";
import type { World } from "../../common/world.ts";
import { challengeIn, type Fighter } from "../challenge/state.ts";
import type { Blow } from "../challenge/weapon-traits.ts";
import type { Gear } from "../items.ts";
import { hasTrait } from "../traits.ts";

export const REACH = { short: 1, usual: 2, long: 3 };

/** In zones. */
export function reachOf(gear: Gear): number {
  if (hasTrait(gear, "longRange")) return REACH.long;
  return hasTrait(gear, "shortRange") || hasTrait(gear, "bomb") ? REACH.short : REACH.usual;
}

/** Zones whose names hold numbers lie in a row, in that order. Of any others, nobody knows how far apart they are. */
export function zonesBetween(
  world: World,
  one: Pick<Fighter, "zone">,
  other: Pick<Fighter, "zone">,
): number | undefined {
  if (!challengeIn(world)?.zones || !one.zone || !other.zone) return undefined;
  if (one.zone.toLowerCase() === other.zone.toLowerCase()) return 0;
  const [from, to] = [one, other].map(({ zone }) => /\d+/.exec(zone)?.[0]);
  return from && to ? Math.max(1, Math.abs(Number(from) - Number(to))) : undefined;
}

export function warnIfOutOfReach(play: Play, { by, target, weapon }: Blow): void {
  const zones = zonesBetween(play.draft, by, target) ?? 0;
  const reach = weapon ? reachOf(weapon.system) : zones;
  if (weapon && zones > reach)
    play.warnings.push(say("PRIMROSE.Arms.Warn.Reach", { target: target.doc.name, item: weapon.name, zones, reach }));
}
