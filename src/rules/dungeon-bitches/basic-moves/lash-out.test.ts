import { describe, expect, it } from "vitest";
import { roll } from "../roll.ts";
import { ADA, APPLY, BEA, CAT, GUARD, MISS, OVERWHELMING, party, SUCCESS } from "../testing/party.ts";

const HURT = "She takes 1 Hurt";
const FRIEND = "Someone she cares for takes 1 Hurt";
const GRUDGE = "The victim gains a Bond on each attacker";
const LOSS = "She loses something valuable";
const RUN = "Everyone must run, or be Broken";
const COSTS = [HURT, FRIEND, GRUDGE, LOSS, RUN];

describe("Lash Out", () => {
  it("on a miss has the GM pick two costs, which may be the same, and spares the victim", async () => {
    const { gm, ann, bo, adaRolls, hurt } = party();
    const at = await adaRolls("lash-out", MISS, { target: BEA.uuid });
    expect(ann.options(at)).not.toContain(HURT);
    await gm.choose(at, HURT);
    expect(gm.options(at)).toEqual(COSTS);
    await gm.choose(at, HURT);
    expect([hurt(), bo.options(at), gm.card(at).state]).toEqual([[2, 0, 0], [], "settled"]);
  });

  it("on a 7-9 has her pick one cost and the GM another, and running only once", async () => {
    const { gm, ann, adaRolls } = party();
    const at = await adaRolls("lash-out", SUCCESS);
    const stale = gm.order(at, RUN);
    await ann.choose(at, RUN);
    expect(gm.options(at)).toEqual([HURT, FRIEND, GRUDGE, LOSS]);
    expect(await gm.send(stale)).toBe("Refused.NotOpen");
  });

  it("on a 10+ has one cost, which is hers to pick", async () => {
    const { gm, ann, adaRolls } = party();
    const at = await adaRolls("lash-out", OVERWHELMING);
    expect(gm.options(at)).not.toContain(HURT);
    await ann.choose(at, HURT);
    expect([ann.notes(at), ann.card(at).state]).toEqual([["Note.Hurt(Ada, 1, Cause.monsters)"], "settled"]);
  });

  it.each([
    [SUCCESS, 1],
    [OVERWHELMING, 2],
  ])("on a %i asks a PC victim to Endure Pain with %i Hurt at stake", async (total, stake) => {
    const { ann, bo, adaRolls, nextDice, hurt } = party();
    const at = await adaRolls("lash-out", total, { target: BEA.uuid });
    await ann.choose(at, HURT);
    nextDice(MISS);
    await bo.choose(await bo.accept(at, BEA, roll, {}), APPLY);
    expect(hurt()).toEqual([1, stake, 0]);
  });

  it("injures an NPC victim in the fiction, once for both costs", async () => {
    const { gm, ann, adaRolls } = party();
    const at = await adaRolls("lash-out", SUCCESS, { target: GUARD.uuid });
    await ann.choose(at, HURT);
    await gm.choose(at, HURT);
    expect(ann.notes(at).filter((note) => note.includes("Npc"))).toEqual(["Note.NpcInjured(Guard, Ada)"]);
    expect(ann.card(at).state).toBe("settled");
  });

  it("still reaches the victim if the GM skips the cost", async () => {
    const { gm, ann, bo, adaRolls } = party();
    const at = await adaRolls("lash-out", OVERWHELMING, { target: BEA.uuid });
    await gm.skip(at);
    await ann.choose(at, APPLY);
    expect(bo.options(at)).toEqual(["Ask.Roll"]);
  });

  it("takes the cause that the GM names, for her Hurt and for the victim's", async () => {
    const { gm, ann, bo, adaRolls, nextDice } = party();
    const at = await adaRolls("lash-out", OVERWHELMING, { target: BEA.uuid });
    await gm.choose(at, "Roll.SetCause", { otherCause: "knives" });
    await ann.choose(at, HURT);
    nextDice(MISS);
    const endured = await bo.accept(at, BEA, roll, {});
    await bo.choose(endured, APPLY);
    expect(ann.notes(at)).toContain("Note.Hurt(Ada, 1, knives)");
    expect(bo.notes(endured)).toEqual(["Note.Hurt(Bea, 2, knives)"]);
  });
});

describe("the costs of Lash Out", () => {
  it("hurt the friend whom the chooser names, who cannot be herself", async () => {
    const { ann, adaRolls, hurt } = party();
    const at = await adaRolls("lash-out", OVERWHELMING);
    await ann.choose(at, FRIEND);
    expect(await ann.choose(at, "Pick.Button", { who: ADA.uuid })).toBe("Refused.BadValue(Pick.Hurt)");
    await ann.choose(at, "Pick.Button", { who: CAT.uuid });
    expect(hurt()).toEqual([0, 0, 1]);
  });

  it("hurt an NPC friend only in the fiction", async () => {
    const { gm, adaRolls } = party();
    const at = await adaRolls("lash-out", MISS);
    await gm.choose(at, FRIEND);
    await gm.choose(at, "Pick.Button", { who: GUARD.uuid });
    expect(gm.notes(at)).toEqual(["Note.Npc.harm(Guard)"]);
  });

  it.each([BEA, GUARD])("give $name, as the victim, a Bond on each attacker", async (victim) => {
    const { ann, adaRolls, bondsBetween } = party();
    await ann.choose(await adaRolls("lash-out", OVERWHELMING, { target: victim.uuid, companions: [CAT.uuid] }), GRUDGE);
    expect([...bondsBetween(victim, ADA), ...bondsBetween(victim, CAT)]).toEqual([1, 0, 1, 0]);
  });

  it("ask who the victim is, if nobody was named", async () => {
    const { ann, adaRolls, bondsBetween } = party();
    const at = await adaRolls("lash-out", OVERWHELMING);
    await ann.choose(at, GRUDGE);
    await ann.choose(at, "Pick.Button", { who: GUARD.uuid });
    expect(bondsBetween(GUARD, ADA)).toEqual([1, 0]);
  });

  it.each([
    ["Locket", []],
    ["Loss.Unlisted", ["Locket"]],
  ])("let her say what she loses: %s", async (lost, left) => {
    const { gm, ann, adaRolls, belongings } = party();
    const at = await adaRolls("lash-out", MISS);
    await gm.choose(at, LOSS);
    expect(ann.options(at)).toEqual(["Locket", "Loss.Unlisted"]);
    await ann.choose(at, lost);
    expect(belongings(ADA)).toEqual(left);
  });

  it("make each of the group run, and Break whoever stays once she has confirmed it", async () => {
    const { ann, bo, cy, adaRolls, hurt } = party();
    const at = await adaRolls("lash-out", OVERWHELMING, { companions: [BEA.uuid] });
    await ann.choose(at, RUN);
    expect(cy.options(at)).toEqual([]);
    await ann.choose(at, "Run.Run");
    await bo.choose(at, "Run.Stay");
    expect([hurt(), bo.tab.warned.length]).toEqual([[0, 5, 0], 1]);
  });
});
