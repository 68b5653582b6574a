import { wholeNumber } from "../../common/input.ts";
import { requireAmong, type Held } from "../../common/items.ts";
import type { Play } from "../../common/play.ts";
import { Refusal, say, type Text } from "../../common/text.ts";
import { distinct, type Doc } from "../../common/world.ts";
import { houseRules, type HouseRules } from "../house-rules.ts";
import { carriedBy, type Carried } from "../items.ts";
import { FEET_AN_INCH, type Speed } from "./movement.ts";
import { loadOf, mountOf } from "./pace.ts";

/** What the steps that handle gear have in common. */

/** The most of one thing, or of one coin, that a step takes. */
export const MAX_QUANTITY = 1_000_000;
export const howMany = wholeNumber(1, MAX_QUANTITY);

/** Whoever has a purse has room for gear: a delver, a monster, a party or a vessel. */
export function canBear({ system }: Doc): boolean {
  return "countedCoin" in system;
}

export function requireBearer(play: Play, uuid: string): Doc {
  const doc = play.require(uuid);
  if (!canBear(doc)) throw new Refusal("PRIMROSE.Gear.Refused.NoBearer", { name: doc.name });
  return doc;
}

/** One of her Items, of which she must have at least `count`. */
export function requireCarried(doc: Doc, id: string, count = 0): Held<Carried> {
  const item = requireAmong(carriedBy(doc), id, doc);
  const { quantity } = item.system;
  if (count > quantity)
    throw new Refusal("PRIMROSE.Gear.Refused.TooFew", { name: doc.name, item: item.name, quantity });
  return item;
}

export function counted({ name }: { name: string }, count: number): Text {
  return count === 1 ? name : say("PRIMROSE.Gear.Counted", { item: name, count });
}

/** The house rule speaks in inches, and the B/X counts in feet. */
export function speedInWords(inches: number, { loadMode }: HouseRules): Text {
  return loadMode === "slots"
    ? say("PRIMROSE.Load.Inches", { inches })
    : say("PRIMROSE.Load.Feet", { feet: inches * FEET_AN_INCH });
}

/** Does something to these actors' gear, and then notes whose speed it changed, their mounts' included. */
export function notingSpeed(play: Play, docs: Doc[], change: () => void): void {
  const rules = houseRules(play.campaign);
  const watched = distinct(docs.flatMap((doc) => [doc, mountOf(play.draft, doc) ?? doc]));
  const speedOf = ({ uuid }: Doc): Speed | undefined => loadOf(play.draft, play.require(uuid), rules)?.speed;
  const before = watched.map(speedOf);
  change();
  for (const [index, doc] of watched.entries()) {
    const [was, now] = [before[index], speedOf(doc)];
    if (!now || (now.inches === was?.inches && now.state === was.state)) continue;
    play.note(say(`PRIMROSE.Load.Now.${now.state}`, { name: doc.name, speed: speedInWords(now.inches, rules) }), doc);
  }
}
