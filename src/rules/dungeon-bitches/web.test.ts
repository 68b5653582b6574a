import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { layOut, MOST_INNER, ROW, type Tie } from "./web-layout.ts";
import { BADGE_RADIUS, distance, spinThreads } from "./web-threads.ts";

const RUNS = { seed: 1, numRuns: 60 };

const ids = (prefix: string, length: number) => Array.from({ length }, (_, index) => `${prefix}${index}`);
const pairs = <Item>(items: Item[]) => items.flatMap((a, index) => items.slice(index + 1).map((b) => [a, b] as const));

const webs = fc.tuple(fc.integer({ min: 1, max: 12 }), fc.nat(60)).chain(([characters, npcs]) => {
  const [middle, others] = [ids("pc", characters), ids("npc", npcs)];
  const anyone = fc.constantFrom(...middle, ...others);
  const tie = fc.record({ from: anyone, to: anyone, count: fc.integer({ min: 1, max: 20 }) });
  return fc.array(tie, { maxLength: 50, size: "max" }).map((ties) => ({ middle, others, ties }));
});

describe("laying out the web", () => {
  it("gives everyone a spot on the page, where no portraits or names on the rim overlap", () => {
    fc.assert(
      fc.property(webs, ({ middle, others, ties }) => {
        const { width, height, spots } = layOut(middle, others, ties);
        expect(spots.map(({ id }) => id).sort()).toEqual([...middle, ...others].sort());
        expect(spots.filter(({ side }) => side === "below")).toHaveLength(Math.min(middle.length, MOST_INNER));
        expect(spots.filter(({ x, y, radius }) => !(Math.min(x, y, width - x, height - y) >= radius))).toEqual([]);
        expect(pairs(spots).filter(([a, b]) => distance(a, b) < a.radius + b.radius)).toEqual([]);
        const onOneSide = pairs(spots).filter(([a, b]) => a.side === b.side && a.side !== "below");
        expect(onOneSide.filter(([a, b]) => Math.abs(a.y - b.y) < ROW - 0.01)).toEqual([]);
      }),
      RUNS,
    );
  });

  it("fits 40 people on a page of the usual size", () => {
    expect(layOut(ids("pc", 5), ids("npc", 35), []).height).toBeLessThanOrEqual(520);
  });

  it("moves nobody when only counts change", () => {
    fc.assert(
      fc.property(webs, ({ middle, others, ties }) => {
        const ones = ties.map((tie) => ({ ...tie, count: 1 }));
        expect(layOut(middle, others, ones)).toEqual(layOut(middle, others, ties));
      }),
      RUNS,
    );
  });

  it("puts an NPC on the side of the character to whom she is tied", () => {
    const ties = [
      { from: "npc0", to: "east", count: 1 },
      { from: "west", to: "npc1", count: 1 },
    ];
    const { spots } = layOut(["north", "east", "south", "west"], ids("npc", 2), ties);
    expect(Object.fromEntries(spots.map(({ id, side }) => [id, side]))).toMatchObject({ npc0: "right", npc1: "left" });
  });
});

describe("spinning its threads", () => {
  const { spots } = layOut(["ada", "bea"], [], []);
  const tie = (from: string, to: string, count = 1): Tie => ({ from, to, count });

  it("points from the holder to the other, and parts the two threads of a pair", () => {
    const [there, back] = spinThreads(spots, [tie("ada", "bea"), tie("bea", "ada")]);
    expect(distance(there.line[0], spots[0])).toBeCloseTo(spots[0].radius + 3);
    expect(distance(there.head[0], spots[1])).toBeCloseTo(spots[1].radius + 3);
    expect(distance(there.line[8], back.line[8])).toBeGreaterThan(2 * BADGE_RADIUS);
  });

  it("thickens with the count, up to five", () => {
    const ties = [1, 2, 5, 99].map((count) => tie("ada", "bea", count));
    const [one, two, five, many] = spinThreads(spots, ties).map(({ thickness }) => thickness);
    expect([one < two, two < five, five === many]).toEqual([true, true, true]);
  });

  it("leaves out a tie to herself, or to someone who is not drawn", () => {
    expect(spinThreads(spots, [tie("ada", "ada"), tie("ada", "nobody")])).toEqual([]);
  });

  it("draws only real points, and writes no count on another or on a portrait", () => {
    fc.assert(
      fc.property(webs, ({ middle, others, ties }) => {
        const { spots } = layOut(middle, others, ties);
        const threads = spinThreads(spots, ties);
        const points = threads.flatMap(({ line, head }) => [...line, ...head]);
        expect(points.filter(({ x, y }) => !Number.isFinite(x + y))).toEqual([]);
        const badges = threads.flatMap(({ badge }) => badge ?? []);
        expect(pairs(badges).filter(([a, b]) => distance(a, b) < 2 * BADGE_RADIUS)).toEqual([]);
        expect(badges.filter((badge) => spots.some((spot) => distance(badge, spot) < spot.radius))).toEqual([]);
      }),
      RUNS,
    );
  });
});
