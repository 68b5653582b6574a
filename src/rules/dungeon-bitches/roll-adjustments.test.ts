import { describe, expect, it } from "vitest";
import { roll } from "./roll.ts";
import { ADA, APPLY, BEA, CAT, GUARD, MISS, OVERWHELMING, party, SUCCESS } from "./testing/party.ts";

const AT_BEA = { target: BEA.uuid };
const HURT = "She takes 1 Hurt";

describe.each(["before", "after"])("Bonds spent %s the dice", (when) => {
  /** Ada has three Bonds on Bea, and spends two. */
  async function spending(use: "roll" | "heal" | "hurt", move: string, total: number) {
    const setup = party();
    setup.setBonds(ADA, BEA, 3);
    setup.setHurt(BEA, use === "heal" ? 4 : 0);
    const at = await setup.adaRolls(move, total, { ...AT_BEA, spend: { [use]: when === "before" ? 2 : 0 } });
    for (let n = 0; when === "after" && n < 2; n++) await setup.ann.choose(at, `Spend.Option.${use}`);
    return { ...setup, at };
  }

  it("add 1 each to her roll against the other, and the tier follows", async () => {
    const { at, resultOf, bondsBetween } = await spending("roll", "flirt", 8);
    expect([...resultOf(at), ...bondsBetween(ADA, BEA)]).toEqual([10, "good", 1, 0]);
  });

  it.each(["steal", "escape-notice"])("add to %s, against whoever might catch her", async (move) => {
    const { at, resultOf, bondsBetween } = await spending("roll", move, 8);
    expect([...resultOf(at), ...bondsBetween(ADA, BEA)]).toEqual([10, "good", 1, 0]);
  });

  it("heal 1 more each", async () => {
    const { at, ann, hurt, bondsBetween } = await spending("heal", "heal", OVERWHELMING);
    await ann.choose(at, APPLY);
    expect([hurt()[1], bondsBetween(ADA, BEA)[0]]).toEqual([1, 1]);
  });

  it("put 1 more Hurt each at stake for the victim, and none on anyone else", async () => {
    const { at, gm, ann, bo, nextDice, hurt } = await spending("hurt", "lash-out", SUCCESS);
    await ann.choose(at, HURT);
    await gm.choose(at, HURT);
    nextDice(MISS);
    await bo.choose(await bo.accept(at, BEA, roll, {}), APPLY);
    expect(hurt()).toEqual([2, 3, 0]);
  });

  it("hurt more only once, when the victim is also the friend who pays a cost", async () => {
    const { at, ann, hurt } = await spending("hurt", "lash-out", OVERWHELMING);
    await ann.choose(at, "Someone she cares for takes 1 Hurt");
    await ann.choose(at, "Pick.Button", { who: BEA.uuid });
    expect(hurt()).toEqual([0, 1, 0]);
  });
});

describe("a roll that was aimed at nobody", () => {
  it("can be aimed after the dice by someone who has a Bond to spend on it", async () => {
    const { ann, adaRolls, setBonds, resultOf } = party();
    const at = await adaRolls("escape-notice", MISS);
    expect(ann.options(at)).toEqual([]);
    setBonds(ADA, GUARD, 1);
    await ann.choose(at, "Roll.Add.target", { who: GUARD.uuid });
    await ann.choose(at, "Spend.Option.roll");
    expect(resultOf(at)).toEqual([7, "mixed"]);
  });
});

describe("a Bond spent before the dice", () => {
  it.each([
    ["flirt", { ...AT_BEA, spend: { roll: 2 } }, "Refused.TooFewBonds"],
    ["heal", { ...AT_BEA, spend: { roll: 1, heal: 1 } }, "Refused.TooFewBonds"],
    ["flirt", { ...AT_BEA, spend: { heal: 1 } }, "Refused.NoSuchBoost"],
    ["lash-out", { spend: { roll: 1 } }, "Refused.SpendNeedsTarget"],
  ])("on %s with %j is refused as %s, and costs nothing", async (move, input, reason) => {
    const { adaRolls, setBonds, bondsBetween } = party();
    setBonds(ADA, BEA, 1);
    expect((await adaRolls(move, SUCCESS, input)).result).toContain(reason);
    expect(bondsBetween(ADA, BEA)).toEqual([1, 0]);
  });
});

