import { describe, expect, it } from "vitest";
import { words } from "../../ledger/testing/words.ts";
import { trackOf } from "./character.ts";
import { setCondition } from "./conditions.ts";
import { describeEdit } from "./edits.ts";
import { give } from "./gm-moves.ts";
import { ADA, BEA, OVERWHELMING, party } from "./testing/party.ts";

const TO_ADA = { to: [ADA.uuid] };

describe("Hurt", () => {
  it.each([
    [2, 1, 3, []],
    [3, 1, 4, ["Note.Condition.deathsDoor(Ada)"]],
    [4, 1, 5, ["Note.Condition.broken(Ada)"]],
    [1, 9, 5, ["Note.Condition.broken(Ada)"]],
  ])("from %i, with %i more, stands at %i, and undoes exactly", async (before, amount, after, conditions) => {
    const { gm, setHurt, hurt } = party();
    setHurt(ADA, before);
    const at = await gm.start(give, ADA, { gift: "hurt", ...TO_ADA, amount, cause: "cold" });
    expect([hurt()[0], gm.notes(at)]).toEqual([
      after,
      [`Note.Hurt(Ada, ${after - before}, Cause.cold)`, ...conditions],
    ]);
    await gm.undo(at);
    expect(hurt()[0]).toBe(before);
  });

  it("that she chooses, and that would Break her, is asked about first", async () => {
    const { ann, adaRolls, setHurt, hurt } = party();
    setHurt(ADA, 4);
    const at = await adaRolls("lash-out", OVERWHELMING);
    ann.tab.confirms = false;
    expect(await ann.choose(at, "She takes 1 Hurt")).toBe("cancelled");
    expect([hurt()[0], ann.tab.warned.map(words)]).toEqual([4, ["Warning.Breaks(Ada)"]]);
    ann.tab.confirms = true;
    await ann.choose(at, "She takes 1 Hurt");
    expect(hurt()[0]).toBe(5);
  });

  it.each(["hurt", "heal", "experience"] as const)("once it has Broken her, puts her beyond %s", async (gift) => {
    const { gm, setHurt, sheet } = party();
    setHurt(ADA, 5);
    const before = sheet(ADA);
    const at = await gm.start(give, ADA, { gift, ...TO_ADA, amount: 1 });
    expect([sheet(ADA), gm.notes(at)]).toEqual([before, ["Note.OutOfPlay(Ada)"]]);
  });

  it.each([
    [1, "deathsDoor", true, 4],
    [4, "deathsDoor", false, 3],
    [1, "deathsDoor", false, 1],
    [5, "deathsDoor", false, 5],
    [2, "broken", true, 5],
    [5, "broken", false, 4],
  ] as const)("at %i, with the %s icon set to %s, goes to %i", async (before, condition, active, after) => {
    const { ann, setHurt, hurt } = party();
    setHurt(ADA, before);
    expect((await ann.start(setCondition, ADA, { condition, active })).result).toBe("done");
    expect(hurt()[0]).toBe(after);
  });
});

describe("Experience", () => {
  it.each([
    [4, { marked: 4, waiting: 0 }],
    [5, { marked: 0, waiting: 1 }],
    [12, { marked: 2, waiting: 2 }],
  ])("of %i fills tracks of five, and Advances wait", async (amount, track) => {
    const { gm, sheet } = party();
    const at = await gm.start(give, ADA, { gift: "experience", ...TO_ADA, amount });
    expect(trackOf(sheet(ADA))).toEqual(track);
    expect(gm.notes(at).includes("Note.AdvanceEarned(Ada)")).toBe(track.waiting > 0);
  });
});

describe("a hand edit", () => {
  it("is described by the numbers that it changed", () => {
    const before = { ...party().sheet(ADA), bonds: [{ ...BEA, count: 2 }] };
    const after = { ...before, hurt: { value: 3 }, stats: { ...before.stats, soft: -1 }, bonds: [] };
    expect(describeEdit(before, before)).toEqual([]);
    expect(describeEdit(before, after).map(({ text }) => words(text))).toEqual([
      "Note.Edited(Field.hurt, 0, 3)",
      "Note.Edited(Stat.soft, 0, -1)",
      "Note.Edited(Bond.On(Bea), 2, 0)",
    ]);
  });
});
