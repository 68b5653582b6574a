import { sum } from "../../common/numbers.ts";
import { isAway } from "../../common/presence.ts";
import { refTo, type Doc, type Ref, type World } from "../../common/world.ts";
import { delverOf } from "../delver.ts";
import { isDead } from "../fighter.ts";
import type { HouseRules } from "../house-rules.ts";
import { monsterOf } from "../monster.ts";
import { partyIn, partyOf, type Member } from "../party.ts";
import { blockOf, speedAt, speedWith, STUCK, type Speed } from "./movement.ts";
import { bagOf, RIDER_SLOTS, slotBurdens, type Burden } from "./slots.ts";
import { beastBands, delverBands, RIDER_WEIGHT, rounded, weightBurdens, type Band } from "./weights.ts";

/** What someone carries, and how fast it lets her go on her own feet. */
export type Load = { burdens: Burden[]; total: number; speed: Speed } & (
  { unit: "slots"; block: number } | { unit: "coins"; bands: Band[] }
);

export type Pace = Speed & {
  /** What the rates are multiplied by out of doors: 2 for a beast of burden with no cart, and for its rider. */
  overland: number;
  /** A cart stays out of dungeons. */
  hasCart: boolean;
  /** The beast whose pace this is, if she rides. */
  mount?: Ref;
};

function seatsIn(world: World, doc: Doc): Member[] {
  return partyIn(partyOf(world, doc.uuid))?.members ?? [];
}

/** The beast that she rides, so long as it lives and both are with the party. */
export function mountOf(world: World, rider: Doc): Doc | undefined {
  const seats = seatsIn(world, rider);
  const uuid = seats.find((seat) => seat.uuid === rider.uuid)?.mount;
  const mount = uuid && seats.some((seat) => seat.uuid === uuid) ? world.read(uuid) : undefined;
  if (!mount || !monsterOf(mount)?.burden || monsterOf(rider)?.burden) return undefined;
  return isDead(mount) || isAway(mount) || isAway(rider) ? undefined : mount;
}

export function ridersOf(world: World, beast: Doc): Doc[] {
  return seatsIn(world, beast)
    .flatMap(({ uuid, mount }) => (mount === beast.uuid ? (world.read(uuid) ?? []) : []))
    .filter((rider) => mountOf(world, rider));
}

function amountOf(burdens: Burden[]): number {
  return rounded(sum(burdens.map(({ amount }) => amount)));
}

/** What counts against her, riders aside. */
export function ownBurdens(doc: Doc, rules: HouseRules): Burden[] {
  return rules.loadMode === "slots" ? slotBurdens(doc) : weightBurdens(doc, rules);
}

function riderBurden(rider: Doc, rules: HouseRules): Burden {
  const herself = rules.loadMode === "slots" ? RIDER_SLOTS : RIDER_WEIGHT;
  return { kind: "rider", name: rider.name, img: rider.img, amount: herself + amountOf(ownBurdens(rider, rules)) };
}

/** Only delvers and beasts of burden are slowed by what they carry. */
export function loadOf(world: World, doc: Doc, rules: HouseRules): Load | undefined {
  const [delver, monster] = [delverOf(doc), monsterOf(doc)];
  if (!delver && !monster?.burden) return undefined;
  const riders = monster ? ridersOf(world, doc).map((rider) => riderBurden(rider, rules)) : [];
  const burdens = [...riders, ...ownBurdens(doc, rules)];
  const total = amountOf(burdens);

  if (rules.loadMode === "slots") {
    const carrier = delver
      ? { strength: delver.abilities.str, bag: !!bagOf(doc) }
      : { beast: true, cart: monster?.cart };
    const block = blockOf(carrier);
    return { unit: "slots", block, burdens, total, speed: speedWith(total, block) };
  }
  const bands = monster ? beastBands(monster) : delverBands(doc, rules);
  const band = bands.find(({ most }) => total <= most);
  return { unit: "coins", bands, burdens, total, speed: band ? speedAt(band.inches) : STUCK };
}

/** A rider goes at her mount's pace, and a monster that is no beast of burden at its own. */
export function paceOf(world: World, doc: Doc, rules: HouseRules): Pace {
  const mount = mountOf(world, doc);
  if (mount) return { ...paceOf(world, mount, rules), mount: refTo(mount) };
  const monster = monsterOf(doc);
  const [beast, cart] = [!!monster?.burden, !!monster?.burden && monster.cart];
  const speed = loadOf(world, doc, rules)?.speed ?? (monster?.movement ? speedAt(monster.movement) : STUCK);
  return { ...speed, overland: beast && !cart ? 2 : 1, hasCart: cart };
}
