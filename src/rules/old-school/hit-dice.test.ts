import fc from "fast-check";
import { expect, test } from "vitest";
import { hitPointDice, parseHitDice, savesFor, thac0For, xpFor } from "./hit-dice.ts";
import { monsterNumbers } from "./monster.ts";
import { filledIn } from "./testing/content.ts";

/** Each row is what is expected, then the hit dice at both edges of its band. */
function expectBands(of, rows: [unknown, string][]) {
  for (const [expected, edges] of rows) {
    for (const text of edges.split(" ")) expect(of(parseHitDice(text)), text).toEqual(expected);
  }
}

test.each([
  ["2", 2, 0, 0],
  [" 3 + 1 ** ", 3, 1, 2],
  ["1–1", 1, -1, 0],
  ["1−1", 1, -1, 0],
  ["½*", 0.5, 0, 1],
  ["1/2", 0.5, 0, 0],
  ["0.5", 0.5, 0, 0],
  ["1d4", 0.5, 0, 0],
  ["nh", 0, 0, 0],
  ["2d8+1", 2, 1, 0],
  ["4* (18hp)", 4, 0, 1],
  ["20 HD", 20, 0, 0],
])("%s is read", (text, count, bonus, stars) => {
  expect(parseHitDice(text)).toEqual({ count, bonus, stars });
});

test.each(["", "lots", "1 2", "100", "-1", "2+", "2d6", "1/3", "2.5", "*2", "3+1+1"])(
  "“%s” is not guessed at",
  (text) => {
    expect(parseHitDice(text)).toBeUndefined();
  },
);

test("attack follows the hit dice, and a plus moves up a band", () => {
  expectBands(thac0For, [
    [20, "NH"],
    [19, "1/2 1/2+1 1-1 1"],
    [18, "1+1 2-1 2"],
    [17, "2+1 3"],
    [16, "3+1 4"],
    [15, "4+1 5"],
    [14, "5+1 6"],
    [13, "6+1 7"],
    [12, "7+1 8 8+8 9"],
    [11, "9+1 11"],
    [10, "11+1 13"],
    [9, "13+1 15"],
    [8, "15+1 17"],
    [7, "17+1 19"],
    [6, "19+1 21"],
    [5, "21+1 22 99"],
  ]);
});

test("saves follow the hit dice, and a plus changes nothing", () => {
  expectBands(
    (dice) => Object.values(savesFor(dice)).join(" "),
    [
      ["14 15 16 17 18", "NH 1/2 1-1"],
      ["12 13 14 15 16", "1 3 3+1"],
      ["10 11 12 13 14", "4-1 4 6"],
      ["8 9 10 10 12", "7 9"],
      ["6 7 8 8 10", "10 12"],
      ["4 5 6 5 8", "13 15"],
      ["2 3 4 3 6", "16 18"],
      ["2 2 2 2 4", "19 21"],
      ["2 2 2 2 2", "22 99"],
    ],
  );
});

test("XP has a base and a bonus for each star", () => {
  const baseAndBonus = (dice) => `${xpFor(dice)}/${(xpFor({ ...dice, stars: 2 }) - xpFor(dice)) / 2}`;
  expectBands(baseAndBonus, [
    ["5/1", "NH 1/2 1-1"],
    ["10/3", "1"],
    ["15/4", "1+1"],
    ["20/5", "2"],
    ["25/10", "2+1"],
    ["35/15", "3"],
    ["50/25", "3+1"],
    ["75/50", "4"],
    ["125/75", "4+1"],
    ["175/125", "5"],
    ["225/175", "5+1"],
    ["275/225", "6"],
    ["350/300", "6+1"],
    ["450/400", "7 7+1"],
    ["650/550", "8 8+1"],
    ["900/700", "9 10+1"],
    ["1100/800", "11 12+1"],
    ["1350/950", "13 16+1"],
    ["2000/1150", "17 20+1"],
    ["2500/2000", "21 21+1"],
    ["2750/2250", "22"],
    ["3000/2500", "23"],
  ]);
});

test("hit points are a d8 a die, or a d4 for less than one", () => {
  expect(["NH", "1/2", "1-1", "3+2"].map((text) => Object.values(hitPointDice(parseHitDice(text))))).toEqual([
    [1, 4, 0],
    [1, 4, 0],
    [1, 8, -1],
    [3, 8, 2],
  ]);
});

test("an override beats the class that it saves as, which beats the hit dice", () => {
  const savesAs = { name: "Thief", saves: { death: 13, wands: 14, paralysis: 13, breath: 16, spells: 15 } };
  const monster = filledIn("monster", { hitDice: "4*", savesAs, overrides: { thac0: 12, saves: { breath: 5 } } });
  expect(monsterNumbers(monster)).toEqual({ thac0: 12, xp: 125, saves: { ...savesAs.saves, breath: 5 } });
});

test("any text gives a monster whole numbers to fight by", () => {
  const text = fc.string({ unit: fc.constantFrom(..."0123456789+-*/½ d.nh") });
  const property = fc.property(text, (hitDice) => {
    const { thac0, xp, saves } = monsterNumbers(filledIn("monster", { hitDice }));
    return [thac0, xp, ...Object.values(saves)].every((number) => Number.isInteger(number) && number > 0);
  });
  fc.assert(property, { seed: 5, numRuns: 300 });
});
