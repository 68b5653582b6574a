import { describe, expect, it } from "vitest";
import { CLASS } from "../class.ts";
import { filledIn, shipped } from "../testing/content.ts";
import { addColumn, addLevel, editFor, removeColumn } from "./edits.ts";
import { classProblems } from "./problems.ts";

const edited = (system, ...edits) => edits.reduce((all, edit) => edit(all), system);

describe("editing a class", () => {
  it("adds levels that carry on from the last, up to the limit", () => {
    const role = edited(filledIn(CLASS), ...Array(101).fill(addLevel));
    expect(role.levels).toHaveLength(100);
    expect(classProblems(role)).toEqual([]);
    expect(addLevel(shipped("fighter").system).levels.at(-1)).toMatchObject({
      level: 15,
      xp: 960_000,
      hitDice: "9d8+12*",
    });
  });

  it("keeps cells under their own columns", () => {
    const role = edited(shipped("fighter").system, addColumn, addColumn, editFor("levels.1.extras.1", "Hero"));
    expect(role.levels[1].extras).toEqual(["", "Hero"]);
    expect(removeColumn(0)(role).levels[1].extras).toEqual(["Hero"]);
  });

  it("reads typed spells and dice, and ticks", () => {
    const edits = [editFor("levels.0.spells", "2 / - / 1 / 0"), editFor("levels.0.hitDice", "2D6 + 1")];
    const role = edited(shipped("elf").system, ...edits, editFor("primes.int", false), editFor("primes.cha", true));
    expect(role).toMatchObject({ primes: ["str", "cha"] });
    expect(role.levels[0]).toMatchObject({ spells: [2, 0, 1], hitDice: "2d6+1" });
  });
});
