import { describe, expect, it } from "vitest";
import { adaWith } from "../testing/class-party.ts";
import { give } from "../gm-moves.ts";
import { endLasting } from "../powers/use.ts";
import { roll } from "../roll.ts";
import { spendBond } from "../spend-bond.ts";
import { ADA, APPLY, BEA, CAT, GUARD, MISS, OVERWHELMING, SUCCESS } from "../testing/party.ts";

describe("Spiritual Adviser", () => {
  it.each([
    ["Offer.Refuse", 1, 0],
    ["Offer.Accept", 0, 1],
  ])("after %s leaves her %i Bonds", async (answer, bonds, gained) => {
    const { ann, bo, setBonds, bondsBetween, experience } = adaWith("spiritual-adviser");
    setBonds(ADA, BEA, 1);
    const at = await ann.start(spendBond, ADA, { on: BEA.uuid, use: "offer" });
    await bo.choose(at, answer);
    expect([bondsBetween(ADA, BEA)[0], experience()[1]]).toEqual([bonds, gained]);
    expect(ann.notes(at).includes("Note.Adviser(Spiritual Adviser, Ada)")).toBe(bonds === 1);
  });
});

describe("Cloistered and Sanctified", () => {
  const PROTECTING = { stat: "hard", edges: { [`protect ${ADA.uuid}`]: true } } as const;

  it("takes 2 from Lash Out, whatever she says", async () => {
    const { adaRolls, modifiersOn } = adaWith("cloistered-and-sanctified");
    const at = await adaRolls("lash-out", SUCCESS, { edges: { "cloistered-and-sanctified": false } });
    expect(modifiersOn(at)).toEqual(["0 Stat.hard", "-2 Cloistered and Sanctified"]);
  });

  it("gives her protectors +1, and her a Bond on each, only while she does not act", async () => {
    const { ann, bo, adaUses, nextDice, resultOf, bondsBetween, sheet } = adaWith("cloistered-and-sanctified");
    const beaRolls = async (input: object) => {
      nextDice(MISS);
      return resultOf(await bo.start(roll, BEA, { companions: [CAT.uuid], ...input }))[0];
    };
    expect(await beaRolls(PROTECTING)).toBe(6);
    await adaUses("withdraw");
    expect(await beaRolls({ stat: "hard" })).toBe(6);
    expect(await beaRolls(PROTECTING)).toBe(7);
    await ann.start(endLasting, ADA, { id: sheet(ADA).lasting[0]!.id });
    expect(await beaRolls(PROTECTING)).toBe(6);
    expect([bondsBetween(ADA, BEA), bondsBetween(ADA, CAT)]).toEqual([
      [1, 0],
      [1, 0],
    ]);
  });

  it("starts by itself when she is made helpless, and is no help to her own rolls", async () => {
    const { gm, adaRolls, resultOf, lasting } = adaWith("cloistered-and-sanctified");
    for (let time = 0; time < 2; time++) await gm.start(give, ADA, { gift: "helpless", to: [ADA.uuid], amount: 1 });
    expect(lasting()).toEqual(["Lasting.Line.withdrawn(, )"]);
    expect(resultOf(await adaRolls(undefined, MISS, PROTECTING))[0]).toBe(6);
  });
});

describe("Beatific Visionary", () => {
  const COMMUNE = "commune-with-strange-powers";
  const about = (...whom: { uuid: string }[]) =>
    Object.fromEntries(whom.map(({ uuid }) => [`beatific-visionary ${uuid}`, true]));

  it("spends one Bond on the subject to roll Soft, and aims the move at her", async () => {
    const { ann, adaRolls, table, setBonds, bondsBetween, modifiersOn } = adaWith("beatific-visionary");
    table.edit(ADA, { "stats.soft": 2 });
    setBonds(ADA, BEA, 1);
    setBonds(ADA, CAT, 1);
    const at = await adaRolls(COMMUNE, 8, { edges: about(BEA, CAT) });
    expect(modifiersOn(at)).toEqual(["2 Edge.Stat(Stat.soft, Beatific Visionary)"]);
    expect([bondsBetween(ADA, BEA)[0], bondsBetween(ADA, CAT)[0]]).toEqual([0, 1]);
    await ann.choose(at, "A Bond on the person concerned");
    expect(bondsBetween(ADA, BEA)[0]).toBe(1);
  });

  it("needs her word, and a Bond on the one whom she asks about", async () => {
    const { adaRolls, setBonds, bondsBetween, modifiersOn } = adaWith("beatific-visionary");
    setBonds(ADA, CAT, 1);
    for (const input of [{}, { edges: about(BEA) }, { target: BEA.uuid, edges: about(CAT) }]) {
      expect(modifiersOn(await adaRolls(COMMUNE, SUCCESS, input))).toEqual(["0 Stat.queer"]);
    }
    expect(bondsBetween(ADA, CAT)[0]).toBe(1);
  });
});

describe("Beyond Reproach", () => {
  it.each([
    [MISS, [0, 4], [0, 1]],
    [SUCCESS, [1, 2], [1, 0]],
    [OVERWHELMING, [4, 0], [1, 0]],
  ])("on a %i settles with each accuser", async (total, withBea, withGuard) => {
    const { ann, adaRolls, setBonds, bondsBetween } = adaWith("beyond-reproach");
    setBonds(BEA, ADA, 3);
    const at = await adaRolls("beyond-reproach", total, { target: BEA.uuid, moreTargets: [GUARD.uuid, BEA.uuid] });
    await ann.choose(at, APPLY);
    expect([bondsBetween(ADA, BEA), bondsBetween(ADA, GUARD), ann.card(at).state]).toEqual([
      withBea,
      withGuard,
      "settled",
    ]);
  });

  it("needs an accuser, and takes more on the card, against any of whom she may spend", async () => {
    const { ann, adaRolls, setBonds, bondsBetween, resultOf } = adaWith("beyond-reproach");
    expect((await adaRolls("beyond-reproach", MISS)).result).toBe("Refused.NeedsTarget(Beyond Reproach)");
    setBonds(ADA, CAT, 1);
    const at = await adaRolls("beyond-reproach", MISS, { target: BEA.uuid });
    await ann.choose(at, "Roll.Add.target", { who: CAT.uuid });
    await ann.choose(at, "Spend.Option.roll");
    await ann.choose(at, APPLY);
    expect([resultOf(at)[0], bondsBetween(ADA, BEA)[0], bondsBetween(ADA, CAT)[0]]).toEqual([7, 1, 1]);
  });
});
