import { expect, test } from "vitest";
import { filledIn } from "../testing/content.ts";
import { expedition, GOBLIN } from "../testing/expedition.ts";
import { freshCopy, rollMonsterHitPoints } from "./hit-points.ts";

const copy = (system: object, ...faces: number[]) =>
  freshCopy({ roll: async ({ count }) => faces.slice(0, count) }, filledIn("monster", system));

test("a new token rolls its hit dice, has at least 1 hit point, and has not fled", async () => {
  expect(await copy({ hitDice: "2+1", fled: true, moralePasses: 2 }, 3, 8)).toEqual({
    hp: { value: 12, max: 12 },
    fled: false,
    moralePasses: 0,
  });
  expect((await copy({ hitDice: "1-1" }, 1)).hp.max).toBe(1);
});

test("fixed hit points are taken whole, unless there are none", async () => {
  expect((await copy({ fixedHp: true, hp: { value: 3, max: 10 } }, 5)).hp).toEqual({ value: 10, max: 10 });
  expect((await copy({ fixedHp: true }, 5)).hp).toEqual({ value: 5, max: 5 });
});

test("rolling them by hand is the GM's secret, can be undone, and needs hit dice that can be read", async () => {
  const { gm, ann, table, dice, sheet } = expedition();
  dice(7);
  const roll = await gm.start(rollMonsterHitPoints, GOBLIN, {});
  expect(sheet(GOBLIN).hp).toEqual({ value: 7, max: 7 });
  expect([gm.notes(roll), ann.notes(roll)]).toEqual([["Monster.Hp.Rolled(Goblin, 7, 1d8, 7)"], []]);
  await gm.undo(roll);
  expect(sheet(GOBLIN).hp).toEqual({ value: 5, max: 5 });
  table.edit(GOBLIN, { hitDice: "lots" });
  expect((await gm.start(rollMonsterHitPoints, GOBLIN, {})).result).toBe("Monster.BadHitDice(lots)");
});
