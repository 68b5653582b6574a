import { describe, expect, it } from "vitest";
import type { Change } from "../rules/common/changes.ts";
import type { Ref } from "../rules/common/world.ts";
import type { Shelf } from "./host.ts";
import { reply } from "./places.ts";
import type { Step } from "./records.ts";
import {
  ADA,
  asking,
  BEA,
  fullTable,
  gear,
  GIVE_ROPE,
  gold,
  heroTable,
  IMP,
  MAKE_IMP,
  pays,
  worldOf,
} from "./testing/heroes.ts";
import { act } from "./testing/scripts.ts";
import type { Table } from "./testing/table.ts";

const KEY = "forgedStep000001";

function forgedPlan(home: Ref, changes: unknown[], action = "forgedAction0001") {
  const lists = { needs: [], undoes: [], throws: [], facts: [], asks: [], notes: [], touches: [] };
  const step = { id: KEY, type: "start", by: { id: "gm", name: "gm" }, changes, ...lists };
  return JSON.stringify({
    action: { id: action, procedure: act.id, home, title: "Forged" },
    step,
    card: { rolls: [] },
  });
}

function plant(table: Table, shelf: Shelf, slot: string) {
  table.byHand({ type: "update", uuid: ADA.uuid, update: { system: {}, slots: { [shelf]: { s7: slot } } } });
}

const filed = (record: unknown) => JSON.stringify({ uuid: ADA.uuid, order: 1, record });

describe("a forged plan on a player's desk", () => {
  it.each([
    ["writes to another's actor", ADA, [gold(ADA, 9), gold(BEA, 9)]],
    ["has another's actor as its home", BEA, [gold(ADA, 9)]],
    ["moves an Item to another's actor", ADA, [GIVE_ROPE]],
    ["creates an actor", ADA, [MAKE_IMP]],
    ["deletes her own actor", ADA, [{ op: "deleteActor", uuid: ADA.uuid }]],
    ["sets the clock", ADA, [{ op: "setClock", from: 0, to: 9 }]],
  ])("is thrown away unwritten if it %s", async (_, home, changes) => {
    const { table, ann } = fullTable();
    const before = worldOf(table);
    await ann.writeDesk("plans", KEY, forgedPlan(home, changes));
    expect(worldOf(table)).toEqual(before);
    expect([table.paperwork(), table.server.state.cards]).toEqual([[], {}]);
  });

  it("cannot post a card in the GM's name", async () => {
    const { table, ann } = fullTable();
    await ann.writeDesk("plans", KEY, forgedPlan(ADA, []));
    expect(Object.values(table.server.state.cards).map(({ author }) => author)).toEqual(["ann"]);
  });

  it("does not hold up another's action by borrowing its id and failing for ever", async () => {
    const { ann, bo } = fullTable();
    const at = await bo.start(act, BEA, asking(BEA, { go: pays(BEA, 1) }));
    await ann.writeDesk("plans", KEY, forgedPlan(ADA, [{ op: "addEntry", uuid: ADA.uuid, path: "gold" }], at.action));
    expect(await bo.choose(at, "go")).toBe("done");
  });

  it("does not hold up another's action while no GM is there to throw it away", async () => {
    const { join } = heroTable();
    const [ann, bo] = [join("ann"), join("bo")];
    const at = await bo.start(act, BEA, asking(BEA, { go: pays(BEA, 1) }));
    await ann.writeDesk("plans", KEY, forgedPlan(BEA, [], at.action));
    expect(await bo.choose(at, "go")).toBe("done");
  });

  it.each(["{", "[]", forgedPlan(ADA, [{}]), forgedPlan(ADA, [null])])(
    "is ignored if unreadable (%#)",
    async (plan) => {
      const { table, ann, bo } = fullTable();
      await ann.writeDesk("plans", KEY, plan);
      expect((await bo.start(act, BEA, pays(ADA, 1))).result).toBe("done");
      expect(table.faults).toEqual([]);
    },
  );
});

