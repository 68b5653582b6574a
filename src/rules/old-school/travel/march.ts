import { isAway } from "../../common/presence.ts";
import { namesOf, say, type Text } from "../../common/text.ts";
import type { Doc, World } from "../../common/world.ts";
import { bodyOf, isDead } from "../fighter.ts";
import type { HouseRules } from "../house-rules.ts";
import { FEET_AN_INCH, INCHES_A_BLOCK, speedAt } from "../load/movement.ts";
import { loadOf, paceOf, type Pace } from "../load/pace.ts";
import { monsterOf } from "../monster.ts";
import type { Party } from "../party.ts";
import { distanceInWords, GOING, PARTS, type Journey, type Measure } from "./journey.ts";

/** Who is on the march, and how far the slowest lets them go. */

const MILES_AN_INCH = 2;

/** `outside`: a beast with a cart waits at the dungeon's door. */
export type Absence = "away" | "dead" | "outside";

export type March = {
  measure: Measure;
  /** A turn's or a day's distance, in 36ths. */
  parts: number;
  /** Those who set the pace. A rider's mount stands for her. */
  slowest: Doc[];
  /** There are others, who could go faster. */
  isHeldBack: boolean;
};

export function absenceOf(doc: Doc, { place }: Journey): Absence | undefined {
  if (isDead(doc)) return "dead";
  if (isAway(doc)) return "away";
  const monster = monsterOf(doc);
  return place === "dungeon" && monster?.burden && monster.cart ? "outside" : undefined;
}

export function travellers(world: World, { members, journey }: Party): Doc[] {
  return members.flatMap(({ uuid }) => world.read(uuid) ?? []).filter((doc) => !absenceOf(doc, journey));
}

/** Whoever rides a cart walks in a dungeon. A character of another game has no pace, and keeps up. */
export function paceHere(world: World, doc: Doc, { place }: Journey, rules: HouseRules): Pace | undefined {
  if (!bodyOf(doc)) return undefined;
  const pace = paceOf(world, doc, rules);
  if (place === "wilds" || !pace.hasCart || !pace.mount) return pace;
  const onFoot = loadOf(world, doc, rules)?.speed ?? speedAt(monsterOf(doc)?.movement ?? 0);
  return { ...onFoot, overland: 1, hasCart: false };
}

export function measureOf({ place }: Journey, { paceTable }: HouseRules): Measure {
  if (paceTable) return place === "dungeon" ? "rooms" : "hexes";
  return place === "dungeon" ? "feet" : "miles";
}

/** Careful and quick, and the doubling of beasts, belong to the pace table. Without it, the overloaded drag along at 3". */
export function partsCovered(pace: Pace, { place, gait, terrain }: Journey, { paceTable }: HouseRules): number {
  const inches = pace.state === "overloaded" ? INCHES_A_BLOCK : pace.inches;
  const underground = paceTable ? pace[gait] : inches * FEET_AN_INCH;
  const overland = (paceTable ? pace[gait] * pace.overland : inches * MILES_AN_INCH) * GOING[terrain].speed;
  return Math.round((place === "dungeon" ? underground : overland) * PARTS);
}

export function isQuick({ gait }: Journey, { paceTable }: HouseRules): boolean {
  return paceTable && gait === "quick";
}

/** Nothing, if nobody who has a pace is on the march. */
export function marchOf(world: World, party: Party, rules: HouseRules): March | undefined {
  const { journey } = party;
  const walkers = travellers(world, party).flatMap((doc) => {
    const pace = paceHere(world, doc, journey, rules);
    return pace && !pace.mount ? [{ doc, parts: partsCovered(pace, journey, rules) }] : [];
  });
  if (!walkers.length) return undefined;
  const parts = Math.min(...walkers.map((walker) => walker.parts));
  const slowest = walkers.filter((walker) => walker.parts === parts).map(({ doc }) => doc);
  return { measure: measureOf(journey, rules), parts, slowest, isHeldBack: slowest.length < walkers.length };
}

/** "2 rooms a turn". */
export function rateInWords({ parts, measure }: Pick<March, "parts" | "measure">, { place }: Journey): Text {
  return say(`PRIMROSE.Journey.Rate.${place}`, { distance: distanceInWords(parts, measure) });
}

export function setterInWords({ parts, slowest, isHeldBack }: March): Text {
  const names = namesOf(slowest);
  if (!parts) return say("PRIMROSE.Journey.Stuck", { names });
  return isHeldBack ? say("PRIMROSE.Journey.SetBy", { names }) : say("PRIMROSE.Journey.AllAlike");
}
