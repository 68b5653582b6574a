import { setOnItem, type Held } from "../../common/items.ts";
import type { Play } from "../../common/play.ts";
import { say } from "../../common/text.ts";
import type { World } from "../../common/world.ts";
import { obstacleTo } from "../adventurers/slots.ts";
import { looseGear } from "../augments/body.ts";
import { isInUse, isUsable, type Gear } from "../items.ts";
import { droppedBy, gearById, heldBy } from "./arms.ts";
import type { Move, Way } from "./move.ts";
import { updateFighter, type Figure } from "./state.ts";
import { rulesOf } from "./weapon-traits.ts";

export function wayWith({ _id, name }: Pick<Held<Gear>, "_id" | "name">): Way {
  return { id: _id, label: name };
}

function wayToHand({ doc }: Figure, item: Held<Gear>): Way {
  const values = { name: doc.name, item: item.name };
  return {
    ...wayWith(item),
    obstacle: obstacleTo(doc, item.system, "hand") && say("PRIMROSE.Challenge.Refused.HandsFull", values),
  };
}

export function stowedAt(place: Gear["at"]): (by: Figure) => Way[] {
  return (by) =>
    looseGear(by.doc)
      .filter(
        ({ _id, system }) => system.at === place && isUsable(system) && !isInUse(system) && !by.dropped.includes(_id),
      )
      .map((item) => wayToHand(by, item));
}

export function onTheGround(by: Figure): Way[] {
  return droppedBy(by).map((item) => wayToHand(by, item));
}

export function takeInHand(play: Play, { by, way }: Move): void {
  const item = gearById(by.doc, way);
  if (item) setOnItem(play, by.doc, item, "at", "hand");
  if (by.dropped.includes(way))
    updateFighter(play, by.id, ({ dropped }) => ({ dropped: dropped.filter((id) => id !== way) }));
}

export function unloadedWays({ doc, unloaded }: Figure, world: World): Way[] {
  return heldBy(doc).flatMap((item) =>
    unloaded.includes(item._id)
      ? [wayWith(item)]
      : rulesOf(item)
          .flatMap((rule) => rule.reloadWay?.(doc, item, world) ?? [])
          .slice(0, 1),
  );
}

export function reload(play: Play, { by, way }: Move): void {
  const item = by.unloaded.includes(way) ? undefined : gearById(by.doc, way);
  if (item)
    rulesOf(item)
      .find((rule) => !!rule.reload)
      ?.reload?.(play, by.doc, item);
  updateFighter(play, by.id, ({ unloaded }) => ({ unloaded: unloaded.filter((id) => id !== way) }));
}
