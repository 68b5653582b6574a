import { describe, expect, it } from "vitest";
import { APPLY, BEA, CAT, MISS, OVERWHELMING, party, SUCCESS } from "../testing/party.ts";

const GROUP = { companions: [BEA.uuid, CAT.uuid] };
const LET_IN = "Take the Hurt for 1 Experience";
const SHUT_OUT = "Shut it out";

describe("Endure Pain", () => {
  it.each([
    ["alone", {}, [2, 0, 0]],
    ["in a group", GROUP, [2, 2, 2]],
  ])("on a miss, %s, deals the Hurt that the GM sets, and no Experience", async (_, company, taken) => {
    const { gm, adaRolls, hurt, experience } = party();
    const at = await adaRolls("endure-pain", MISS, company);
    await gm.choose(at, "Roll.HurtAmount(2)", { cause: "fire" });
    expect([hurt(), experience(), gm.card(at).state]).toEqual([taken, [0, 0, 0], "settled"]);
    expect(gm.notes(at)).toContain("Note.Hurt(Ada, 2, Cause.fire)");
  });

  it.each([
    [LET_IN, 3, 1],
    [SHUT_OUT, 0, 0],
  ])("on a 7-9 waits for the GM's amount, and then lets her choose: %s", async (option, taken, gained) => {
    const { gm, ann, adaRolls, hurt, experience } = party();
    const at = await adaRolls("endure-pain", SUCCESS);
    expect(ann.options(at)).not.toContain(option);
    await gm.choose(at, "Roll.HurtAmount(3)");
    await ann.choose(at, option);
    expect([hurt()[0], experience()[0], ann.card(at).state]).toEqual([taken, gained, "settled"]);
  });

  it("on a 7-9 in a group lets each decide, and change her mind, by herself", async () => {
    const { gm, ann, bo, cy, adaRolls, hurt, experience } = party();
    const at = await adaRolls("endure-pain", SUCCESS, GROUP);
    await gm.choose(at, "Roll.HurtAmount(2)");
    await bo.choose(at, LET_IN);
    await ann.choose(at, SHUT_OUT);
    await cy.choose(at, LET_IN);
    expect([...hurt(), ...experience()]).toEqual([0, 2, 2, 0, 1, 1]);
    expect(await bo.undo(at, 2)).toBe("done");
    expect([...hurt(), ...experience()]).toEqual([0, 0, 2, 0, 0, 1]);
  });

  it.each([
    ["alone", {}, [1, 0, 0]],
    ["in a group", GROUP, [1, 1, 1]],
  ])("on a 10+, %s, gives 1 Experience", async (_, company, gained) => {
    const { ann, adaRolls, hurt, experience } = party();
    await ann.choose(await adaRolls("endure-pain", OVERWHELMING, company), APPLY);
    expect([experience(), hurt()]).toEqual([gained, [0, 0, 0]]);
  });

  it("skips and names a companion who was deleted", async () => {
    const { table, ann, adaRolls, sheet } = party();
    const at = await adaRolls("endure-pain", OVERWHELMING, GROUP);
    table.byHand({ type: "deleteActor", uuid: BEA.uuid });
    await ann.choose(at, APPLY);
    expect(sheet(CAT).experience).toBe(1);
    expect(ann.notes(at)).toContain("Note.Gone(Bea)");
  });
});
