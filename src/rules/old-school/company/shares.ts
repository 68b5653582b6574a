import type { Held } from "../../common/items.ts";
import { sum } from "../../common/numbers.ts";
import { isAway } from "../../common/presence.ts";
import type { Doc, World } from "../../common/world.ts";
import { classOf, xpPercent } from "../class.ts";
import { delverOf } from "../delver.ts";
import { isDead } from "../fighter.ts";
import type { HouseRules } from "../house-rules.ts";
import { gearOf, isFreshTreasure, type Gear } from "../items.ts";
import { COINS, countedCoinOf, inCopper, purseOf, worthOf, type Coin, type Purse } from "../money.ts";
import { membersOf, partyIn } from "../party.ts";
import { shareOf } from "./retainer.ts";

/** What an award would come to. The preview and the step both read it from here. */

export type Portion = {
  doc: Doc;
  /** In percent of a delver's. */
  share: number;
  /** Her part of the XP, before her prime requisites. */
  base: number;
  percent: number;
  xp: number;
  coins: Purse;
};

export type Division = {
  xp: { monsters: number; coins: number; treasure: number; total: number };
  /** The treasure that gives its XP now. */
  treasure: Held<Gear>[];
  portions: Portion[];
  leftOut: { doc: Doc; reason: "Dead" | "Away" | "NoShare" }[];
  /** The coins that do not divide, which stay in the hoard. */
  remainder: Purse;
};

function purseFrom(count: (coin: Coin) => number): Purse {
  return Object.fromEntries(COINS.map((coin) => [coin, count(coin)])) as Purse;
}

function xpIn(party: Doc, treasure: Held<Gear>[], rules: HouseRules): Division["xp"] {
  const inXp = (copper: number): number => Math.floor(copper / inCopper(1, rules));
  const worth = treasure.map(({ system }) => inCopper((system.cost * system.quantity) / system.lot, rules));
  const parts = {
    monsters: sum(partyIn(party)?.bank.map(({ xp }) => xp) ?? []),
    coins: inXp(worthOf(purseOf(party)) - countedCoinOf(party)),
    treasure: inXp(sum(worth)),
  };
  return { ...parts, total: sum(Object.values(parts)) };
}

function whyLeftOut(world: World, doc: Doc): Division["leftOut"][number]["reason"] | undefined {
  if (isDead(doc)) return "Dead";
  if (isAway(doc)) return "Away";
  return shareOf(world, doc) ? undefined : "NoShare";
}

/** Each kind of coin is divided by itself, since nobody in a dungeon makes change. */
export function divide(world: World, party: Doc, rules: HouseRules): Division {
  const treasure = gearOf(party).filter((item) => isFreshTreasure(item) && item.system.quantity > 0);
  const [xp, hoard] = [xpIn(party, treasure, rules), purseOf(party)];
  const delvers = membersOf(world, party).flatMap((doc) => {
    const delver = delverOf(doc);
    return delver ? [{ doc, delver, share: shareOf(world, doc), reason: whyLeftOut(world, doc) }] : [];
  });
  const takers = delvers.filter(({ reason }) => !reason);
  const whole = sum(takers.map(({ share }) => share));
  const portions = takers.map(({ doc, delver, share }): Portion => {
    const [base, percent] = [Math.floor((xp.total * share) / whole), xpPercent(classOf(doc), delver.abilities)];
    const coins = purseFrom((coin) => Math.floor((hoard[coin] * share) / whole));
    return { doc, share, base, percent, xp: Math.floor((base * (100 + percent)) / 100), coins };
  });
  return {
    xp,
    treasure,
    portions,
    leftOut: delvers.flatMap(({ doc, reason }) => (reason ? [{ doc, reason }] : [])),
    remainder: purseFrom((coin) => hoard[coin] - sum(portions.map(({ coins }) => coins[coin]))),
  };
}

export function givesAnything({ portions }: Division): boolean {
  return portions.some(({ xp, coins }) => xp > 0 || worthOf(coins) > 0);
}
