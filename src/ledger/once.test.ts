import { describe, expect, it } from "vitest";
import { ADA, asking, BEA, fullTable, gold, IMP, MAKE_IMP, OGRE, pays, SHIP } from "./testing/heroes.ts";
import { act, quietly } from "./testing/scripts.ts";

const OFFER = asking(BEA, { yes: { changes: [gold(ADA, 1), gold(BEA, 1)] }, no: pays(OGRE, 1) });

describe("a choice applies once", () => {
  it("under a double click, which sends a single request", async () => {
    const { table, ann, bo, goldOf } = fullTable();
    const order = bo.order(await ann.start(act, ADA, OFFER), "yes");
    table.writes.length = 0;
    const outcomes = await table.outcomeOf(Promise.all([bo.tab.ledger.send(order), bo.tab.ledger.send(order)]));
    expect(outcomes).toEqual([{ status: "done" }, { status: "done" }]);
    expect(goldOf(ADA, BEA)).toEqual([1, 1]);
    expect(table.writes).toHaveLength(5);
  });

  it("when it is sent again later, even past the sender's own checks", async () => {
    const { table, ann, bo, goldOf } = fullTable();
    const order = bo.order(await ann.start(act, ADA, OFFER), "yes");
    await bo.send(order);
    expect(await bo.send(order)).toBe("done");
    await bo.forge(order);
    expect(goldOf(ADA, BEA)).toEqual([1, 1]);
    expect(bo.told).toEqual([]);
    expect(table.paperwork()).toEqual([]);
  });

  it("when two tabs and the GM answer at once, with different options", async () => {
    const { table, join, gm, ann, bo, goldOf } = fullTable();
    const at = await ann.start(act, ADA, OFFER);
    const otherTab = join("bo");
    void bo.tab.ledger.send(bo.order(at, "yes"));
    void otherTab.tab.ledger.send(otherTab.order(at, "yes"));
    void gm.tab.ledger.send(gm.order(at, "no"));
    await table.settle();
    expect(goldOf(ADA, BEA, OGRE)).toBeOneOf([
      [1, 1, 0],
      [0, 0, 1],
    ]);
    expect(gm.card(at).action.steps).toHaveLength(2);
    expect(table.paperwork()).toEqual([]);
  });

  it("with two GMs connected, of whom only the active one writes", async () => {
    const { table, join, goldOf } = fullTable();
    const second = join("gm2");
    const writers = new Set();
    table.fate = (write, tab) => {
      if (!write.type.startsWith("updateDesk")) writers.add(tab.seats.me);
      return "lands";
    };
    await second.start(act, SHIP, { changes: [gold(SHIP, 1), { op: "setClock", from: 0, to: 60 }] });
    expect([goldOf(SHIP), table.server.state.time]).toEqual([[1], 60]);
    expect([...writers]).toEqual(["gm"]);
  });

  it("when every acknowledgement is lost", async () => {
    const { table, ann, bo, goldOf } = fullTable();
    table.fate = () => "unacknowledged";
    expect(await bo.choose(await ann.start(act, ADA, OFFER), "yes")).toBe("done");
    await table.wait(60_000);
    expect(goldOf(ADA, BEA)).toEqual([1, 1]);
    expect(table.faults).toEqual([]);
  });

  it("when a click from before an undo arrives after it", async () => {
    const { ann, bo, goldOf } = fullTable();
    const at = await ann.start(act, ADA, OFFER);
    const stale = bo.order(at, "yes");
    await bo.send(stale);
    await bo.undo(at);
    await bo.forge(stale);
    expect(goldOf(ADA, BEA)).toEqual([0, 0]);
    expect(bo.options(at)).toEqual(["yes", "no"]);
  });

  it("when a start is sent again, and posts one card", async () => {
    const { table, ann, goldOf } = fullTable();
    const { home, action } = await ann.start(act, ADA, pays(ADA, 1));
    await ann.forge({ type: "start", home, action, procedure: act.id, input: pays(ADA, 1), mode: "public" });
    expect(goldOf(ADA)).toEqual([1]);
    expect(Object.keys(table.server.state.cards)).toEqual([action]);
  });
});

describe("the cost of a step", () => {
  it.each([[[ADA]], [[ADA, BEA]], [[ADA, BEA, SHIP, OGRE]]])(
    "is at most four writes over its documents",
    async (all) => {
      const { table, ann } = fullTable();
      const at = await ann.start(
        act,
        ADA,
        asking(ADA, { go: { changes: all.flatMap((who) => [gold(who, 1), gold(who, 2)]) } }),
      );
      table.writes.length = 0;
      await ann.choose(at, "go");
      expect(table.writes.filter(({ type }) => type === "update")).toHaveLength(all.length);
      expect(table.writes.length).toBeLessThanOrEqual(all.length + 4);
    },
  );

  it("posts the card before the home is written, and then clears both desks at once", async () => {
    const { table, ann } = fullTable();
    table.writes.length = 0;
    await ann.start(act, ADA, pays(BEA, 1));
    const made = table.writes.map((write) => ("uuid" in write ? write.uuid : write.type));
    expect(made).toEqual(["updateDesk", "updateDesk", BEA.uuid, "postCard", ADA.uuid, "updateDesks"]);
  });

  it("sets the clock once, and makes an actor in one write, however the rule came to them", async () => {
    const { table, gm, goldOf } = fullTable();
    const clock = [0, 60].map((from) => ({ op: "setClock", from, to: from + 60 }));
    table.writes.length = 0;
    await gm.start(quietly, ADA, { changes: [clock[0], MAKE_IMP, gold(IMP, 3), clock[1]] });
    expect(table.writes.slice(2, -1).map(({ type }) => type)).toEqual(["createActor", "setClock", "update"]);
    expect([table.server.state.time, goldOf(IMP), gm.history(IMP).length]).toEqual([120, [3], 1]);
  });

  it("includes no plan when one write will do", async () => {
    const { table, ann } = fullTable();
    table.writes.length = 0;
    await ann.start(quietly, ADA, pays(ADA, 1));
    expect(table.writes.map(({ type }) => type)).toEqual(["updateDesk", "update", "updateDesk"]);
  });
});
