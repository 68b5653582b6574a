import { describe, expect, it } from "vitest";
import { STALL } from "./tab-claim.ts";
import { ADA, BEA, fullTable, heroTable, pays, SHIP } from "./testing/heroes.ts";
import { act } from "./testing/scripts.ts";

const HOUR = 3_600_000;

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
    await table.wait(2 * STALL);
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

  it("is replaced when it closes just after taking over stuck work", async () => {
    const { table, join, gm, ann, goldOf } = fullTable();
    join("gm");
    table.fate = (write) => (write.type === "update" ? "ignored" : "lands");
    await ann.start(act, ADA, pays(BEA, 1));
    await table.wait(STALL);
    expect(gm.tab.ledger.isWritingTab).toBe(true);
    gm.leave();
    table.fate = () => "lands";
    await table.wait(10 * STALL);
    expect(goldOf(BEA)).toEqual([1]);
  });

  it("changes ever more rarely over work that no tab can do", async () => {
    const { table, join } = heroTable();
    const ann = join("ann");
    join("ann");
    await ann.start(act, ADA, pays(BEA, 1));
    await table.wait(HOUR);
    table.writes.length = 0;
    await table.wait(HOUR);
    expect(table.writes.length).toBeLessThanOrEqual(2);
  });
});
