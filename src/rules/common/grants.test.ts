import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { OWNER, reconcile } from "./grants.ts";

const [NONE, OBSERVER] = [0, 2];

/** An actor's ownership, with the GM's client keeping it in step after each change. */
function mirrored(start: object) {
  const levels = { default: NONE, ...start };
  let grants = [];
  let claims = { borrower: "", patrons: [] };
  const settle = () => {
    const result = reconcile(levels, grants, claims);
    grants = result.grants;
    for (const [user, level] of Object.entries(result.changes)) {
      if (level === null) delete levels[user];
      else levels[user] = level;
    }
    expect(reconcile(levels, grants, claims)).toEqual({ grants, changes: {} });
  };
  return {
    levels,
    claim(changes: object) {
      claims = { ...claims, ...changes };
      settle();
    },
    byHand(user: string, level: number) {
      levels[user] = level;
      settle();
    },
  };
}

describe("mirroring ownership", () => {
  it("gives a borrower the character, and then the level that she had", () => {
    const { levels, claim } = mirrored({ ann: OWNER, bo: OBSERVER });
    claim({ borrower: "bo" });
    expect(levels.bo).toBe(OWNER);
    claim({ borrower: "cy" });
    expect(levels).toEqual({ default: NONE, ann: OWNER, bo: OBSERVER, cy: OWNER });
    claim({ borrower: "" });
    expect(levels).toEqual({ default: NONE, ann: OWNER, bo: OBSERVER });
  });

  it("never strips ownership that the GM gave, before the loan or during it", () => {
    const { levels, claim, byHand } = mirrored({ bo: OWNER });
    claim({ borrower: "bo" });
    claim({ borrower: "cy" });
    byHand("cy", OBSERVER);
    expect(levels.cy).toBe(OBSERVER);
    byHand("cy", OWNER);
    claim({ borrower: "" });
    expect(levels).toEqual({ default: NONE, bo: OWNER, cy: OWNER });
  });

  it("follows an employer's players, and keeps them if she is deleted", () => {
    const { levels, claim } = mirrored({});
    claim({ patrons: ["ann"] });
    claim({ patrons: ["bo"], borrower: "cy" });
    claim({ patrons: undefined });
    claim({ borrower: "" });
    expect(levels).toEqual({ default: NONE, bo: OWNER });
  });

  it("leaves ownership as it found it, after any run of loans and employers", () => {
    const [user, level] = [fc.constantFrom("ann", "bo", "cy"), fc.integer({ min: NONE, max: OWNER })];
    const claims = fc.array(fc.record({ borrower: fc.oneof(user, fc.constant("")), patrons: fc.uniqueArray(user) }));
    const property = fc.property(fc.dictionary(fc.oneof(user, fc.constant("default")), level), claims, (start, run) => {
      const { levels, claim } = mirrored(start);
      for (const each of run) {
        claim(each);
        for (const id of [each.borrower, ...each.patrons].filter(Boolean)) {
          expect(levels[id] ?? levels.default).toBe(OWNER);
        }
      }
      claim({ borrower: "", patrons: [] });
      expect(levels).toEqual({ default: NONE, ...start });
    });
    fc.assert(property, { seed: 5, numRuns: 100 });
  });
});
