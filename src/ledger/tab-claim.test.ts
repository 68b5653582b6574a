import { describe, expect, it } from "vitest";
import { STALL } from "./tab-claim.ts";
import { ADA, BEA, fullTable, heroTable, pays, SHIP } from "./testing/heroes.ts";
import { act } from "./testing/scripts.ts";

describe("the tab that writes", () => {
  it("is the last that its user opened", () => {
    const { join, gm } = fullTable();
    const newer = join("gm");
    expect([gm.tab.ledger.isWritingTab, newer.tab.ledger.isWritingTab]).toEqual([false, true]);
  });

  it("is replaced once work has lain still after it closed", async () => {
    const { table, join, ann, goldOf } = fullTable();
    join("gm").leave();
    await ann.start(act, ADA, pays(ADA, 1));
    await table.wait(STALL - 1);
    expect(goldOf(ADA)).toEqual([0]);
    await table.wait(1);
    expect(goldOf(ADA)).toEqual([1]);
  });

  it("is replaced even if the first try at the claim fails", async () => {
    const { table, join, gm, ann, goldOf } = fullTable();
    join("gm").leave();
    table.fate = (_, tab) => (tab === gm.tab ? "ignored" : "lands");
    await ann.start(act, ADA, pays(ADA, 1));
    await table.wait(STALL);
    table.fate = () => "lands";
    await table.wait(STALL);
    expect(goldOf(ADA)).toEqual([1]);
  });

  it("is replaced when it came and went while work was already waiting", async () => {
    const { table, join, goldOf } = heroTable();
    const [ann, bo] = [join("ann"), join("bo")];
    await ann.start(act, SHIP, pays(SHIP, 1));
    await table.wait(10 * STALL);
    join("ann").leave();
    await table.wait(10 * STALL);
    bo.leave();
    await table.wait(STALL);
    expect(goldOf(SHIP)).toEqual([1]);
  });

  it("does not change for ever over work that no tab can do", async () => {
    const { table, join } = heroTable();
    const ann = join("ann");
    join("ann");
    join("ann");
    await ann.start(act, ADA, pays(BEA, 1));
    await table.wait(10 * STALL);
    table.writes.length = 0;
    await table.wait(100 * STALL);
    expect(table.writes).toEqual([]);
  });
});
