import { describe, expect, it } from "vitest";
import { ADA, APPLY, BEA, GUARD, MISS, OVERWHELMING, party, SUCCESS } from "../testing/party.ts";

const OFFER = "Offer something you think she wants";
const MUTUAL = "Each gains a Bond on the other";
const BOTH = "Both: the offer and the Bonds";

describe.each([
  { target: BEA, responder: "bo" as const },
  { target: GUARD, responder: "gm" as const },
])("Flirt at $target.name", ({ target, responder }) => {
  it("on a miss gives them a Bond on her", async () => {
    const { ann, adaRolls, bondsBetween } = party();
    await ann.choose(await adaRolls("flirt", MISS, { target: target.uuid }), APPLY);
    expect(bondsBetween(ADA, target)).toEqual([0, 1]);
  });

  it.each([
    [SUCCESS, OFFER, [0, 0]],
    [SUCCESS, MUTUAL, [1, 1]],
    [SUCCESS, BOTH, [1, 1]],
    [OVERWHELMING, OFFER, [1, 0]],
    [OVERWHELMING, MUTUAL, [2, 1]],
    [OVERWHELMING, BOTH, [2, 1]],
  ])("on a %i is theirs to answer with %s, and to undo", async (total, response, bonds) => {
    const { ann, adaRolls, bondsBetween, [responder]: user } = party();
    const at = await adaRolls("flirt", total, { target: target.uuid });
    expect(await ann.choose(at, response)).toBe(`Refused.NotYourChoice(${target.name})`);
    await user.choose(at, response);
    expect([bondsBetween(ADA, target), user.card(at).state]).toEqual([bonds, "settled"]);
    await user.undo(at);
    expect([bondsBetween(ADA, target), user.card(at).state]).toEqual([[0, 0], "open"]);
  });
});

describe("a Flirt that gives her two Bonds at once", () => {
  it("says so in one line", async () => {
    const { bo, adaRolls } = party();
    const at = await adaRolls("flirt", OVERWHELMING, { target: BEA.uuid });
    await bo.choose(at, MUTUAL);
    expect(bo.notes(at)).toEqual(["Note.BondGained(Ada, Bea, Bond.Many(2))", "Note.BondGained(Bea, Ada, Bond.One)"]);
  });
});

describe("Flirt at someone who is then deleted", () => {
  it("gives no Bonds, and names her once", async () => {
    const { table, gm, adaRolls, sheet } = party();
    const at = await adaRolls("flirt", OVERWHELMING, { target: BEA.uuid });
    table.byHand({ type: "deleteActor", uuid: BEA.uuid });
    await gm.choose(at, MUTUAL);
    expect([sheet(ADA).bonds, gm.notes(at)]).toEqual([[], ["Note.Gone(Bea)"]]);
  });
});
