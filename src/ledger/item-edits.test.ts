import { describe, expect, it } from "vitest";
import type { Change } from "../rules/common/changes.ts";
import type { Ref } from "../rules/common/world.ts";
import { ADA, BEA, fullTable, gear, GIVE_ROPE, weight, worldOf } from "./testing/heroes.ts";
import { act } from "./testing/scripts.ts";

function tableWithWeights() {
  const setup = fullTable();
  const weights = (who: Ref) =>
    Object.fromEntries(setup.table.doc(who)!.items.map(({ name, system }) => [name, system.weight]));
  const reweigh = (id: string, weight: number) =>
    setup.table.byHand({ type: "updateItems", uuid: ADA.uuid, updates: [{ id, system: { weight }, receipt: "" }] });
  return { ...setup, weights, reweigh };
}

const MAKE_CLUB: Change = { op: "createItem", uuid: ADA.uuid, item: { ...gear("club"), system: { weight: 4 } } };
const DROP_ROPE: Change = { op: "deleteItem", uuid: ADA.uuid, item: gear("rope") };

describe("a change to an Item's field", () => {
  it.each([
    ["twice", [weight(ADA, "rope", 2), weight(ADA, "rope", 3)], { lamp: 1, rope: 6 }, {}],
    ["past its floor", [weight(ADA, "rope", -5)], { lamp: 1, rope: 0 }, {}],
    ["after it is made", [MAKE_CLUB, weight(ADA, "club", 2)], { lamp: 1, rope: 1, club: 6 }, {}],
    ["before it is deleted", [weight(ADA, "rope", 2), DROP_ROPE], { lamp: 1 }, {}],
    ["before it is moved", [weight(ADA, "rope", 2), GIVE_ROPE], { lamp: 1 }, { rope: 3 }],
    ["after it is moved", [GIVE_ROPE, weight(BEA, "rope", 2)], { lamp: 1 }, { rope: 3 }],
  ])("applies %s in one step, and is undone", async (_, changes, hers, beas) => {
    const { table, ann, weights } = tableWithWeights();
    const before = worldOf(table);
    const at = await ann.start(act, ADA, { changes });
    expect([weights(ADA), weights(BEA)]).toEqual([hers, beas]);
    expect([await ann.undo(at), worldOf(table)]).toEqual(["done", before]);
  });

  it("takes one write for all of her Items", async () => {
    const { table, ann } = tableWithWeights();
    await ann.start(act, ADA, { changes: [weight(ADA, "rope", 1), weight(ADA, "lamp", 1)] });
    expect(table.writes.filter(({ type }) => type === "updateItems")).toHaveLength(1);
  });

  it("keeps a later edit when it is undone, or names the Item that no longer fits", async () => {
    const { ann, weights, reweigh } = tableWithWeights();
    const at = await ann.start(act, ADA, { changes: [weight(ADA, "rope", 3)] });
    reweigh("rope", 2);
    expect(await ann.undo(at)).toBe("Refused.UndoOutOfRange(Ada, rope)");
    reweigh("rope", 10);
    await ann.undo(at);
    expect(weights(ADA).rope).toBe(7);
  });
});
