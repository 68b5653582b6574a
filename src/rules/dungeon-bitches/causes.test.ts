import { describe, expect, it } from "vitest";
import { CAUSE_IDS, causeOf, listedCause } from "./causes.ts";

const CAUSES = CAUSE_IDS.map(listedCause);

describe("the causes of Hurt", () => {
  it("are eighteen, and physical but for five", () => {
    const mental = CAUSES.filter(({ physical }) => !physical).map(({ id }) => id);
    expect([CAUSES.length, mental]).toEqual([18, ["seeingHorror", "past", "passing", "heartbreak", "grief"]]);
  });

  it("include six that harm only the living", () => {
    const ids = CAUSES.filter(({ harmsOnlyLiving }) => harmsOnlyLiving).map(({ id }) => id);
    expect(ids).toEqual(["poison", "sleep", "hunger", "drowning", "taintedFood", "cold"]);
  });

  it("take the ticked tags only when the cause is typed", () => {
    const tags = { physical: false, harmsOnlyLiving: true };
    expect(causeOf({ cause: "fire", otherCause: "", ...tags })).toEqual(listedCause("fire"));
    expect(causeOf({ cause: "fire", otherCause: "a dirge", ...tags })).toEqual({
      id: "other",
      label: "a dirge",
      ...tags,
    });
  });
});
