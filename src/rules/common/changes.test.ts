import { describe, expect, it } from "vitest";
import { applyFieldChange, COUNT, type FieldChange } from "./changes.ts";

const HP = { min: 0, max: 10 };
const at = { uuid: "Actor.Ada", path: "field" };
const [BEA, CAT] = [
  { uuid: "Actor.Bea", name: "Bea" },
  { uuid: "Actor.Cat", name: "Cat" },
];

describe("a change to a field", () => {
  it.each([
    [8, 5, 10],
    [2, -5, 0],
    [14, -1, 13],
    [-4, 1, -3],
  ])("takes %i by %i to %i, and records what it really added", (field, by, after) => {
    const applied = applyFieldChange({ field }, { op: "add", ...at, by }, HP);
    expect(applied).toEqual({ system: { field: after }, change: { op: "add", ...at, by: after - field } });
  });

  it("keeps tallies sorted, and drops one that reaches zero", () => {
    const field = [{ ...CAT, count: 1 }];
    const tally = (on: typeof BEA, by: number) => applyFieldChange({ field }, { op: "add", ...at, on, by }, COUNT);
    expect(tally(BEA, 2)?.system.field).toEqual([{ ...BEA, count: 2 }, ...field]);
    expect(tally(CAT, -2)?.system.field).toEqual([]);
  });

  it("starts from nothing where the field is missing", () => {
    expect(applyFieldChange({}, { op: "add", ...at, path: "a.b", by: 2 }, HP)?.system).toEqual({ a: { b: 2 } });
    expect(applyFieldChange({}, { op: "addEntry", ...at, entry: { id: "x" } }, HP)?.system).toEqual({
      field: [{ id: "x" }],
    });
  });

  it.each<[string, number | { id: string }[], FieldChange]>([
    ["adding to a number that a hand edit left too high", 14, { op: "add", ...at, by: 1 }],
    ["setting the same value", 3, { op: "set", ...at, value: 3 }],
    ["adding an entry twice", [{ id: "x" }], { op: "addEntry", ...at, entry: { id: "x" } }],
    ["removing an entry that is not there", [], { op: "removeEntry", ...at, entry: { id: "x" } }],
  ])("is nothing when it is %s", (_, field, change) => {
    expect(applyFieldChange({ field }, change, HP)).toBeUndefined();
  });
});
