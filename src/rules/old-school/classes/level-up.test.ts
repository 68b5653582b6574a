import { describe, expect, it } from "vitest";
import { CLASS } from "../class.ts";
import { DELVER } from "../delver.ts";
import { made, shipped } from "../testing/content.ts";
import { ADA, expedition, GOBLIN } from "../testing/expedition.ts";
import { levelUp } from "./level-up.ts";
import { takeClass } from "./take-class.ts";

function withDelver(system: object, ...items) {
  const game = expedition();
  const her = game.add("Cy", DELVER, { hp: { value: 4, max: 6 }, ...system }, ["ann"]);
  game.give(her, ...items);
  const classes = () =>
    game.table
      .doc(her)
      .items.filter(({ type }) => type === CLASS)
      .map(({ name }) => name);
  return { ...game, her, classes };
}

describe("levelling up", () => {
  it("rolls a die with CON, keeps her wounds and XP, lists what changed, and is undone whole", async () => {
    const { ann, gm, her, dice, sheet } = withDelver({ xp: 1500, abilities: { con: 13 } }, shipped("cleric"));
    const before = structuredClone(sheet(her));
    dice(4);
    const card = await ann.start(levelUp, her, { level: 2 });
    expect(sheet(her)).toMatchObject({ level: 2, xp: 1500, hp: { value: 9, max: 11 } });
    expect(ann.notes(card)).toEqual([
      "LevelUp.Rises(Cy, 2)",
      "LevelUp.Gains(Cy, 6, 11)",
      "LevelUp.Change(Class.Slots(1), –, 1)",
      "LevelUp.Feature(Divine magic)",
    ]);
    expect(await gm.undo(card)).toBe("done");
    expect(sheet(her)).toEqual(before);
  });

  it.each([
    ["never gives less than 1", { level: 1, abilities: { con: 3 } }, [2], 7],
    ["gives the fixed gain past level 9, with no CON", { level: 9, abilities: { con: 18 } }, [], 8],
    ["takes that gain as a running total", { level: 12, abilities: { con: 3 } }, [], 8],
    [
      "rolls every die for one who has none",
      { level: 2, hp: { value: 0, max: 0 }, abilities: { con: 8 } },
      [1, 5, 8],
      12,
    ],
    [
      "counts CON on nine dice only",
      { level: 9, hp: { value: 0, max: 0 }, abilities: { con: 13 } },
      Array(9).fill(1),
      20,
    ],
    ["keeps the better of level 0 and her first die", { level: 0 }, [3], 6],
  ])("%s", async (_, system, faces, max) => {
    const { ann, her, dice, sheet } = withDelver({ xp: 900_000, ...system }, shipped("fighter"));
    dice(...faces);
    await ann.start(levelUp, her, { level: system.level + 1 });
    expect(sheet(her)).toMatchObject({ level: system.level + 1, hp: { max } });
  });

  it.each([
    [{ xp: 1999 }, 2, "LevelUp.Refused.TooLittle(Cy, 2, 2000, 1999)"],
    [{ xp: 9000, level: 2 }, 2, "LevelUp.Refused.NotNext(Cy, 2)"],
    [{ xp: 9e6, level: 14 }, 15, "LevelUp.Refused.Top(Cy)"],
    [{ xp: 2000, hp: { value: 0, max: 6 } }, 2, "Delver.Refused.Dead(Cy)"],
  ])("refuses %o level %i", async (system, level, reason) => {
    const { ann, her } = withDelver(system, shipped("fighter"));
    expect((await ann.start(levelUp, her, { level })).result).toBe(reason);
  });

  it("names hit dice that cannot be rolled", async () => {
    const levels = [
      { level: 1, hitDice: "1d6" },
      { level: 2, xp: 1, hitDice: "lots" },
    ];
    const { ann, her } = withDelver({ xp: 1 }, made(CLASS, "Odd", { levels }));
    expect((await ann.start(levelUp, her, { level: 2 })).result).toBe("LevelUp.Refused.NoDice(2)");
  });
});

describe("taking a class", () => {
  it("replaces the one that she has, and gives it back on Undo", async () => {
    const { ann, her, classes, sheet } = withDelver({}, shipped("thief"));
    const card = await ann.start(takeClass, her, shipped("elf"));
    expect(classes()).toEqual(["Elf"]);
    expect(sheet(her).hp).toEqual({ value: 4, max: 6 });
    expect(await ann.undo(card)).toBe("done");
    expect(classes()).toEqual(["Thief"]);
  });

  it("rolls hit points for one who has none", async () => {
    const { ann, her, dice, sheet } = withDelver({ level: 2, hp: { value: 0, max: 0 } });
    dice(3, 4);
    await ann.start(takeClass, her, shipped("thief"));
    expect(sheet(her).hp).toEqual({ value: 7, max: 7 });
  });

  it("names what she lacks, which only a GM can waive", async () => {
    const { ann, gm, her, classes } = withDelver({ abilities: { dex: 9, con: 8 } });
    const { result } = await ann.start(takeClass, her, shipped("halfling"));
    expect(result).toBe("Class.Refused.Unmet(Cy, Halfling, Class.Shortfall(Ability.Name.con, 9, 8))");
    await gm.start(takeClass, her, shipped("halfling"));
    expect(classes()).toEqual(["Halfling"]);
  });

  it("refuses a monster, and a class with no levels", async () => {
    const { gm } = expedition();
    expect((await gm.start(takeClass, GOBLIN, shipped("elf"))).result).toBe("Delver.Refused.NotOne(Goblin)");
    expect((await gm.start(takeClass, ADA, { ...made(CLASS, "Bare"), img: "" })).result).toBe(
      "Class.Refused.NoRow(Bare, 1)",
    );
  });
});
