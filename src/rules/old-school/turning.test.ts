import { expect, test } from "vitest";
import { parseHitDice } from "./hit-dice.ts";
import { MONSTER } from "./monster.ts";
import { JACK } from "./testing/classes.ts";
import { ADA, BAND, BEA, expedition, GOBLIN } from "./testing/expedition.ts";
import { columnFor, turningAt, turnUndead } from "./turning.ts";

test("each kind of undead has its column, and each level its row", () => {
  const kinds = ["1/2", "1", "2", "2*", "3", "4", "5", "6", "7", "9", "10"];
  const row = (level: number) => kinds.map((kind) => String(turningAt(level, columnFor(parseHitDice(kind))))[0]);
  expect(row(1).join("")).toBe("7791iiiiiii");
  expect(row(4).join("")).toBe("ddtt791iiii");
  expect(row(11).join("")).toBe("ddddddddddi");
});

function crypt(level: number) {
  const game = expedition();
  game.give(ADA, JACK);
  game.table.edit(ADA, { level });
  const undead = (name: string, hitDice: string) =>
    game.add(name, MONSTER, { hitDice, undead: true, hp: { value: 4, max: 4 } });
  const [zombie, bones, rags] = [undead("Zombie", "2"), undead("Bones", "1"), undead("Rags", "1")];
  const turn = (faces: number[], targets = [zombie, bones, rags, GOBLIN]) => {
    game.dice(...faces);
    return game.ann.start(turnUndead, ADA, { targets: targets.map(({ uuid }) => uuid) });
  };
  return { ...game, turn, zombie, bones, fled: () => [zombie, bones, rags, GOBLIN].map((who) => game.sheet(who).fled) };
}

test("the weakest are turned first, for as long as the hit dice last, and bank their XP", async () => {
  const { turn, ann, fled, sheet } = crypt(1);
  await ann.choose(await turn([4, 5, 1, 2]), "Turning.Apply");
  expect(fled()).toEqual([false, true, true, false]);
  expect(sheet(BAND).bank.map(({ name }) => name)).toEqual(["Bones", "Rags"]);
});

test("a roll that is too low turns only what it reaches, or nothing", async () => {
  const { turn, ann, fled, outcomes } = crypt(1);
  expect(outcomes(await turn([3, 3]))).toEqual(["Turning.Fails"]);
  await ann.choose(await turn([4, 4, 6, 6]), "Turning.Apply");
  expect(fled()).toEqual([false, true, true, false]);
});

test("at least one is affected, and the far weaker are destroyed", async () => {
  const { turn, ann, add, sheet, bones, hp } = crypt(4);
  const wight = add("Wight", MONSTER, { hitDice: "3", undead: true, hp: { value: 9, max: 9 } });
  await ann.choose(await turn([3, 4, 1, 1], [wight]), "Turning.Apply");
  await ann.choose(await turn([1, 1, 1, 1], [bones]), "Turning.Apply");
  expect([sheet(wight).fled, hp(wight), hp(bones)]).toEqual([true, 9, 0]);
});

test("someone whose class lacks the feature cannot", async () => {
  expect((await expedition().bo.start(turnUndead, BEA, {})).result).toBe("Turning.Cannot(Bea)");
});
