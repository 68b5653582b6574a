import { viewOf } from "../../common/hazards.ts";
import type { Held } from "../../common/items.ts";
import { livingOn } from "../../common/laws.ts";
import { sum } from "../../common/numbers.ts";
import type { Play } from "../../common/play.ts";
import { say } from "../../common/text.ts";
import type { Doc } from "../../common/world.ts";
import { gearOf, type Gear } from "../items.ts";
import { MONSTER } from "../monster.ts";
import { useUp } from "../supplies.ts";

function foodOf(doc: Doc): Held<Gear>[] {
  return gearOf(doc).filter(({ system }) => system.use === "ration" && system.quantity > 0);
}

export function rationsOf(doc: Doc): number {
  return sum(foodOf(doc).map(({ system }) => system.quantity));
}

/** Beasts graze, and monsters fend for themselves. */
export function eats({ type }: Doc): boolean {
  return type !== MONSTER;
}

function eatFrom(play: Play, eater: Doc, larder: Doc): void {
  // The cheapest goes first, which leaves the iron rations for last.
  const [food] = foodOf(larder).sort((a, b) => a.system.cost / a.system.lot - b.system.cost / b.system.lot);
  if (food) useUp(play, larder, food);
  const values = { name: eater.name, from: larder.name, left: rationsOf(larder) - 1 };
  play.note(say(eater.uuid === larder.uuid ? "PRIMROSE.Rations.Own" : "PRIMROSE.Rations.Shared", values), larder);
}

/**
 * Each eats one ration: her own, or else from the party's stores, then a beast's packs, then the companion who has most.
 * Returns those who went hungry.
 */
function eat(play: Play, party: Doc, present: Doc[]): Doc[] {
  const eaters = present.filter(eats);
  const now = (docs: Doc[]): Doc[] => docs.map(({ uuid }) => play.require(uuid));
  const lacking = now(eaters).filter((doc) => !rationsOf(doc));
  for (const doc of now(eaters).filter(rationsOf)) eatFrom(play, doc, doc);

  const hungry: Doc[] = [];
  for (const doc of lacking) {
    const stores = now([party, ...present.filter((other) => !eats(other))]);
    const larder = [...stores, ...now(eaters).sort((a, b) => rationsOf(b) - rationsOf(a))].find(rationsOf);
    if (larder) eatFrom(play, doc, larder);
    else hungry.push(doc);
  }
  for (const doc of hungry) play.note(say("PRIMROSE.Rations.Hungry", { name: doc.name }), doc);
  return hungry;
}

/** The day's meals, which are one unless a law of the world says otherwise. Returns who was fed at each. */
export function eatForTheDay(play: Play, party: Doc, present: Doc[]): Doc[][] {
  const { times, note } = livingOn(viewOf(play), play.draft.time);
  if (note) play.note(note);
  return Array.from({ length: times }, () => {
    const hungry = eat(play, party, present).map(({ uuid }) => uuid);
    return present.filter(({ uuid }) => !hungry.includes(uuid));
  });
}
