import { expect, test } from "vitest";
import { lookUp } from "./abilities.ts";
import { classRules, xpPercent } from "./class.ts";
import { JACK } from "./testing/classes.ts";

test("a modifier changes at each edge of its band, and scores past 3 and 18 count as those", () => {
  const scores = [1, 3, 4, 5, 6, 8, 9, 12, 13, 15, 16, 17, 18, 20];
  expect(scores.map((score) => lookUp("modifier", score))).toEqual([-3, -3, -2, -2, -1, -1, 0, 0, 1, 1, 2, 2, 3, 3]);
});

const scores = (given: object) => ({ str: 0, int: 0, wis: 0, dex: 0, con: 0, cha: 0, ...given });

test("a prime requisite is looked up, unless the class lists its own bonuses", () => {
  const role = classRules(JACK);
  expect([5, 8, 12, 13, 16].map((dex) => xpPercent(role, scores({ dex })))).toEqual([-20, -10, 0, 5, 10]);
  const xpBonuses = [
    { percent: 5, needs: scores({ int: 13, str: 13 }) },
    { percent: 10, needs: scores({ int: 16, str: 13 }) },
  ];
  const elf = (int: number, str: number) => xpPercent({ ...role, xpBonuses }, scores({ int, str }));
  expect([elf(3, 3), elf(18, 12), elf(13, 13), elf(16, 13)]).toEqual([0, 0, 5, 10]);
});
