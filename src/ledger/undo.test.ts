import { describe, expect, it } from "vitest";
import type { Change } from "../rules/common/changes.ts";
import {
  ADA,
  asking,
  BEA,
  EVERY_CHANGE,
  fullTable,
  gear,
  GIVE_ROPE,
  gold,
  hp,
  IMP,
  MAKE_IMP,
  OGRE,
  pays,
  worldOf,
} from "./testing/heroes.ts";
import { act, type Script } from "./testing/scripts.ts";
import type { Write } from "./testing/server.ts";

const D6: Script = { rolls: [{ count: 1, sides: 6 }] };
const MAKE_MAP: Change = { op: "createItem", uuid: ADA.uuid, item: gear("map") };

describe("undo", () => {
  it.each<[string, Change[]]>([
    ["one of every change", EVERY_CHANGE],
    ["a new actor who is given an Item", [MAKE_IMP, { ...MAKE_MAP, uuid: IMP.uuid }]],
    ["a new Item that is handed on", [MAKE_MAP, { ...GIVE_ROPE, item: gear("map") }]],
    ["a change that was capped", [hp(ADA, -99), hp(BEA, 99)]],
  ])("restores the world after %s", async (_, changes) => {
    const { table, ann } = fullTable();
    const before = worldOf(table);
    const at = await ann.start(act, ADA, { changes });
    expect(worldOf(table)).not.toEqual(before);
    expect(await ann.undo(at)).toBe("done");
    expect(worldOf(table)).toEqual(before);
    expect(ann.card(at)).toMatchObject({ state: "undone", steps: [], places: [] });
  });

  it("keeps later steps, hand edits and time that has passed", async () => {
    const { table, gm, goldOf } = fullTable();
    const at = await gm.start(act, ADA, { changes: [gold(ADA, 3), { op: "setClock", from: 0, to: 60 }] });
    table.edit(ADA, { gold: 10 });
    table.byHand({ type: "setClock", time: 100 });
    await gm.start(act, ADA, pays(ADA, 5));
    await gm.undo(at);
    expect([goldOf(ADA), table.server.state.time]).toEqual([[12], 40]);
  });

  it("puts a removed entry back where it was", async () => {
    const { table, gm } = fullTable();
    const scars = [{ id: "a" }, { id: "b", text: "deep" }, { id: "c" }];
    table.edit(ADA, { scars });
    const changes: Change[] = [{ op: "removeEntry", uuid: ADA.uuid, path: "scars", entry: { id: "b" } }];
    await gm.undo(await gm.start(act, ADA, { changes }));
    expect(table.doc(ADA)?.system.scars).toEqual(scars);
  });

  it("skips a deleted target, and names her in the history", async () => {
    const { table, gm, goldOf } = fullTable();
    const at = await gm.start(act, ADA, { changes: [gold(ADA, 1), gold(OGRE, 1)] });
    table.byHand({ type: "deleteActor", uuid: OGRE.uuid });
    await gm.undo(at);
    expect(goldOf(ADA)).toEqual([0]);
    expect(gm.history(ADA)[0]?.notes).toEqual([{ key: "PRIMROSE.Note.Gone", values: { name: "Ogre" } }]);
  });
});

describe("an undo that no longer fits", () => {
  const edits = (uuid: string, system = {}): Write[] => [{ type: "update", uuid, update: { system, slots: {} } }];
  const reweighs = (uuid: string, id: string): Write[] => [
    { type: "deleteItem", uuid, id },
    { type: "createItem", uuid, item: { ...gear(id), system: { weight: 9 } } },
  ];
  const scar: Change = { op: "addEntry", uuid: ADA.uuid, path: "scars", entry: { id: "new", text: "burn" } };
  const sulk: Change = { op: "set", uuid: ADA.uuid, path: "mood", value: "grim" };

  it.each<[string, Change, Write[]]>([
    ["UndoOutOfRange(Ada, Field.gold)", gold(ADA, 3), edits(ADA.uuid, { gold: 2 })],
    ["UndoOutOfRange(Ada, Field.hp)", hp(ADA, -3), edits(ADA.uuid, { hp: 9 })],
    ["UndoEdited(Ada, Field.mood)", sulk, edits(ADA.uuid, { mood: "glad" })],
    ["UndoMissing(Ada, Field.scars)", scar, edits(ADA.uuid, { scars: [] })],
    ["UndoEdited(Ada, Field.scars)", scar, edits(ADA.uuid, { scars: [{ id: "new", text: "a long tale" }] })],
    ["UndoEdited(Ada, map)", MAKE_MAP, reweighs(ADA.uuid, "map")],
    ["UndoMissing(Bea, rope)", GIVE_ROPE, [{ type: "deleteItem", uuid: BEA.uuid, id: "rope" }]],
    ["UndoEdited(Imp, Field.sheet)", MAKE_IMP, edits(IMP.uuid, { gold: 1 })],
    ["UndoEdited(Imp, Field.sheet)", MAKE_IMP, reweighs(IMP.uuid, "fork")],
  ])("is refused whole, as %s", async (reason, change, since) => {
    const { table, gm } = fullTable();
    const at = await gm.start(act, ADA, { changes: [change, gold(OGRE, 1)] });
    for (const write of since) table.byHand(write);
    const before = worldOf(table);
    expect(await gm.undo(at)).toBe(`Refused.${reason}`);
    expect(worldOf(table)).toEqual(before);
  });
});

