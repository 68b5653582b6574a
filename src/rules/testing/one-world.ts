import { Table } from "../../ledger/testing/table.ts";
import { User } from "../../ledger/testing/user.ts";
import { UNITS } from "../common/clock.ts";
import { contentOf, DEFAULTS, filledIn, made } from "../common/testing/content.ts";
import { actorUuid, type ItemData } from "../common/world.ts";
import { INNS, TABLES as PUB_TABLES } from "../pubcrawl/testing/content.ts";
import { rulebook } from "../rulebook.ts";
import { ACTORS, ITEMS, TABLES as SEA_TABLES } from "../seas/testing/content.ts";
import { tableOf } from "../tarot/crawl/testing/crawlers.ts";
import { TABLES as DIVINATION } from "../tarot/divination/testing/spreads.ts";
import { shipMishaps } from "../tarot/plagues/testing/mishaps.ts";

const [BITCHES, OLD_SCHOOL, TAROT] = ["dungeon-bitches", "old-school", "tarot"].map((each) => contentOf(each).CONTENT);
const SEAS = Object.values(ITEMS);

/** How many Items of each type someone starts with. */
const HELD = {
  ...{ bitchClass: 1, move: 30, bitchSpell: 2 },
  ...{ delverClass: 1, delverWeapon: 2, delverArmour: 1, delverGear: 12, delverSpell: 2 },
  ...{ sea: 1, seaGood: 5 },
  ...{ wormGear: 10, wormSpell: 2, augment: 5, talent: 3 },
};

export const named = (name: string) => ({ uuid: actorUuid(name), name });

const entryFor = (name: string) => ({ id: actorUuid(name), ...named(name) });

/**
 * Every game in one world, with gear that the seed picks from the compendia. `ann` and `bo` each play a witch, a delver
 * and a seeker, such as `annDelver`, and share the Band and the Ship. `cy` owns nothing.
 */
export function oneWorld(seed: number) {
  const table = new Table({ rulebook, defaults: DEFAULTS, gms: ["gm"], players: ["ann", "bo", "cy"], seed });
  table.catalogue.push(...BITCHES, ...OLD_SCHOOL, ...SEAS, ...TAROT, ...INNS);
  Object.assign(table.packedItems, ITEMS);
  Object.assign(table.packedActors, ACTORS);
  Object.assign(table.rollTables, SEA_TABLES, PUB_TABLES, DIVINATION, { meatgrinder: tableOf("Sample") });
  shipMishaps(table);
  table.problemWith = ({ type, system }) => {
    try {
      filledIn(type, system);
    } catch (error) {
      return error.message;
    }
  };
  table.byHand({ type: "setClock", time: 6 * UNITS.hours });

  const some = (content: ItemData[]) =>
    Object.entries(HELD).flatMap(([type, count]) => {
      const left = content.filter((item) => item.type === type);
      return Array.from({ length: Math.min(count, left.length) }, () => left.splice(table.random(left.length), 1)[0]);
    });
  const add = (name: string, type: string, system: object, items: ItemData[] = [], owners: string[] = []) => {
    const held = items.map((item) => ({ ...item, _id: `${name}-${item._id}` }));
    table.addActor({ id: name, name, type, system: filledIn(type, system), items: held }, owners);
  };

  for (const [player, other] of [
    ["ann", "bo"],
    ["bo", "ann"],
  ]) {
    const bonds = [named("Guard"), named(`${other}Witch`)].map((on) => ({ ...on, count: 3 }));
    const moves = [...some(BITCHES), made("belonging", "Locket")];
    add(`${player}Witch`, "bitch", { bonds, experience: 5 }, moves, [player]);
    const delver = { hp: { value: 30, max: 30 }, coins: { gp: 90, sp: 90, cp: 90 }, level: 3, xp: 20_000 };
    add(`${player}Delver`, "delver", delver, some(OLD_SCHOOL), [player]);
    const seeker = { attributes: { swords: 4, pentacles: 3, cups: 2, wands: 1 }, gold: 50 };
    add(`${player}Seeker`, "adventurer", seeker, some(TAROT), [player]);
  }
  const delvers = ["annDelver", "boDelver"].map(entryFor);
  const stores = {
    meals: 100,
    timber: 10,
    ammunition: 10,
    hands: { count: 4 },
    distance: 5000,
    inPort: seed % 3 === 0,
  };
  add("Band", "party", { members: delvers, coins: { gp: 50 } }, [], ["ann", "bo"]);
  add("Ship", "ship", { crew: delvers, helm: delvers[0].uuid, ...stores }, some(SEAS), ["ann", "bo"]);
  add("Boat", "ship", { vessel: "boat" });
  add("Guard", "npc", {});
  add("Goblin", "monster", { hp: { value: 20, max: 20 }, attacks: [{ id: "bite", name: "Bite", damage: "1d6" }] });
  add("Ghoul", "denizen", { health: { value: 3, max: 3 }, defense: { value: 2, max: 2 } });
  add("Table", "table", { engines: { inRange: true } });

  const [gm, ann, bo, cy] = ["gm", "ann", "bo", "cy"].map((id) => new User(table, id));
  return { table, gm, ann, bo, cy };
}

export type OneWorld = ReturnType<typeof oneWorld>;
