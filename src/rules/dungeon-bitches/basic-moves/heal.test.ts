import { describe, expect, it } from "vitest";
import { ADA, APPLY, BEA, GUARD, MISS, OVERWHELMING, party, SUCCESS } from "../testing/party.ts";

const ON_BEA = { target: BEA.uuid };

describe("Heal", () => {
  it("needs a patient other than herself", async () => {
    const { adaRolls } = party();
    expect((await adaRolls("heal", SUCCESS)).result).toBe("Refused.NeedsTarget(Heal)");
    expect((await adaRolls("heal", SUCCESS, { target: ADA.uuid })).result).toBe("Refused.OnHerself(Heal)");
  });

  it.each([
    [2, 2, [1, 1]],
    [1, 0, [0, 0]],
    [0, 1, [0, 0]],
  ])("on a miss with %i and %i Bonds costs each one that she has, and no Hurt", async (hers, theirs, left) => {
    const { ann, adaRolls, setBonds, bondsBetween } = party();
    setBonds(ADA, BEA, hers);
    setBonds(BEA, ADA, theirs);
    const at = await adaRolls("heal", MISS, ON_BEA);
    await ann.choose(at, APPLY);
    expect([bondsBetween(ADA, BEA), ann.card(at).state]).toEqual([left, "settled"]);
  });

  it.each([
    ["Ada", [1, 0, 0]],
    ["Bea", [0, 1, 0]],
  ])("on a miss with no Bonds lets the healer put 1 Hurt on %s", async (name, taken) => {
    const { ann, adaRolls, hurt } = party();
    const at = await adaRolls("heal", MISS, ON_BEA);
    await ann.choose(at, APPLY);
    await ann.choose(at, name);
    expect(hurt()).toEqual(taken);
  });

  it("on a 7-9 clears 1 Hurt, and has the patient record an injury", async () => {
    const { ann, bo, adaRolls, setHurt, sheet } = party();
    setHurt(BEA, 3);
    const at = await adaRolls("heal", SUCCESS, ON_BEA);
    await ann.choose(at, APPLY);
    expect(await bo.choose(at, "Injury.Record", { text: " " })).toBe("Refused.MissingValue(Injury.Field)");
    await bo.choose(at, "Injury.Record", { text: "a limp" });
    expect(sheet(BEA)).toMatchObject({ hurt: { value: 2 }, injuries: [{ text: "a limp" }] });
  });

  it.each([
    [3, 2, "Note.Healed(Bea, 1)"],
    [0, 0, "Note.Unhurt(Bea, 0)"],
  ])("on a 10+ takes %i Hurt to %i, with no injury", async (before, after, note) => {
    const { ann, adaRolls, setHurt, hurt } = party();
    setHurt(BEA, before);
    const at = await adaRolls("heal", OVERWHELMING, ON_BEA);
    await ann.choose(at, APPLY);
    expect([hurt()[1], ann.notes(at), ann.card(at).state]).toEqual([after, [note], "settled"]);
  });

  it.each([SUCCESS, OVERWHELMING])("on a %i heals an NPC only in the fiction", async (total) => {
    const { ann, adaRolls } = party();
    const at = await adaRolls("heal", total, { target: GUARD.uuid });
    await ann.choose(at, APPLY);
    expect([ann.notes(at), ann.card(at).state]).toEqual([["Note.Npc.heal(Guard)"], "settled"]);
  });

  it("on a miss costs an NPC her Bond", async () => {
    const { ann, adaRolls, setBonds, bondsBetween } = party();
    setBonds(GUARD, ADA, 1);
    await ann.choose(await adaRolls("heal", MISS, { target: GUARD.uuid }), APPLY);
    expect(bondsBetween(ADA, GUARD)).toEqual([0, 0]);
  });
});
