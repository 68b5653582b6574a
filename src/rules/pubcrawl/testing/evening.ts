import type { Pointer, User } from "../../../ledger/testing/user.ts";
import { words } from "../../../ledger/testing/words.ts";
import type { Ref } from "../../common/world.ts";
import { rulebook } from "../../rulebook.ts";
import { ADA, BEA, guild, THE_TABLE } from "../../tarot/testing/guild.ts";
import { orderDrink } from "../drinks.ts";
import { startNight } from "../hours.ts";
import { layOutInns } from "../map.ts";
import { crewmateIn, nightIn } from "../night.ts";
import { pubsIn } from "../pub.ts";
import { hasMark, setSobriety, sobrietyOf, type Sobriety } from "../sobriety.ts";
import { playTurn } from "../turn.ts";
import { INNS, TABLES } from "./content.ts";

/** The tarot's `guild` with the six inns laid out, and 20 gold each. */
export async function town(seed?: number) {
  const game = guild(seed);
  const { table, gm, world, stack } = game;
  table.catalogue.push(...INNS);
  Object.assign(table.rollTables, TABLES);
  for (const who of [ADA, BEA]) table.edit(who, { gold: 20 });
  await gm.start(layOutInns, THE_TABLE, {});
  const pub = (slug: string) => pubsIn(world).find(({ system }) => system.slug === slug)!._id;

  return {
    ...game,
    pub,
    night: () => nightIn(world),
    mate: (who: Ref) => crewmateIn(world, who.uuid),
    state: (who: Ref) => sobrietyOf({ rulebook }, table.doc(who)),
    isHungover: (who: Ref) => hasMark({ rulebook }, table.doc(who), "hungover"),
    make: (who: Ref, state: Sobriety) => gm.start(setSobriety, who, { state }),
    order: (who: Ref, drink = "low-beam") => gm.start(orderDrink, who, { drink }),
    /** Every card goes back first, so that any can be drawn. */
    deal(...cards: (string | number)[]) {
      table.edit(THE_TABLE, { cards: [] });
      stack(...cards);
    },
    turn(...cards: (string | number)[]) {
      this.deal(...cards);
      return gm.start(playTurn, THE_TABLE, {});
    },
    /** All the words on a card, but for its notes. */
    shown: (at: Pointer, user: User = gm) =>
      user.card(at).parts.flatMap((part) => [part.label, part.text].filter(Boolean).map(words)),
  };
}

/** A night at the Bearded Wench, at 18:00. Low Beam is tall, Quench short, and Bisque Chaser a shot. */
export async function evening(crew = [ADA, BEA]) {
  const game = await town();
  game.stack("XXI");
  const opening = await game.gm.start(startNight, THE_TABLE, {
    crew: crew.map(({ uuid }) => uuid),
    pub: game.pub("bearded-wench"),
  });
  return { ...game, opening, turn: game.turn.bind(game) };
}
