import { describe, expect, test } from "vitest";
import { movement } from "../../index.ts";

const ROWS = [
  { inches: 12, careful: 2, quick: 3 },
  { inches: 9, careful: 1, quick: 2 },
  { inches: 6, careful: 1 / 2, quick: 1 },
  { inches: 3, careful: 1 / 3, quick: 1 / 2 },
  { inches: 0, careful: 1 / 3, quick: 1 / 2 },
  { inches: 0, careful: 0, quick: 0 },
];

describe.each([
  [{ strength: 3 }, 4],
  [{ strength: 14 }, 4],
  [{ strength: 15 }, 5],
  [{ strength: 10, bag: true }, 6],
  [{ strength: 20, bag: true }, 12],
  [{ strength: 18, bag: true, beast: true }, 12],
  [{ beast: true, cart: true }, 24],
])("%o has a block of %i", (who, block) => {
  test.each([1, 2, 3, 4, 5])("and slows exactly as block %i fills", (filled) => {
    const around = [-1, 0, 1].map((by) => movement({ ...who, slots: filled * block + by }));
    expect(around).toEqual([filled - 1, filled, filled].map((row) => ({ block, ...ROWS[row] })));
  });
});

test.each([
  [undefined, "movement needs an object, but was given undefined."],
  [{ strength: 10 }, 'movement needs "slots".'],
  [{ slots: -1 }, 'movement was given -1 as "slots", which must be a whole number, 0 or more.'],
  [{ slots: 1.5 }, '1.5 as "slots"'],
  [{ slots: "3" }, '"3" as "slots"'],
  [{ slots: NaN }, 'NaN as "slots"'],
  [{ slots: 1, strength: 21 }, '21 as "strength", which must be a whole number, 1 to 20'],
  [{ slots: 1, bag: 1 }, '1 as "bag", which must be true or false'],
  [{ slots: 1, str: 18 }, 'movement has no "str".'],
  [{ slots: 1, cart: true }, "no beast to draw it"],
])("%o is refused with its cause", (given, cause) => {
  expect(() => movement(given)).toThrow(cause);
});
