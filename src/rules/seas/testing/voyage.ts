import { words } from "../../../ledger/testing/words.ts";
import { UNITS } from "../../common/clock.ts";
import type { Dice } from "../../common/dice.ts";
import { Play } from "../../common/play.ts";
import { actorUuid, type Ref } from "../../common/world.ts";
import { ADA, BEA, expedition } from "../../old-school/testing/expedition.ts";
import { rulebook } from "../../rulebook.ts";
import { enterSea } from "../entering.ts";
import { goodsAmong } from "../good.ts";
import { textOf } from "../log.ts";
import { SHIP } from "../ship.ts";
import { sail } from "../voyage.ts";
import { ACTORS, ITEMS, seaItem, TABLES } from "./content.ts";

export const PRIMROSE: Ref = { uuid: actorUuid("Primrose"), name: "Primrose" };
export const DAWN = 6 * UNITS.hours;

/**
 * The old-school `expedition` at dawn on day 1, aboard a ship that both players own. Ada has the helm.
 * It has 100 meals, 10 loads of timber, 10 batches of ammunition and no hands. `sea` is put there with no entry.
 */
export function voyage({ sea, ship = {}, seed }: { sea?: string; ship?: object; seed?: number } = {}) {
  const game = expedition(seed);
  const { table, gm } = game;
  table.catalogue.push(...Object.values(ITEMS));
  Object.assign(table.packedItems, ITEMS);
  Object.assign(table.packedActors, ACTORS);
  Object.assign(table.rollTables, TABLES);
  const crew = [ADA, BEA].map((who) => ({ id: who.uuid, ...who }));
  game.add("Primrose", SHIP, { crew, helm: ADA.uuid, meals: 100, timber: 10, ammunition: 10, ...ship }, ["ann", "bo"]);
  if (sea) game.give(PRIMROSE, seaItem(sea));
  game.setTime(DAWN);

  return {
    ...game,
    ship: () => game.sheet(PRIMROSE),
    time: () => table.server.state.time,
    sail: (watches = 1) => gm.start(sail, PRIMROSE, { watches }),
    enter: (slug: string) => gm.start(enterSea, PRIMROSE, { sea: slug }),
    /** Puts a stack in the hold, gathered now. Its id is its slug. */
    load: (slug: string, quantity = 1, changes: object = {}) =>
      game.give(PRIMROSE, seaItem(slug, { quantity, gathered: table.server.state.time, ...changes })),
    /** How many of each good are in the hold, by slug. */
    hold() {
      const counts: Record<string, number> = {};
      for (const { system } of goodsAmong(table.doc(PRIMROSE)!)) {
        counts[system.slug] = (counts[system.slug] ?? 0) + system.quantity;
      }
      return counts;
    },
    log: () => game.sheet(PRIMROSE).log.map((line) => words(textOf(line))),
    /** A step over the world as it stands, with no ledger: for simulations, which run a rule thousands of times. */
    rehearse(dice?: Dice, home = PRIMROSE) {
      const roll = async ({ count, sides }) => Array.from({ length: count }, () => table.nextFace(sides));
      const story = { facts: [], settledBy: () => undefined };
      const { store: world, campaign } = gm.tab;
      const setup = { step: "rehearsal", asker: gm.viewer, home, story, world, campaign, rulebook };
      return new Play({ ...setup, recall: () => undefined, dice: dice ?? { roll } });
    },
  };
}
