import { describe, expect, it } from "vitest";
import type { Play } from "../common/play.ts";
import { ADA } from "../old-school/testing/expedition.ts";
import { DEPENDENCE } from "./eating.ts";
import { goodsAmong } from "./good.ts";
import { TABLES } from "./testing/content.ts";
import { PRIMROSE, voyage } from "./testing/voyage.ts";
import { sail } from "./voyage.ts";

/** The real procedure sails one day watch, over and over, with seeded dice. */

const DAYS = 3_000;

async function sample(game, measure: (play: Play) => unknown) {
  const results = [];
  for (let day = 0; day < DAYS; day++) {
    const play = game.rehearse();
    await sail.start(play, { watches: 1 }, undefined);
    results.push(measure(play));
  }
  return results;
}

/** Within four standard errors. */
function expectMean(results: unknown[], mean: number, variance = mean * (1 - mean)) {
  const found = results.reduce((total: number, result) => total + Number(result), 0) / results.length;
  expect(Math.abs(found - mean)).toBeLessThan(4 * Math.sqrt(variance / results.length));
}

const shipAfter = (play: Play) => play.require(PRIMROSE.uuid);

describe("over 3,000 days", { timeout: 60_000 }, () => {
  it.each([
    [false, 1 / 20],
    [true, 1 / 10],
  ])("with searching %s, a black lotus is found on %d of them", async (searching, chance) => {
    const game = voyage({ sea: "lotus-sea", ship: { orders: { searching } }, seed: 1 });
    expectMean(await sample(game, (play) => goodsAmong(shipAfter(play)).length), chance);
  });

  it("nectar makes its drinker dependent on one in six", async () => {
    const game = voyage({ sea: "nectar-sea", ship: { crew: [{ id: ADA.uuid, ...ADA, diet: "nectar" }] }, seed: 2 });
    const isHooked = (play: Play) => play.require(ADA.uuid).system.modifiers.some(({ key }) => key === DEPENDENCE);
    expectMean(await sample(game, isHooked), 1 / 6);
  });

  it("fishing yields 7 meals, and rest heals 2", async () => {
    const game = voyage({ ship: { orders: { fishing: true } }, seed: 3 });
    game.table.edit(ADA, { "hp.value": 1 });
    const days = await sample(game, (play) => [
      shipAfter(play).system.meals - 98,
      play.require(ADA.uuid).system.hp.value - 1,
    ]);
    expectMean(
      days.map(([meals]) => meals),
      7,
      35 / 6,
    );
    expectMean(
      days.map(([, healed]) => healed),
      2,
      2 / 3,
    );
  });

  it("each of the Nursery's catches comes up one time in twenty", async () => {
    const game = voyage({ sea: "precambrian-nursery", ship: { orders: { fishing: true } }, seed: 4 });
    const hauls = await sample(game, (play) => shipAfter(play).system.log.at(-1).text);
    for (const { name } of TABLES["nursery-catch"].rows)
      expectMean(
        hauls.map((text) => text.includes(name)),
        1 / 20,
      );
  });
});
