import { expect, it } from "vitest";
import { seaProblems } from "./sea-problems.ts";
import { seaItem } from "./testing/content.ts";

const problemsOf = (checks: object[]) => seaProblems(seaItem("open-water", { checks }).system);

it("passes a check that links to its monsters, and one left for the GM to fill", () => {
  const zombies = { id: "a", outcome: "monsters", subject: "@UUID[Actor.zombie]", number: "2d6" };
  expect(problemsOf([zombies, { id: "b", outcome: "monsters" }])).toEqual([]);
});

it.each([
  ["each check needs an id of its own", [{ id: "a" }, { id: "a" }]],
  ["each check needs an id of its own", [{ id: "" }]],
  ['the number of "a" cannot be rolled', [{ id: "a", number: "a few" }]],
  ['the subject of "a" must be a link', [{ id: "a", outcome: "monsters", subject: "zombie" }]],
  ['"a" calls on a peril, and the sea has none', [{ id: "a", outcome: "peril" }]],
  ["a sea has at most 8 checks", Array.from("abcdefghi", (id) => ({ id }))],
])("finds that %s", (problem, checks) => {
  expect(problemsOf(checks)).toEqual([problem]);
});
