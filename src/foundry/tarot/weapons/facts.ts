import { listOf, say, type Text } from "../../../rules/common/text.ts";
import type { Gear } from "../../../rules/tarot/items.ts";
import { hasTrait } from "../../../rules/tarot/traits.ts";
import { fittingsOf } from "../../../rules/tarot/weapons/fittings.ts";
import { capacityOf, shotsIn } from "../../../rules/tarot/weapons/loading.ts";
import { reachOf } from "../../../rules/tarot/weapons/range.ts";

export function armsFacts(gear: Gear): Text[] {
  const [capacity, fitted] = [capacityOf(gear), fittingsOf(gear).map(({ name }) => name)];
  return [
    (hasTrait(gear, "missile") || hasTrait(gear, "bomb")) && say("PRIMROSE.Arms.Fact.Reach", { zones: reachOf(gear) }),
    capacity > 0 && say("PRIMROSE.Arms.Fact.Shots", { left: shotsIn(gear), capacity }),
    gear.wet && say("PRIMROSE.Arms.Fact.Wet"),
    fitted.length > 0 && say("PRIMROSE.Arms.Fact.Fitted", { items: listOf(fitted) }),
  ].filter((fact) => fact !== false);
}

/** The little that fits on its tile. */
export function armsBadge(gear: Gear): Text | false {
  const capacity = capacityOf(gear);
  return gear.wet ? say("PRIMROSE.Arms.Wet") : capacity > 0 && `${String(shotsIn(gear))}/${String(capacity)}`;
}
