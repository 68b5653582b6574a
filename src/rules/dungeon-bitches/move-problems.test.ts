import { describe, expect, it } from "vitest";
import { moveProblems } from "./move-problems.ts";
import { MOVE } from "./move.ts";
import { CONTENT, itemFrom } from "./testing/content.ts";

const PLAIN = { text: "It happens." };

/** The problems of a move that is sound but for what is given. */
function problems({ miss = {}, ...rest }) {
  const outcomes = { miss: { ...PLAIN, ...miss }, success: PLAIN, overwhelming: PLAIN };
  const { system } = itemFrom("test", { name: "Test", type: MOVE, system: { trigger: "When.", outcomes, ...rest } });
  return moveProblems(system, (slug) => slug === "graft").map(({ path, fault }) => `${path} ${fault}`);
}

const effect = (given: object, rest = {}) => ({ miss: { effects: [given] }, ...rest });
const pick = { by: "self", prompt: "", list: "a" };
const choosing = (options: object[], picks = [pick]) => ({ miss: { choices: picks }, lists: [{ id: "a", options }] });

describe("moveProblems", () => {
  it("finds none in the compendia", () => {
    const moves = CONTENT.filter(({ type }) => type === MOVE).map(({ system }) => system);
    expect(moves).toHaveLength(38);
    expect(moves.flatMap((move) => moveProblems(move, (slug) => moves.some((m) => m.slug === slug)))).toEqual([]);
  });

  it.each([
    ["trigger noTrigger", { trigger: " " }],
    ["rolled rolledSexMove", { kind: "sex" }],
    ["requires missingMove", { requires: "flight" }],
    ["outcomes.miss emptyOutcome", { miss: { text: "" } }],
    ["outcomes.miss noStake", effect({ type: "hurt", stake: true })],
    ["outcomes.miss noStake", choosing([{ label: "A", effects: [{ type: "hurt", stake: true }] }])],
    ["outcomes.miss.effects.0 noTarget", effect({ type: "heal", who: "target" })],
    ["outcomes.miss.effects.0 noTarget", effect({ type: "bond", on: "target" })],
    ["outcomes.miss.effects.0 bondOnHerself", effect({ type: "seizeBonds" })],
    ["outcomes.miss.effects.0 badAmount", effect({ type: "hurt", amount: -1 })],
    ["outcomes.miss.effects.0 badAmount", effect({ type: "bond", on: "someone", amount: 0 })],
    ["outcomes.miss.effects.0 noReason", effect({ type: "forward" })],
    ["outcomes.miss.choices.0 noOptions", { miss: { choices: [pick] } }],
    ["outcomes.miss.choices.0 noTarget", choosing([{ label: "A" }], [{ ...pick, by: "target" }])],
    ["outcomes.miss.choices.0 mayRunOut", choosing([{ label: "A", requires: "graft" }])],
    ["lists.0 unusedList", choosing([{ label: "A" }], [])],
    ["lists.0.options.0 noLabel", choosing([{ label: "" }])],
    ["lists.0.options.1 noTarget", choosing([{ label: "A" }, { label: "B", when: "npc" }])],
    ["lists.0.options.1 missingMove", choosing([{ label: "A" }, { label: "B", requires: "flight" }])],
    ["lists.0.options.0.effects.0 badAmount", choosing([{ label: "A", effects: [{ type: "heal", amount: 0 }] }])],
  ])("finds %s", (problem, move) => {
    expect(problems(move)).toEqual([problem]);
  });

  it("counts options that can be picked once against the picks", () => {
    const once = { label: "A", once: true };
    expect(problems(choosing([once], [pick, pick]))).toHaveLength(2);
    expect(problems(choosing([once, once], [pick, pick]))).toEqual([]);
  });

  it.each([
    ["fields that an effect does not use", effect({ type: "injury", on: "target", amount: 0, stake: true })],
    ["the loss of a Bond", effect({ type: "bond", on: "target", amount: -1 }, { target: "required" })],
    ["Bonds within the group", effect({ type: "bond", who: "party", on: "party" })],
    ["the outcomes of a move that is not rolled", { rolled: false, miss: { text: "" } }],
  ])("passes %s", (_, move) => {
    expect(problems(move)).toEqual([]);
  });
});
