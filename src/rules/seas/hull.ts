import * as v from "valibot";
import { wholeNumber } from "../common/input.ts";
import type { Play } from "../common/play.ts";
import { defineProcedure } from "../common/rulebook.ts";
import { Refusal, say, type Text } from "../common/text.ts";
import type { Ref } from "../common/world.ts";
import { record } from "./log.ts";
import { isWrecked, requireShip, type Ship } from "./ship.ts";
import { addStores, storesInWords } from "./stow.ts";

export function breach(play: Play, vessel: Ref, amount: number, cause: Text): void {
  const { doc, ship } = requireShip(play, vessel);
  const from = ship.hull.value;
  const to = from + play.draft.add({ uuid: doc.uuid, path: "hull.value", by: -amount });
  record(play, doc, say("PRIMROSE.Hull.Note.Damage", { name: doc.name, amount, cause, from, to }));
  if (from <= 0 || to > 0) return;
  play.warnings.push(say("PRIMROSE.Hull.Wrecks", { name: doc.name }));
  record(play, doc, say("PRIMROSE.Hull.Note.Wrecked", { name: doc.name }));
}

/** The loads of timber that would make her whole. */
export function loadsNeeded({ hull }: Ship): number {
  return Math.ceil(Math.max(0, hull.max - hull.value) / hull.mend);
}

/** Uses no more timber than the damage needs. */
export const repair = defineProcedure(v.object({ loads: v.optional(wholeNumber(1, 999), 1) }), {
  id: "seas.repair",
  start(play, input) {
    const { doc, ship } = requireShip(play, play.home);
    const { name, uuid } = doc;
    if (isWrecked(ship) && !ship.inPort) throw new Refusal("PRIMROSE.Hull.Refused.Wrecked", { name });
    if (!loadsNeeded(ship)) throw new Refusal("PRIMROSE.Hull.Refused.Sound", { name });
    const loads = -addStores(play, doc, "timber", -Math.min(input.loads, loadsNeeded(ship)));
    if (!loads) throw new Refusal("PRIMROSE.Hull.Refused.NoTimber", { name });
    const from = ship.hull.value;
    const to = from + play.draft.add({ uuid, path: "hull.value", by: loads * ship.hull.mend });
    record(play, doc, say("PRIMROSE.Hull.Note.Mended", { timber: storesInWords("timber", loads), from, to }));
    return say("PRIMROSE.Hull.Repair");
  },
});
