import { describe, expect, it } from "vitest";
import { askForMove, give } from "./gm-moves.ts";
import { roll } from "./roll.ts";
import { ADA, APPLY, BEA, GUARD, MISS, party } from "./testing/party.ts";

const to = [ADA.uuid, BEA.uuid];

describe("the GM's gifts", () => {
  it("hurt, heal and give Experience to several at once", async () => {
    const { gm, hurt, experience } = party();
    await gm.start(give, ADA, { gift: "hurt", to, amount: 3 });
    await gm.start(give, ADA, { gift: "heal", to: [BEA.uuid], amount: 9 });
    await gm.start(give, ADA, { gift: "experience", to, amount: 2 });
    expect([...hurt(), ...experience()]).toEqual([3, 0, 0, 2, 2, 0]);
  });

  it("give Bonds on someone, but never on herself", async () => {
    const { gm, sheet, bondsBetween } = party();
    await gm.start(give, ADA, { gift: "bond", to: [...to, GUARD.uuid], on: BEA.uuid, amount: 2 });
    expect([bondsBetween(ADA, BEA)[0], bondsBetween(GUARD, BEA)[0], sheet(BEA).bonds]).toEqual([2, 2, []]);
  });

  it("are refused to a player, for nobody, and for a Bond on nobody", async () => {
    const { gm, ann } = party();
    expect((await ann.start(give, ADA, { gift: "heal", to, amount: 1 })).result).toBe("Refused.GMOnly");
    expect((await gm.start(give, ADA, { gift: "heal", to: [], amount: 1 })).result).toBe("Refused.Nobody");
    expect((await gm.start(give, ADA, { gift: "bond", to, amount: 1 })).result).toBe("Refused.BondOnWhom");
  });
});

describe("asking for a move", () => {
  it("has each roll it for herself, at the GM's stake, whatever move she sends", async () => {
    const { gm, ann, bo, nextDice, hurt, experience } = party();
    const at = await gm.start(askForMove, ADA, { to, move: "endure-pain", stake: 2, cause: "fall" });
    nextDice(MISS);
    const hers = await ann.accept(at, ADA, roll, { move: "steal" });
    await ann.choose(hers, APPLY);
    expect([ann.notes(hers), gm.card(at).state]).toEqual([["Note.Hurt(Ada, 2, Cause.fall)"], "open"]);
    nextDice(MISS);
    await bo.choose(await bo.accept(at, BEA, roll, { modifier: 1 }), "Take the Hurt for 1 Experience");
    expect([hurt(), experience(), gm.card(at).state]).toEqual([[2, 2, 0], [0, 1, 0], "settled"]);
  });

  it("with no stake leaves the GM to name it after the roll", async () => {
    const { gm, ann, nextDice } = party();
    const at = await gm.start(askForMove, ADA, { to, move: "endure-pain" });
    nextDice(MISS);
    expect(gm.options(await ann.accept(at, ADA, roll, {}))).toContain("Roll.HurtAmount(1)");
  });

  it("holds her to a stat that the GM named", async () => {
    const { table, gm, ann, nextDice, resultOf } = party();
    table.edit(ADA, { "stats.hard": -1, "stats.queer": 3 });
    const at = await gm.start(askForMove, ADA, { to, stat: "hard" });
    nextDice(7);
    expect(resultOf(await ann.accept(at, ADA, roll, { stat: "queer" }))).toEqual([6, "bad"]);
  });

  it.each([
    [{ to }, "Refused.NeedsStat"],
    [{ to, move: "fly" }, "Refused.NoSuchMove(Ada, fly)"],
    [{ to: [GUARD.uuid], move: "steal" }, "Refused.NotACharacter(Guard)"],
  ])("with %j is refused as %s", async (input, reason) => {
    expect((await party().gm.start(askForMove, ADA, input)).result).toBe(reason);
  });
});
