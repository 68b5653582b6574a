import { describe, expect, it } from "vitest";
import { formulaText, parseFormula, rollFormula } from "./formula.ts";

describe("a formula", () => {
  it.each([
    ["d6", "1d6"],
    [" 2D4 + 1 ", "2d4+1"],
    ["1d8–1", "1d8−1"],
    ["3d6 x 10", "3d6 × 10"],
    ["d%", "1d100"],
    ["3", "3"],
  ])("reads %j as %s", (text, read) => {
    expect(formulaText(parseFormula(text)!)).toBe(read);
  });

  it.each(["", "d", "0d6", "101d6", "1d0", "1d1001", "1d6+@str", "1d6+1d4", "1d6[fire]"])(
    "refuses %j by name",
    async (text) => {
      await expect(rollFormula({ roll: () => Promise.resolve([1]) }, text)).rejects.toMatchObject({
        reason: { values: { text } },
      });
    },
  );

  it("adds before it multiplies, and rolls nothing for a bare number", async () => {
    const dice = { roll: () => Promise.resolve([2, 3]) };
    expect((await rollFormula(dice, "2d4+1x10")).total).toBe(60);
    expect(await rollFormula(dice, "4")).toMatchObject({ faces: [], total: 4 });
  });
});
