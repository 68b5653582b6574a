import { describe, expect, it } from "vitest";
import { ADA, BEA, GUARD, MISS, OVERWHELMING, party, SUCCESS } from "../testing/party.ts";

const FORWARD = "+1 forward to act on the answer";
const BOND = "A Bond on the person concerned";

describe.each(["reveal-truths", "commune-with-strange-powers"])("%s", (move) => {
  it("on a miss gives nothing", async () => {
    const { ann, adaRolls } = party();
    const at = await adaRolls(move, MISS);
    expect([ann.options(at), ann.card(at).state]).toEqual([[], "settled"]);
  });

  it.each([0, 1, 2, 3, 4])("on a 7-9 gives one question of five, and nothing else (%i)", async (index) => {
    const { ann, adaRolls, sheet } = party();
    const before = sheet(ADA);
    const at = await adaRolls(move, SUCCESS);
    const questions = ann.options(at);
    expect(questions).toEqual(Array(5).fill(expect.stringMatching(/\?$/)));
    await ann.choose(at, questions[index]!);
    expect([sheet(ADA), ann.card(at).state]).toEqual([before, "settled"]);
  });

  it("on a 10+ gives a question and +1 forward", async () => {
    const { ann, adaRolls, sheet } = party();
    const at = await adaRolls(move, OVERWHELMING);
    await ann.choose(at, FORWARD);
    expect(sheet(ADA).forward).toMatchObject([{ value: 1, reason: expect.stringContaining("acting on") }]);
    expect(ann.options(at)).toEqual(Array(5).fill(expect.stringMatching(/\?$/)));
  });

  it.each([BEA, GUARD])("on a 10+ gives a Bond on $name instead", async (target) => {
    const { ann, adaRolls, sheet, bondsBetween } = party();
    await ann.choose(await adaRolls(move, OVERWHELMING, { target: target.uuid }), BOND);
    expect([bondsBetween(ADA, target), sheet(ADA).forward]).toEqual([[1, 0], []]);
  });

  it("on a 10+ asks whom the Bond is on, if she named nobody", async () => {
    const { ann, adaRolls, bondsBetween } = party();
    const at = await adaRolls(move, OVERWHELMING);
    await ann.choose(at, BOND);
    await ann.choose(at, "Pick.Button", { who: BEA.uuid });
    expect(bondsBetween(ADA, BEA)).toEqual([1, 0]);
  });
});
