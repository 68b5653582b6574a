import { describe, expect, it } from "vitest";
import { ADA, asking, BEA, fullTable, gear, gold, heroTable, MAKE_IMP, pays, SHIP, worldOf } from "./testing/heroes.ts";
import { act, type Script } from "./testing/scripts.ts";

const TRADE: Script = { changes: [gold(ADA, 1), gold(BEA, 1)] };

describe("with no GM", () => {
  it("a player starts, answers and undoes on her own actor", async () => {
    const { join, goldOf, itemsOf } = heroTable();
    const ann = join("ann");
    join("bo");
    const buy: Script = { changes: [gold(ADA, 1), { op: "createItem", uuid: ADA.uuid, item: gear("map") }] };
    const at = await ann.start(act, ADA, asking(ADA, { buy }));
    await ann.choose(at, "buy");
    expect([goldOf(ADA), itemsOf(ADA)]).toEqual([[1], ["lamp", "rope", "map"]]);
    await ann.undo(at);
    expect([goldOf(ADA), itemsOf(ADA)]).toEqual([[0], ["lamp", "rope"]]);
  });

  it.each<[string, Script]>([
    ["touches another's actor", TRADE],
    ["creates an actor", { changes: [gold(ADA, 1), MAKE_IMP] }],
    ["sets the clock", { changes: [gold(ADA, 1), { op: "setClock", from: 0, to: 60 }] }],
  ])("a step that %s waits whole, says for whom, and outlasts its asker", async (_, script) => {
    const { table, join, goldOf } = heroTable();
    const ann = join("ann");
    const before = worldOf(table);
    expect((await ann.start(act, ADA, script)).result).toBe("waiting");
    expect(ann.told).toEqual(["Waiting.ForGM"]);
    expect(worldOf(table)).toEqual(before);
    ann.leave();
    join("gm");
    await table.settle();
    expect([goldOf(ADA), table.paperwork()]).toEqual([[1], []]);
  });

  it("a step on a shared actor waits until the other owner has left", async () => {
    const { table, join, goldOf } = heroTable();
    const [ann, bo] = [join("ann"), join("bo")];
    expect((await ann.start(act, SHIP, pays(SHIP, 1))).result).toBe("waiting");
    bo.leave();
    await table.settle();
    expect(goldOf(SHIP)).toEqual([1]);
  });

  it("a waiting step holds up none of her others", async () => {
    const ann = heroTable().join("ann");
    await ann.start(act, ADA, TRADE);
    expect((await ann.start(act, ADA, pays(ADA, 1))).result).toBe("done");
  });

  it("a waiting step is checked again when it runs, and she is told when she is next there", async () => {
    const { table, join, goldOf } = heroTable();
    const ann = join("ann");
    table.edit(ADA, { gold: 5 });
    await ann.start(act, ADA, { ...TRADE, needsGold: 5 });
    ann.leave();
    table.edit(ADA, { gold: 4 });
    join("gm");
    await table.settle();
    const returned = join("ann");
    await table.settle();
    expect([goldOf(ADA, BEA), returned.told, table.paperwork()]).toEqual([[4, 0], ["TooPoor"], []]);
  });

  it("a waiting step keeps the dice that she rolled", async () => {
    const { table, join, goldOf } = heroTable();
    table.dice.push(4, 1);
    await join("ann").start(act, ADA, { ...pays(BEA, 1), rolls: [{ count: 1, sides: 6 }] });
    join("gm");
    await table.settle();
    expect([goldOf(ADA), table.dice]).toEqual([[4], [1]]);
  });

  it("a waiting answer shows on the card, and can be withdrawn", async () => {
    const { table, join, goldOf } = heroTable();
    const [ann, bo] = [join("ann"), join("bo")];
    const at = await ann.start(act, ADA, asking(BEA, { yes: TRADE }));
    await bo.choose(at, "yes");
    const { seat, key } = ann.card(at).places[0]!.sent!;
    expect(seat.id).toBe("bo");
    bo.tab.ledger.withdraw(seat.id, key);
    join("gm");
    await table.settle();
    expect(goldOf(ADA, BEA)).toEqual([0, 0]);
  });
});

describe("with a GM whose tab is silent", () => {
  it("the asker is told in the end that her step waits for the writer", async () => {
    const { table, gm, ann } = fullTable();
    table.fate = (_, tab) => (tab === gm.tab ? "ignored" : "lands");
    await ann.start(act, ADA, TRADE);
    await table.wait(10_000);
    expect(ann.told).toEqual(["Waiting.ForWriter"]);
  });
});
