import { describe, expect, it } from "vitest";
import { ADA, APPLY, BEA, MISS, OVERWHELMING, party, SUCCESS } from "../testing/party.ts";

const SURPRISE = [{ value: 1, reason: "acting from surprise" }];

describe("Escape Notice", () => {
  it("on a miss gives nothing", async () => {
    const { ann, adaRolls } = party();
    const at = await adaRolls("escape-notice", MISS);
    expect([ann.options(at), ann.card(at).state]).toEqual([[], "settled"]);
  });

  it.each([
    [SUCCESS, "Slip away safely", []],
    [SUCCESS, "Stay, with +1 forward from surprise", SURPRISE],
    [OVERWHELMING, APPLY, SURPRISE],
  ])("on a %i, with %s, affects only the lead", async (total, option, forward) => {
    const { ann, adaRolls, sheet } = party();
    const at = await adaRolls("escape-notice", total, { companions: [BEA.uuid] });
    await ann.choose(at, option);
    expect([sheet(ADA).forward, sheet(BEA).forward, ann.card(at).state]).toMatchObject([forward, [], "settled"]);
  });
});
