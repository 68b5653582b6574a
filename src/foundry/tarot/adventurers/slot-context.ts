import type { Held } from "../../../rules/common/items.ts";
import { say, type Text } from "../../../rules/common/text.ts";
import type { Doc } from "../../../rules/common/world.ts";
import { adventurerOf } from "../../../rules/tarot/adventurer.ts";
import {
  GOLD_PER_SLOT,
  goldSlots,
  inSlotOrder,
  isWearable,
  placeName,
  sizeOf,
  slotsOf,
  type Place,
} from "../../../rules/tarot/adventurers/slots.ts";
import { isBuiltIn, looseGear } from "../../../rules/tarot/augments/body.ts";
import { gearOf, isDestroyed, isInUse, type Gear } from "../../../rules/tarot/items.ts";
import { fittingsOf } from "../../../rules/tarot/weapons/fittings.ts";
import { inWords } from "../../common/words.ts";
import { armsBadge, armsFacts } from "../weapons/facts.ts";

const PACK_COLUMNS = 7;

/** A longer stack is drawn as one tile, and a longer row of marks is cut short. */
const [MOST_TILES, MOST_MARKS] = [21, 6];

function marks(count: number, filled: number): boolean[] {
  return Array.from({ length: Math.min(count, MOST_MARKS) }, (_, index) => index < filled);
}

/** How many are in each of the slots that a stack fills. */
function lotsOf(quantity: number, bundle: number): number[] {
  const count = Math.ceil(quantity / bundle);
  if (!count || count > MOST_TILES) return [quantity];
  return Array.from({ length: count }, (_, index) => Math.min(bundle, quantity - index * bundle));
}

export function gearFacts(gear: Gear): Text[] {
  const { kind, lit, flickers, notches, durability } = gear;
  return [
    isWearable(gear) && isInUse(gear) && say("PRIMROSE.Slots.Fact.Worn"),
    lit && say("PRIMROSE.Slots.Fact.Lit"),
    kind === "light" && say("PRIMROSE.Slots.Fact.Flickers", flickers),
    ...armsFacts(gear),
    isDestroyed(gear) && say("PRIMROSE.Slots.Fact.Destroyed"),
    durability > 0 && say("PRIMROSE.Slots.Fact.Notches", { notches, durability }),
  ].filter((fact) => fact !== false);
}

function tilesOf({ _id: id, name, img, system }: Held<Gear>, columns: number): object[] {
  const { kind, bundle, flickers, notches, durability } = system;
  return lotsOf(system.quantity, bundle).map((quantity, index) => {
    // Of a stack, only one burns.
    const gear = {
      ...system,
      quantity,
      ...(index > 0 && { lit: false, flickers: { ...flickers, value: flickers.max } }),
    };
    return {
      id,
      index,
      name,
      img,
      count: (bundle > 1 || quantity !== 1) && `×${String(quantity)}`,
      badge: armsBadge(gear),
      fittings: fittingsOf(gear),
      span: Math.min(Math.max(sizeOf(gear), 1), columns),
      isLit: gear.lit,
      isDestroyed: isDestroyed(gear),
      notches: marks(durability, notches),
      flickers: kind === "light" && marks(flickers.max, gear.flickers.value),
      facts: gearFacts(gear).map(inWords).join(" "),
    };
  });
}

function placeContext(doc: Doc, place: Place): object {
  const { used, max } = slotsOf(doc)[place];
  const isCounted = Number.isFinite(max);
  const columns = Math.max(1, Math.min(max, PACK_COLUMNS));
  const gear = looseGear(doc).filter(({ system }) => system.at === place && (!isCounted || sizeOf(system) > 0));
  return {
    place,
    columns,
    name: placeName(place),
    tally: isCounted && say("PRIMROSE.Slots.Tally", { used, max }),
    hint: say(`PRIMROSE.Slots.Hint.${place}`),
    excess: used > max && say("PRIMROSE.Slots.Excess", { count: used - max }),
    tiles: inSlotOrder(gear).flatMap((item) => tilesOf(item, columns)),
    purses: place === "pack" && goldSlots(doc) ? lotsOf(adventurerOf(doc)?.gold ?? 0, GOLD_PER_SLOT) : [],
    empties: Array.from({ length: isCounted ? Math.max(0, max - used) : 1 }, (_, index) => index),
  };
}

export function slotContext(doc: Doc): object {
  const weightless = adventurerOf(doc)
    ? gearOf(doc).filter((item) => !sizeOf(item.system) || isBuiltIn(doc, item))
    : [];
  return {
    places: (["hand", "belt", "pack"] as const).map((place) => placeContext(doc, place)),
    weightless: weightless.flatMap((item) => tilesOf(item, 1)),
  };
}
