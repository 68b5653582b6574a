import { describe, expect, it } from "vitest";
import { MAX_LINE } from "./input.ts";
import { limitProblem, MAX_LIMITS, withLimit, withoutLimit, type Limit } from "./limits.ts";
import { say } from "./text.ts";

const line = (text: string): Limit => ({ kind: "line", text });
const veil = (text: string): Limit => ({ kind: "veil", text });
const listOf = (limits: Limit[]) => limits.reduce<Limit[]>(withLimit, []);

describe("lines and veils", () => {
  it("are listed in one order, whoever spoke first", () => {
    const limits = [veil("Drowning"), line("spiders"), line("Teeth"), line("Eyes")];
    const sorted = [line("Eyes"), line("spiders"), line("Teeth"), veil("Drowning")];
    expect([listOf(limits), listOf([...limits].reverse())]).toEqual([sorted, sorted]);
  });

  it("let a veil be asked for as a line too", () => {
    expect(withLimit([veil("Teeth")], line("Teeth"))).toEqual([line("Teeth"), veil("Teeth")]);
  });

  it.each([
    ["a blank", "  ", say("PRIMROSE.Limits.Blank")],
    ["an essay", "a".repeat(MAX_LINE + 1), say("PRIMROSE.Limits.Blank")],
    ["a repeat, in any case or spacing", " harm  to ANIMALS", say("PRIMROSE.Limits.Listed")],
  ])("refuse %s", (_, text, problem) => {
    const list = [line("Harm to animals")];
    expect([limitProblem(list, line(text)), withLimit(list, line(text))]).toEqual([problem, list]);
  });

  it("stop at a full list", () => {
    const full = Array.from({ length: MAX_LIMITS }, (_, index) => line(`Line ${index}`));
    expect(limitProblem(full.slice(1), veil("Teeth"))).toBeUndefined();
    expect(limitProblem(full, veil("Teeth"))).toEqual(say("PRIMROSE.Limits.Full", { count: MAX_LIMITS }));
  });

  it("lose only the one that is removed", () => {
    const list = [line("Eyes"), line("Teeth"), veil("Teeth")];
    expect(withoutLimit(list, line("teeth"))).toEqual([line("Eyes"), veil("Teeth")]);
  });
});