describe("after the dice", () => {
  it("whoever holds a Bond on her may help or hinder, and the choices follow the tier", async () => {
    const { gm, ann, bo, cy, adaRolls, setBonds, resultOf, bondsBetween } = party();
    setBonds(CAT, ADA, 1);
    setBonds(GUARD, ADA, 1);
    const at = await adaRolls("flirt", MISS, AT_BEA);
    expect([bo.options(at), ann.options(at)]).toEqual([[], [APPLY]]);
    await cy.choose(at, "Spend.Option.help");
    expect([resultOf(at), bo.options(at).length, ann.options(at), cy.options(at)]).toEqual([[7, "mixed"], 3, [], []]);
    await gm.choose(at, "Spend.Option.hinder");
    expect([resultOf(at), bo.options(at)]).toEqual([[6, "bad"], []]);
    expect([bondsBetween(CAT, ADA)[0], bondsBetween(GUARD, ADA)[0]]).toEqual([0, 0]);
  });

  it("a bare stat can be helped too", async () => {
    const { cy, adaRolls, setBonds, resultOf } = party();
    setBonds(CAT, ADA, 1);
    const at = await adaRolls(undefined, 9, { stat: "hard" });
    await cy.choose(at, "Spend.Option.help");
    expect(resultOf(at)).toEqual([10, "good"]);
  });

  it("an answer to the old tier is refused", async () => {
    const { ann, cy, adaRolls, setBonds } = party();
    setBonds(CAT, ADA, 1);
    const at = await adaRolls("flirt", MISS, AT_BEA);
    const stale = ann.order(at, APPLY);
    await cy.choose(at, "Spend.Option.help");
    expect(await ann.send(stale)).toBe("Refused.NotOpen");
  });

  it("the first consequence locks the total, until it is undone", async () => {
    const { gm, ann, cy, adaRolls, setBonds } = party();
    setBonds(CAT, ADA, 1);
    const at = await adaRolls("lash-out", SUCCESS);
    const hinder = cy.order(at, "Spend.Option.hinder");
    await ann.choose(at, HURT);
    expect(await cy.send(hinder)).toBe("Refused.NotOpen");
    expect(gm.options(at)).not.toContain("Tier.miss");
    await ann.undo(at);
    expect(await cy.send(hinder)).toBe("done");
  });

  it("undoing a spend takes back the consequences that rested on it", async () => {
    const { gm, ann, cy, adaRolls, setBonds, experience, resultOf, bondsBetween } = party();
    setBonds(CAT, ADA, 1);
    const at = await adaRolls("endure-pain", 9);
    await cy.choose(at, "Spend.Option.help");
    await ann.choose(at, APPLY);
    expect(await cy.undo(at, 1)).toBe("Refused.UndoBuiltOn(ann)");
    await gm.undo(at, 1);
    expect([experience()[0], bondsBetween(CAT, ADA)[0], ...resultOf(at)]).toEqual([0, 1, 9, "mixed"]);
  });

  it("she may still name a victim and a companion", async () => {
    const { ann, adaRolls, bondsBetween } = party();
    const at = await adaRolls("lash-out", OVERWHELMING);
    await ann.choose(at, "Roll.Add.target", { who: GUARD.uuid });
    expect(await ann.choose(at, "Roll.Add.companion", { who: ADA.uuid })).toContain("Refused.BadValue");
    await ann.choose(at, "Roll.Add.companion", { who: BEA.uuid });
    await ann.choose(at, "The victim gains a Bond on each attacker");
    expect([bondsBetween(GUARD, ADA)[0], bondsBetween(GUARD, BEA)[0]]).toEqual([1, 1]);
  });

  it("the GM alone may override the outcome, which leaves the total as it fell", async () => {
    const { gm, ann, adaRolls, resultOf, experience } = party();
    const at = await adaRolls("steal", MISS);
    expect(await ann.send(gm.order(at, "Tier.overwhelming"))).toBe("Refused.NotYourChoice(TheGM)");
    await gm.choose(at, "Tier.overwhelming");
    await ann.choose(at, APPLY);
    expect([...resultOf(at), experience()[0]]).toEqual([6, "good", 1]);
  });

  it("the tier follows the total again once the GM has overridden it back", async () => {
    const { gm, cy, adaRolls, setBonds, resultOf } = party();
    setBonds(CAT, ADA, 1);
    const at = await adaRolls("steal", MISS);
    await gm.choose(at, "Tier.overwhelming");
    await gm.choose(at, "Tier.miss");
    await cy.choose(at, "Spend.Option.help");
    expect(resultOf(at)).toEqual([7, "mixed"]);
  });

  it("the GM may close the card unapplied", async () => {
    const { gm, ann, adaRolls, experience } = party();
    const at = await adaRolls("steal", OVERWHELMING);
    await gm.close(at);
    expect([ann.options(at), experience()[0], ann.card(at).state]).toEqual([[], 0, "closed"]);
  });
});
