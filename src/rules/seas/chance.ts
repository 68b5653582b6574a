import { GMS_ONLY } from "../common/audience.ts";
import { countOn } from "../common/changes.ts";
import { sum } from "../common/numbers.ts";
import type { Play } from "../common/play.ts";
import { say, type Text } from "../common/text.ts";
import type { Ref } from "../common/world.ts";
import { requireShip, type Ship } from "./ship.ts";

/** `tally` names the count of misses, for a chance that grows with each. */
export type Chance = { name: Text; chance: number; sides: number; tally?: string };

/** What it stands at for its next roll. */
export function chanceNow({ tallies }: Ship, { chance, sides, tally }: Chance): number {
  return Math.min(sides, chance * (1 + (tally ? countOn(tallies, tally) : 0)));
}

/** Whether it comes up. The die and the odds are the GM's alone. */
export async function rollChance(play: Play, vessel: Ref, odds: Chance): Promise<boolean> {
  const { ship } = requireShip(play, vessel);
  const { name, sides, tally } = odds;
  const chance = chanceNow(ship, odds);
  if (chance >= sides && !tally) return true;
  const face = sum(await play.dice.roll({ count: 1, sides, secret: true }));
  const isUp = face <= chance;
  const values = { name, chance, sides, face };
  play.note(say(isUp ? "PRIMROSE.Sea.Check.Up" : "PRIMROSE.Sea.Check.Missed", values), undefined, GMS_ONLY);
  if (tally) {
    const by = isUp ? -countOn(ship.tallies, tally) : 1;
    play.draft.add({ uuid: vessel.uuid, path: "tallies", on: { uuid: tally, name: "" }, by });
  }
  return isUp;
}
