import { expect, test } from "vitest";
import { MONSTER } from "../monster.ts";
import { ADA, BAND, expedition, GOBLIN } from "../testing/expedition.ts";
import { setFled } from "./flight.ts";
import { chanceToHold, forgetPasses, morale } from "./morale.ts";

function skirmish(score = 7) {
  const game = expedition();
  game.table.edit(GOBLIN, { morale: score });
  const check = (faces: number[], input = {}) => {
    game.dice(...faces);
    return game.gm.start(morale, GOBLIN, input);
  };
  return { ...game, check, goblin: () => game.sheet(GOBLIN), banked: () => game.sheet(BAND).bank.map(({ xp }) => xp) };
}

test.each([
  [7, 0, [3, 4], false],
  [7, 0, [4, 4], true],
  [7, 2, [4, 5], false],
  [7, 2, [5, 5], true],
  [7, -2, [2, 3], false],
  [7, -2, [3, 3], true],
  [11, 1, [6, 6], false],
  [3, -2, [1, 1], true],
])("morale %i, adjusted by %i, on %j: fled is %s", async (score, adjustment, faces, fled) => {
  const { check, goblin } = skirmish(score);
  await check(faces, { adjustment });
  expect(goblin().fled).toBe(fled);
});

test.each([
  [2, 2, true],
  [12, -2, false],
])("morale %i needs no dice, even with %i", async (score, adjustment, fled) => {
  const { check, goblin, totals } = skirmish(score);
  expect(totals(await check([], { adjustment }))).toEqual([]);
  expect(goblin()).toMatchObject({ fled, moralePasses: 0 });
});

test("two passes end its checks, until a new encounter", async () => {
  const { check, goblin, totals, gm } = skirmish();
  await check([1, 1]);
  await check([1, 1]);
  expect(totals(await check([6, 6]))).toEqual([]);
  expect(goblin()).toMatchObject({ fled: false, moralePasses: 2 });
  await gm.start(forgetPasses, GOBLIN, {});
  await check([6, 6]);
  expect(goblin().fled).toBe(true);
});

test("a group shares one roll, the dead are left out, players see no score, and Undo puts it all back", async () => {
  const { check, add, sheet, goblin, outcomes, banked, gm, ann } = skirmish();
  const chief = add("Chief", MONSTER, { morale: 9 });
  const corpse = add("Corpse", MONSTER, { morale: 3, hp: { value: 0, max: 4 } });
  const card = await check([4, 4], { who: [GOBLIN, chief, corpse].map(({ uuid }) => uuid) });
  expect(outcomes(card)).toEqual(["Morale.Outcome.mixed"]);
  expect([goblin().fled, sheet(chief).moralePasses, sheet(corpse).fled, banked()]).toEqual([true, 1, false, [10]]);
  expect(gm.notes(card)).toContain("Morale.Why.first(Chief, 9)");
  expect(ann.notes(card)).toEqual(["Morale.Note.Flees(Goblin)", "Vitals.Banked(Goblin, 10, Band)"]);
  await gm.undo(card);
  expect([goblin().fled, sheet(chief).moralePasses, banked()]).toEqual([false, 0, []]);
});

test("what cannot be checked is refused by name", async () => {
  const { check, add, ann } = skirmish();
  expect((await check([], { adjustment: 3 })).result).toMatch(/^Refused.BadInput\(adjustment/);
  expect((await check([], { who: [ADA.uuid] })).result).toBe("Monster.NotOne(Ada)");
  const dog = add("Dog", MONSTER, {}, ["ann"]);
  expect((await ann.start(morale, dog, { who: [GOBLIN.uuid] })).result).toBe("Refused.GMOnly");
  await check([6, 6]);
  expect((await check([6, 6])).result).toBe("Morale.NoneLeft");
});

test("fleeing banks its XP once, coming back unbanks it, and a beast of burden is worth none", async () => {
  const { gm, add, banked } = skirmish();
  await gm.start(setFled, GOBLIN, { active: true });
  await gm.start(setFled, GOBLIN, { active: true });
  await gm.start(setFled, add("Mule", MONSTER, { burden: true }), { active: true });
  expect(banked()).toEqual([10]);
  await gm.start(setFled, GOBLIN, { active: false });
  expect(banked()).toEqual([]);
});

test("the odds of holding are exact", () => {
  const chance = (score, adjustment = 0, moralePasses = 0) => chanceToHold({ morale: score, moralePasses }, adjustment);
  expect([chance(7), chance(7, -2), chance(2, 2), chance(12, -2), chance(3, 0, 2)]).toEqual([
    21 / 36,
    10 / 36,
    0,
    1,
    1,
  ]);
});
