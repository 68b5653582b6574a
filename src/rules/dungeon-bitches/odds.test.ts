import { describe, expect, it } from "vitest";
import { moveOdds } from "../index.ts";
import { tierOf } from "./odds.ts";

describe("tierOf", () => {
  it("changes between 6 and 7, and between 9 and 10", () => {
    expect([6, 7, 9, 10].map(tierOf)).toEqual(["miss", "success", "success", "overwhelming"]);
  });
});

describe("moveOdds", () => {
  it.each([
    [-6, 36, 0, 0],
    [-3, 30, 6, 0],
    [-1, 21, 12, 3],
    [0, 15, 15, 6],
    [1, 10, 16, 10],
    [3, 3, 12, 21],
    [8, 0, 0, 36],
  ])("at %i gives %i, %i and %i chances in 36", (modifier, miss, success, overwhelming) => {
    expect(moveOdds(modifier)).toEqual({ miss: miss / 36, success: success / 36, overwhelming: overwhelming / 36 });
  });

  it.each([
    [0.5, "0.5"],
    [NaN, "NaN"],
    [Infinity, "Infinity"],
    ["1", "string"],
    [undefined, "undefined"],
  ])("refuses %s, and says what it was given", (modifier, named) => {
    expect(() => moveOdds(modifier as number)).toThrow(`but was given ${named}.`);
  });
});
