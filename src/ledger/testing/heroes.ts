import type { Change } from "../../rules/common/changes.ts";
import type { Chooser } from "../../rules/common/choice.ts";
import { gameNightOn } from "../../rules/common/game-night.ts";
import { actorUuid, type Ref } from "../../rules/common/world.ts";
import { scriptbook, type Question, type Script } from "./scripts.ts";
import { Table } from "./table.ts";
import { User } from "./user.ts";

/** The cast and props of the ledger's tests. */

const named = (name: string): Ref => ({ uuid: actorUuid(name), name });

/** Played by `ann`, by `bo`, by both of them, and by nobody. `IMP` does not exist until a step makes her. */
export const [ADA, BEA, SHIP, OGRE, IMP] = [named("Ada"), named("Bea"), named("Ship"), named("Ogre"), named("Imp")];

export const gear = (name: string) => ({ _id: name, name, type: "gear", system: {} });

export const gold = ({ uuid }: Ref, by: number): Change => ({ op: "add", uuid, path: "gold", by });
export const hp = ({ uuid }: Ref, by: number): Change => ({ op: "add", uuid, path: "hp", by });
export const weight = ({ uuid }: Ref, id: string, by: number): Change => ({
  op: "add",
  uuid,
  path: "weight",
  by,
  within: { id, name: id },
});
export const pays = (who: Ref, by: number): Script => ({ changes: [gold(who, by)] });

export function asking(chooser: Chooser, options: Record<string, Script>, more: Partial<Question> = {}): Script {
  return { asks: [{ choosers: [chooser], options, ...more }] };
}

export const MAKE_IMP: Change = {
  op: "createActor",
  uuid: IMP.uuid,
  actor: { id: IMP.name, name: IMP.name, type: "hero", system: {}, items: [gear("fork")] },
};

export const GIVE_ROPE = { op: "moveItem", uuid: ADA.uuid, to: BEA.uuid, item: gear("rope") } satisfies Change;

/** One of each change in the closed list. */
export const EVERY_CHANGE: Change[] = [
  gold(ADA, 1),
  gold(BEA, 2),
  { op: "add", uuid: BEA.uuid, path: "debts", on: ADA, by: 1 },
  { op: "set", uuid: ADA.uuid, path: "mood", value: "grim" },
  { op: "addEntry", uuid: OGRE.uuid, path: "scars", entry: { id: "new", text: "burn" } },
  { op: "removeEntry", uuid: ADA.uuid, path: "scars", entry: { id: "old" } },
  { op: "createItem", uuid: OGRE.uuid, item: gear("club") },
  { op: "deleteItem", uuid: ADA.uuid, item: gear("lamp") },
  weight(ADA, "rope", 2),
  GIVE_ROPE,
  MAKE_IMP,
  gold(IMP, 3),
  { op: "setClock", from: 0, to: 60 },
];

export function heroTable(seed?: number) {
  const hero = { hp: 5, gold: 0, mood: "calm", debts: [], scars: [{ id: "old", text: "bite" }] };
  const defaults = { hero, gear: { weight: 1 }, table: { gameNight: gameNightOn(undefined) } };
  const table = new Table({ rulebook: scriptbook, defaults, gms: ["gm", "gm2"], players: ["ann", "bo"], seed });
  const add = ({ name }: Ref, owners: string[], items: string[] = []) =>
    table.addActor({ id: name, name, type: "hero", system: {}, items: items.map(gear) }, owners);
  add(ADA, ["ann"], ["lamp", "rope"]);
  add(BEA, ["bo"]);
  add(SHIP, ["ann", "bo"]);
  add(OGRE, []);
  return {
    table,
    join: (user: string) => new User(table, user),
    goldOf: (...who: Ref[]) => who.map((each) => table.doc(each)?.system.gold),
    itemsOf: (who: Ref) => table.doc(who)?.items.map(({ name }) => name),
  };
}

/** The GM and both players, connected. */
export function fullTable() {
  const setup = heroTable();
  return { ...setup, gm: setup.join("gm"), ann: setup.join("ann"), bo: setup.join("bo") };
}

/** The clock and every actor, without the ledger's own records or the order of Items. */
export function worldOf({ server: { state } }: Table) {
  const docs = Object.values(state.actors).map(({ doc }) => {
    const items = doc.items.map((item) => ({ ...item, flags: undefined }));
    return [doc.uuid, { ...doc, items: items.toSorted((a, b) => a._id.localeCompare(b._id)) }] as const;
  });
  return { time: state.time, docs: Object.fromEntries(docs) };
}
