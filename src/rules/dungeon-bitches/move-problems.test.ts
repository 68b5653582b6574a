import { describe, expect, it } from "vitest";
import { moveProblems } from "./move-problems.ts";
import { rulesOf } from "./move.ts";
import { shipped } from "./testing/content.ts";

const bySlug = (slug: string) => rulesOf(shipped(slug));

describe("moveProblems", () => {
  it("names a list that is missing", () => {
    expect(moveProblems({ ...bySlug("steal"), lists: [] })).toEqual([expect.stringContaining('"complications"')]);
  });

  it("names a stake that is used but never set", () => {
    const move = bySlug("endure-pain");
    const outcomes = { ...move.outcomes, miss: { ...move.outcomes.miss, setsStake: false } };
    expect(moveProblems({ ...move, outcomes })).toEqual(["outcomes.miss uses the stake, but does not set one"]);
  });
});