describe("a malformed record on a player's own actor", () => {
  const edit = JSON.stringify({ id: "x", by: { id: "ann", name: "ann" }, notes: [] });
  const JUNK = [
    "{",
    "null",
    filed({}),
    filed({ id: "x", steps: [null], undoes: 1, notes: 1, changes: 1 }),
    `{"uuid":"${ADA.uuid}","order":1e999,"record":${edit}}`,
  ];

  describe.each(["steps", "actions", "edits"] as const)("among her %s", (shelf) => {
    it.each(JUNK)("stops neither another's step on her, nor her history (%#)", async (junk) => {
      const { table, gm, bo, goldOf } = fullTable();
      plant(table, shelf, junk);
      expect((await bo.start(act, BEA, pays(ADA, 1))).result).toBe("done");
      await table.wait(60_000);
      expect([goldOf(ADA), table.faults]).toEqual([[1], []]);
      expect(gm.history(ADA)).toHaveLength(1);
    });
  });

  it("does not spoil an invitation for the others, when it poses as her reply", async () => {
    const { table, gm, bo } = fullTable();
    const at = await gm.start(act, BEA, { asks: [{ choosers: [ADA, BEA], wants: "each", invite: pays(BEA, 1) }] });
    const { action, places } = gm.card(at);
    plant(table, "actions", filed({ id: reply(gm.tab.ledger.context, action, places[0]!.place).id }));
    expect((await bo.accept(at, BEA, act, {})).result).toBe("done");
  });

  it("gets her own answer refused, and not left on her desk", async () => {
    const { table, ann } = fullTable();
    plant(table, "actions", filed({ id: "brokenAction0001", steps: 5 }));
    await ann.forge({ type: "undo", home: ADA.uuid, action: "brokenAction0001", step: KEY });
    expect([ann.told, table.paperwork()]).toEqual([["Refused.NoSuchAction"], []]);
  });
});

describe("a record that a player has rewritten on her own actor", () => {
  async function rewritten(changes: Change[], rewrite: (step: Step) => Partial<Step>) {
    const setup = fullTable();
    const at = await setup.ann.start(act, ADA, { changes });
    const { action } = setup.ann.card(at);
    const record = { ...action, steps: action.steps.map((step) => ({ ...step, ...rewrite(step) })) };
    setup.table.byHand({
      type: "update",
      uuid: ADA.uuid,
      update: { system: {}, slots: { actions: { s0: filed(record) } } },
    });
    return { ...setup, at };
  }

  it.each([
    ["more than she gave", [gold(BEA, 1)], () => ({ changes: [gold(BEA, 5)] })],
    ["what she gave, twice", [gold(BEA, 1)], () => ({ changes: [gold(BEA, 1), gold(BEA, 1)] })],
    ["from someone whom it never touched", [gold(ADA, 1)], () => ({ changes: [gold(BEA, 5)] })],
    ["another Item than she gave", [GIVE_ROPE], () => ({ changes: [{ ...GIVE_ROPE, item: gear("ring") }] })],
  ])("cannot be undone so as to take %s", async (_, changes, rewrite) => {
    const { table, ann, at } = await rewritten(changes, rewrite);
    table.edit(BEA, { gold: 9 });
    table.byHand({ type: "createItem", uuid: BEA.uuid, item: gear("ring") });
    const before = worldOf(table);
    expect(await ann.undo(at)).toBe("Refused.UndoUnvouched(Bea)");
    expect(worldOf(table)).toEqual(before);
  });

  it("can still be undone if the other's history bears it out", async () => {
    const { ann, at, itemsOf } = await rewritten([GIVE_ROPE, gold(BEA, 1), MAKE_IMP], () => ({}));
    expect([await ann.undo(at), itemsOf(BEA), itemsOf(IMP)]).toEqual(["done", [], undefined]);
  });
});
