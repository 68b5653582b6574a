import { describe, expect, it } from "vitest";
import { BOND_USES, spendBond } from "./spend-bond.ts";
import { ADA, BEA, GUARD, party } from "./testing/party.ts";

describe("a Bond spent away from a roll", () => {
  it.each([
    ["Offer.Accept", 1],
    ["Offer.Refuse", 0],
  ])("on an offer is gone at once, and %s gives her %i Experience", async (answer, gained) => {
    const { ann, bo, setBonds, bondsBetween, experience } = party();
    setBonds(ADA, BEA, 1);
    const at = await ann.start(spendBond, ADA, { on: BEA.uuid, use: "offer", request: "Go first." });
    expect(bondsBetween(ADA, BEA)).toEqual([0, 0]);
    expect(await bo.choose(at, answer)).toBe("done");
    expect([experience()[1], bondsBetween(ADA, BEA)[0]]).toEqual([gained, 0]);
  });

  it.each([
    ["help", 8],
    ["hinder", 6],
  ] as const)("to %s changes her next roll only, and she cannot leave it out", async (use, total) => {
    const { bo, adaRolls, setBonds, sheet, resultOf } = party();
    setBonds(BEA, ADA, 1);
    await bo.start(spendBond, BEA, { on: ADA.uuid, use });
    const keep = sheet(ADA).forward.map(({ id }) => id);
    expect(resultOf(await adaRolls("steal", 7, { keep }))[0]).toBe(total);
    expect(resultOf(await adaRolls("steal", 7))[0]).toBe(7);
  });

  it.each(BOND_USES)("on an NPC, to %s, costs the Bond and changes nothing of hers", async (use) => {
    const { table, gm, ann, setBonds, bondsBetween } = party();
    setBonds(ADA, GUARD, 2);
    const before = table.doc(GUARD);
    const at = await ann.start(spendBond, ADA, { on: GUARD.uuid, use });
    if (use === "offer") await gm.choose(at, "Offer.NpcAccept");
    expect([bondsBetween(ADA, GUARD), table.doc(GUARD), gm.card(at).state]).toEqual([[1, 0], before, "settled"]);
  });

  it("may be an NPC's, spent by the GM", async () => {
    const { gm, ann, setBonds, bondsBetween, experience } = party();
    setBonds(GUARD, ADA, 1);
    await ann.choose(await gm.start(spendBond, GUARD, { on: ADA.uuid, use: "offer" }), "Offer.Accept");
    expect([bondsBetween(GUARD, ADA), experience()[0]]).toEqual([[0, 0], 1]);
  });

  it("cannot heal or hurt a PC, be one that she lacks, or involve the Broken", async () => {
    const { ann, bo, setBonds, setHurt } = party();
    const spend = async (use: "heal" | "offer") => (await ann.start(spendBond, ADA, { on: BEA.uuid, use })).result;
    setBonds(BEA, ADA, 1);
    expect(await spend("offer")).toContain("Refused.TooFewBonds");
    setBonds(ADA, BEA, 1);
    expect(await spend("heal")).toContain("Refused.SpendWithMove");
    setHurt(BEA, 5);
    expect(await spend("offer")).toBe("Refused.Broken(Bea)");
    expect((await bo.start(spendBond, BEA, { on: ADA.uuid, use: "help" })).result).toBe("Refused.Broken(Bea)");
  });
});
