import { Table } from "../../../ledger/testing/table.ts";
import { User, type Pointer } from "../../../ledger/testing/user.ts";
import { words } from "../../../ledger/testing/words.ts";
import { contentOf, DEFAULTS, filledIn } from "../../common/testing/content.ts";
import { actorUuid, TABLE, type ItemData, type Ref } from "../../common/world.ts";
import { rulebook } from "../../rulebook.ts";
import { ADVENTURER, DENIZEN } from "../adventurer.ts";
import { requireCard } from "../card-names.ts";
import { deckOf } from "../cards.ts";
import { cardsOut, leftIn } from "../decks.ts";
import { shipMishaps } from "../plagues/testing/mishaps.ts";

export const { CONTENT, shipped } = contentOf("tarot");

const named = (name: string): Ref => ({ uuid: actorUuid(name), name });

/** Ada is played by `ann`, and Bea by `bo`. */
export const [ADA, BEA, GHOUL, THE_TABLE] = [named("Ada"), named("Bea"), named("Ghoul"), named("Table")];

/** Ada has Swords 4 down to Wands 1, and Bea the reverse. The ghoul has Health 3 and Defense 2. */
export function guild(seed?: number) {
  const table = new Table({ rulebook, defaults: DEFAULTS, gms: ["gm"], players: ["ann", "bo"], seed });
  table.catalogue.push(...CONTENT);
  shipMishaps(table);
  const add = (name: string, type: string, system: object = {}, owners: string[] = []) => {
    table.addActor({ id: name, name, type, system: filledIn(type, system), items: [] }, owners);
    return named(name);
  };
  add("Ada", ADVENTURER, { attributes: { swords: 4, pentacles: 3, cups: 2, wands: 1 }, motifs: ["Silent Friar"] }, [
    "ann",
  ]);
  add("Bea", ADVENTURER, { attributes: { swords: 1, pentacles: 2, cups: 3, wands: 4 } }, ["bo"]);
  add("Ghoul", DENIZEN, { health: { value: 3, max: 3 }, defense: { value: 2, max: 2 } });
  add("Table", TABLE);
  const [gm, ann, bo] = [new User(table, "gm"), new User(table, "ann"), new User(table, "bo")];
  const { world } = gm.tab.ledger.context;

  return {
    table,
    world,
    gm,
    ann,
    bo,
    add,
    sheet: (who: Ref) => table.doc(who)?.system,
    item: (who: Ref, id: string) => table.doc(who)?.items.find(({ _id }) => _id === id)?.system,
    give(who: Ref, ...items: ItemData[]) {
      for (const item of items) table.byHand({ type: "createItem", uuid: who.uuid, item });
    },
    /** The next draws, by name, as long as nothing is reshuffled between them. A number is the face of an ordinary die. */
    stack(...cards: (string | number)[]) {
      const taken: string[] = [];
      const faces = cards.map((name) => {
        if (typeof name === "number") return name;
        const { id, reversed } = requireCard(name);
        const left = leftIn(world, deckOf(id)).filter((other) => !taken.includes(other));
        if (!left.includes(id)) throw new Error(`${name} is not in its deck.`);
        taken.push(id);
        return left.indexOf(id) + 1 + (reversed ? left.length : 0);
      });
      table.dice.splice(0, Infinity, ...faces);
    },
    /** The ids of the cards that are out of their decks. */
    out: (place = "discard") => cardsOut(world).flatMap((card) => (card.place === place ? [card.id] : [])),
    outcomes: (at: Pointer) =>
      gm.card(at).parts.flatMap((part) => (part.type === "outcome" ? [words(part.label)] : [])),
  };
}
