import { Table } from "../../../ledger/testing/table.ts";
import { User, type Pointer } from "../../../ledger/testing/user.ts";
import { words } from "../../../ledger/testing/words.ts";
import { actorUuid, type ItemData, type Ref } from "../../common/world.ts";
import { rulebook } from "../../rulebook.ts";
import { DELVER } from "../delver.ts";
import { MONSTER } from "../monster.ts";
import { PARTY } from "../party.ts";
import { CONTENT, DEFAULTS, filledIn } from "./content.ts";

const named = (name: string): Ref => ({ uuid: actorUuid(name), name });

/** Ada is played by `ann` and Bea by `bo`. Both are in the band, which both players own. */
export const [ADA, BEA, GOBLIN, BAND] = [named("Ada"), named("Bea"), named("Goblin"), named("Band")];

/** Two delvers with no class, 10 in every ability and 10 hit points, and a goblin of 1 hit die, AC 6 and 5 hit points. */
export function expedition(seed?: number) {
  const table = new Table({ rulebook, defaults: DEFAULTS, gms: ["gm"], players: ["ann", "bo"], seed });
  table.catalogue.push(...CONTENT);
  const add = (name: string, type: string, system: object = {}, owners: string[] = []) => {
    table.addActor({ id: name, name, type, system: filledIn(type, system), items: [] }, owners);
    return named(name);
  };
  add("Ada", DELVER, { hp: { value: 10, max: 10 } }, ["ann"]);
  add("Bea", DELVER, { hp: { value: 10, max: 10 } }, ["bo"]);
  add("Goblin", MONSTER, { hp: { value: 5, max: 5 }, ac: 6 });
  add("Band", PARTY, { members: [ADA, BEA].map((who) => ({ id: who.uuid, ...who })) }, ["ann", "bo"]);
  const [gm, ann, bo] = [new User(table, "gm"), new User(table, "ann"), new User(table, "bo")];

  return {
    table,
    gm,
    ann,
    bo,
    add,
    sheet: (who: Ref) => table.doc(who)?.system,
    item: (who: Ref, id: string) => table.doc(who)?.items.find(({ _id }) => _id === id)?.system,
    hp: (who: Ref) => table.doc(who)?.system.hp.value,
    give(who: Ref, ...items: ItemData[]) {
      for (const item of items) table.byHand({ type: "createItem", uuid: who.uuid, item });
    },
    /** The faces that the next dice will show. */
    dice: (...faces: number[]) => table.dice.splice(0, Infinity, ...faces),
    setTime: (time: number) => table.byHand({ type: "setClock", time }),
    /** The labels of a card's outcomes, as the GM sees them. */
    outcomes: (at: Pointer) =>
      gm.card(at).parts.flatMap((part) => (part.type === "outcome" ? [words(part.label)] : [])),
    totals: (at: Pointer) => gm.card(at).parts.flatMap((part) => (part.type === "dice" ? [part.total] : [])),
  };
}
