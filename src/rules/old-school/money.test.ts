import fc from "fast-check";
import { expect, test } from "vitest";
import { afterPaying, EMPTY_PURSE, inCopper, worthOf } from "./money.ts";

const [SILVER, GOLD] = [{ silverStandard: true }, { silverStandard: false }];

test("a listed price is in shillings under the house rule, and in gold without it", () => {
  expect([inCopper(7, SILVER), inCopper(7, GOLD), inCopper(0.25, SILVER)]).toEqual([70, 700, 3]);
});

test("change comes in the standard coin and smaller", () => {
  const purse = { ...EMPTY_PURSE, pp: 1 };
  expect(afterPaying(purse, 75, SILVER)).toEqual({ ...EMPTY_PURSE, sp: 42, cp: 5 });
  expect(afterPaying(purse, 75, GOLD)).toEqual({ ...EMPTY_PURSE, gp: 4, sp: 2, cp: 5 });
});

test("paying costs exactly the price, and is refused only when the purse is worth less", () => {
  const coins = fc.nat(30);
  const purses = fc.record({ pp: coins, gp: coins, ep: coins, sp: coins, cp: coins });
  const property = fc.property(purses, fc.nat(20_000), fc.constantFrom(SILVER, GOLD), (purse, price, rules) => {
    const left = afterPaying(purse, price, rules);
    expect(left && worthOf(left)).toBe(worthOf(purse) < price ? undefined : worthOf(purse) - price);
    expect(Object.values(left ?? {}).filter((count) => count < 0)).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
