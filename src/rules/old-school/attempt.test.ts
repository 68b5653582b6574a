import { describe, expect, test } from "vitest";
import { SPANS } from "../common/clock.ts";
import { attempt, isSecret } from "./attempt.ts";
import { dropModifier, takeModifier } from "./referee.ts";
import { classSkills, dungeonSkills } from "./skills.ts";
import { JACK } from "./testing/classes.ts";
import { ADA, expedition, GOBLIN } from "./testing/expedition.ts";

function jack(edits: object = {}) {
  const game = expedition();
  game.give(ADA, JACK);
  game.table.edit(ADA, edits);
  /** Whether each of these faces passes. */
  const tries = async (input: object, ...faces: number[]) => {
    const results = [];
    for (const face of faces) {
      game.dice(face);
      results.push(game.outcomes(await game.ann.start(attempt, ADA, input))[0] === "Trial.Passed");
    }
    return results;
  };
  return { ...game, tries };
}

describe("checks and saves", () => {
  test("an ability check passes at or under the score, and a plus raises it", async () => {
    const { tries } = jack({ "abilities.str": 12 });
    expect(await tries({ kind: "ability", id: "str" }, 12, 13)).toEqual([true, false]);
    expect(await tries({ kind: "ability", id: "str", modifier: 2 }, 14, 15)).toEqual([true, false]);
  });

  test("a save follows class and level", async () => {
    expect(await jack().tries({ kind: "save", id: "breath" }, 12, 13)).toEqual([false, true]);
    expect(await jack({ level: 3 }).tries({ kind: "save", id: "breath" }, 10, 11)).toEqual([false, true]);
  });

  test("Wisdom counts against wands and spells, and in other saves only against magic", async () => {
    const { tries } = jack({ "abilities.wis": 16 });
    expect(await tries({ kind: "save", id: "spells" }, 11, 12)).toEqual([false, true]);
    expect(await tries({ kind: "save", id: "death" }, 9, 10)).toEqual([false, true]);
    expect(await tries({ kind: "save", id: "death", magical: true }, 7, 8)).toEqual([false, true]);
  });

  test("the dead do not roll", async () => {
    const { ann } = jack({ "hp.value": 0 });
    expect((await ann.start(attempt, ADA, { kind: "save", id: "death" })).result).toBe("Delver.Refused.Dead(Ada)");
  });
});

describe("skills", () => {
  const chances = (skills: { chance: number }[]) => skills.map(({ chance }) => chance);

  test("come from her level's cells, however they are written, and a dash is no skill", () => {
    const at = (level: number) => chances(classSkills(jack({ level }).table.doc(ADA)));
    expect([at(1), at(2), at(3)]).toEqual([
      [15, 105, 2],
      [20, 105, 3],
      [105, 4],
    ]);
  });

  test("anyone can force a door by her Strength and search at 1 in 6, or better by a feature", () => {
    expect(chances(dungeonSkills(jack({ "abilities.str": 16 }).table.doc(ADA)))).toEqual([4, 1, 1, 1]);
    expect(chances(dungeonSkills(jack({ level: 2 }).table.doc(ADA)))).toEqual([2, 3, 1, 1]);
  });

  test("a 100 always fails, and a victim past level 5 guards her pockets", async () => {
    const { tries, table } = jack();
    table.edit(GOBLIN, { hitDice: "8" });
    expect(await tries({ kind: "skill", id: "column-2" }, 99, 100)).toEqual([true, false]);
    expect(await tries({ kind: "skill", id: "column-2", victim: GOBLIN.uuid }, 90, 91)).toEqual([true, false]);
    expect(await tries({ kind: "skill", id: "column-1", victim: GOBLIN.uuid }, 15, 16)).toEqual([true, false]);
  });

  test("only those that she could not judge are secret", () => {
    const doc = jack().table.doc(ADA);
    const ids = ["column-1", "column-3", "openDoors", "listen"];
    expect(ids.map((id) => isSecret(doc, { kind: "skill", id }))).toEqual([false, true, false, true]);
  });
});

describe("a timed modifier", () => {
  const blessing = { value: 2, applies: "all", length: SPANS.turn, source: "Blessing" };

  test("helps whichever way the die must fall, until the clock ends it, and again if the clock goes back", async () => {
    const { ann, tries, setTime } = jack();
    await ann.start(takeModifier, ADA, blessing);
    const both = async () => [
      ...(await tries({ kind: "ability", id: "str" }, 12)),
      ...(await tries({ kind: "save", id: "death" }, 8)),
    ];
    setTime(SPANS.turn - 1);
    expect(await both()).toEqual([true, true]);
    setTime(SPANS.turn);
    expect(await both()).toEqual([false, false]);
    setTime(0);
    expect(await both()).toEqual([true, true]);
  });

  test("reaches only what it names, and can be removed", async () => {
    const { ann, tries, sheet } = jack();
    await ann.start(takeModifier, ADA, { ...blessing, applies: "save", length: 0 });
    expect(await tries({ kind: "ability", id: "str" }, 11)).toEqual([false]);
    expect(await tries({ kind: "save", id: "death" }, 8)).toEqual([true]);
    await ann.start(dropModifier, ADA, { id: sheet(ADA).modifiers[0].id });
    expect(await tries({ kind: "save", id: "death" }, 8)).toEqual([false]);
  });

  test("that has ended is cleared away by the next", async () => {
    const { ann, sheet, setTime } = jack();
    await ann.start(takeModifier, ADA, blessing);
    setTime(SPANS.hour);
    await ann.start(takeModifier, ADA, { ...blessing, source: "Luck" });
    expect(sheet(ADA).modifiers.map(({ source }) => source)).toEqual(["Luck"]);
  });
});