describe("undoing an answer", () => {
  it("reopens the choice, and applies once however often it is sent", async () => {
    const { table, ann, goldOf } = fullTable();
    table.edit(ADA, { gold: 10 });
    const at = await ann.start(act, ADA, asking(ADA, { one: pays(ADA, 1), two: pays(ADA, 2) }));
    await ann.choose(at, "one");
    const undo = ann.card(at).steps[0]!.undo!;
    await ann.send(undo);
    await ann.choose(at, "two");
    await ann.forge(undo);
    expect(goldOf(ADA)).toEqual([12]);
  });

  it("keeps its dice, even if she tries other options in between or sends dice of her own", async () => {
    const { table, ann, goldOf } = fullTable();
    const at = await ann.start(act, ADA, asking(ADA, { d6: D6, d8: { rolls: [{ count: 1, sides: 8 }] }, none: {} }));
    table.dice.push(2, 7);
    for (const option of ["d6", "d8", "none"]) {
      await ann.choose(at, option);
      await ann.undo(at);
    }
    await ann.forge(ann.order(at, "d6"), { throws: [{ sides: 6, faces: [6] }] });
    expect(goldOf(ADA)).toEqual([2]);
  });

  it("keeps the dice of a standing choice for one answer only", async () => {
    const { table, ann, goldOf } = fullTable();
    const at = await ann.start(act, ADA, asking(ADA, { d6: D6 }, { standing: true }));
    table.dice.push(1, 5);
    await ann.choose(at, "d6");
    await ann.undo(at);
    await ann.choose(at, "d6");
    expect(goldOf(ADA)).toEqual([1]);
    await ann.choose(at, "d6");
    expect(goldOf(ADA)).toEqual([6]);
  });

  it("takes along what rests on it, newest first, and leaves the rest", async () => {
    const { gm, goldOf } = fullTable();
    const earn = { ...pays(ADA, 5), ...asking(ADA, { spend: pays(ADA, -5) }) };
    const asks = [...asking(ADA, { earn }).asks!, ...asking(BEA, { aside: pays(BEA, 1) }).asks!];
    const at = await gm.start(act, ADA, { asks });
    for (const option of ["earn", "aside", "spend"]) await gm.choose(at, option);
    expect(await gm.undo(at, 1)).toBe("done");
    expect(goldOf(ADA, BEA)).toEqual([0, 1]);
    expect(gm.card(at).places.map(({ place }) => place.choice.options[0]?.id)).toEqual(["earn"]);
  });

  it("is refused once the whole action has been undone", async () => {
    const { gm, ann } = fullTable();
    const at = await ann.start(act, ADA, asking(ADA, { one: pays(ADA, 1) }));
    await ann.choose(at, "one");
    const undo = ann.card(at).steps[0]!.undo!;
    await gm.undo(at, 0);
    expect(await ann.send(undo)).toBe("Refused.AlreadyUndone");
  });
});

describe("a player may not undo", () => {
  it("a roll, which the GM may", async () => {
    const { table, gm, ann } = fullTable();
    table.dice.push(3);
    const at = await ann.start(act, ADA, D6);
    expect(await ann.undo(at)).toBe("Refused.UndoRoll");
    expect(await gm.undo(at)).toBe("done");
  });

  it("a choice that led to a roll, since she would then roll afresh", async () => {
    const { table, ann } = fullTable();
    const at = await ann.start(act, ADA, asking(ADA, { dare: asking(ADA, { d6: D6 }) }));
    table.dice.push(1);
    await ann.choose(at, "dare");
    await ann.choose(at, "d6");
    expect(await ann.undo(at, 1)).toBe("Refused.UndoRoll");
  });

  it("another's choice, or her own once another has built on it", async () => {
    const { ann, bo } = fullTable();
    const at = await ann.start(act, ADA, asking(BEA, { yes: pays(BEA, 1) }));
    await bo.choose(at, "yes");
    expect(await ann.undo(at)).toBe("Refused.UndoNotYours");
    expect(await ann.undo(at, 0)).toBe("Refused.UndoBuiltOn(bo)");
  });
});
