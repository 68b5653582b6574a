import { describe, expect, it } from "vitest";
import { UNITS } from "../../common/clock.ts";
import { setPresence } from "../../common/presence.ts";
import { ADA, BAND, BEA, GOBLIN } from "../testing/expedition.ts";
import { hire } from "./hire.ts";
import { checkLoyalty, dismiss, payWages, setTerms } from "./service.ts";
import { company } from "./testing/company.ts";

const HOB = { name: "Hob", wage: 2, share: 25 };

describe("hiring", () => {
  it("makes a normal human who joins her employer's party, and the GM can undo it", async () => {
    const { ann, gm, dice, table, sheet, members, setTime } = company();
    setTime(500);
    dice(3);
    const card = await ann.start(hire, ADA, HOB);
    const hob = sheet(BAND).members.at(-1);
    expect(members()).toEqual(["Ada", "Bea", "Hob"]);
    const service = { wage: 2, share: 25, paidUntil: 500 };
    expect(sheet(hob)).toMatchObject({ level: 0, hp: { value: 3, max: 3 }, employer: ADA.uuid, service });

    expect(await gm.undo(card)).toBe("done");
    expect([table.doc(hob), members()]).toEqual([undefined, ["Ada", "Bea"]]);
  });

  it("rolls an adventurer, who has her class's minimum scores and her level's XP", async () => {
    const { ann, dice, set, table, sheet } = company();
    set(ADA, { level: 2 });
    dice(6, 6, 1, 2, 2, 2, 3, 3, 1, 1, 4, 4, 5, 7);
    await ann.start(hire, ADA, { ...HOB, role: "dwarf", level: 2 });
    const hob = table.doc(sheet(BAND).members.at(-1));
    const abilities = { str: 16, int: 7, wis: 8, dex: 10, con: 9, cha: 12 };
    expect(hob.system).toMatchObject({ level: 2, xp: 2200, abilities, hp: { max: 12 } });
    expect(hob.items.map(({ name }) => name)).toEqual(["Dwarf"]);
  });

  it("waits for a GM", async () => {
    const { ann, gm, dice } = company();
    dice(2);
    gm.leave();
    expect((await ann.start(hire, ADA, HOB)).result).toBe("waiting");
  });

  it("stops at her Charisma's limit, which the dead do not count towards", async () => {
    const { ann, set, retainer, dice } = company();
    dice(2, 2);
    set(ADA, { "abilities.cha": 5 });
    const first = retainer("Ina");
    expect((await ann.start(hire, ADA, HOB)).result).toBe("done");
    expect((await ann.start(hire, ADA, HOB)).result).toBe("Retainer.Refused.Full(Ada, 2)");
    set(first, { "hp.value": 0 });
    expect((await ann.start(hire, ADA, HOB)).result).toBe("done");
  });

  it("refuses a higher level, an unknown class, and a retainer's retainer", async () => {
    const { ann, retainer } = company();
    expect((await ann.start(hire, ADA, { ...HOB, role: "thief", level: 2 })).result).toMatch(/Outranks/);
    expect((await ann.start(hire, ADA, { ...HOB, role: "bard" })).result).toBe("Retainer.Refused.NoClass(bard)");
    expect((await ann.start(hire, retainer("Ina"), HOB)).result).toMatch(/Refused.Serves/);
  });
});

describe("service", () => {
  it("pays for whole days, and carries the rest over", async () => {
    const { ann, set, retainer, setTime, worth } = company();
    const hob = retainer("Hob", { wage: 1.5 });
    const payHob = async () => (await ann.start(payWages, ADA, { to: [hob.uuid] })).result;
    setTime(UNITS.days - 1);
    expect(await payHob()).toBe("Retainer.Refused.NothingDue");
    setTime(2.5 * UNITS.days);
    expect(await payHob()).toMatch(/^Money.TooLittle/);
    set(ADA, { "coins.gp": 1 });
    await payHob();
    expect([worth(ADA), worth(hob)]).toEqual([70, 30]);
    setTime(3 * UNITS.days);
    await payHob();
    expect([worth(ADA), worth(hob)]).toEqual([55, 45]);
  });

  it("never applies a new wage to days gone by", async () => {
    const { ann, retainer, setTime, sheet } = company();
    const [hob, ina] = [retainer("Hob", { wage: 1 }), retainer("Ina", { wage: 0 })];
    setTime(3 * UNITS.days);
    expect((await ann.start(setTerms, hob, { wage: 0, share: 50 })).result).toBe(
      "Retainer.Refused.PayFirst(Hob, Money.Sum.shillings(3))",
    );
    await ann.start(setTerms, ina, { wage: 5, share: 100 });
    expect(sheet(ina).service).toMatchObject({ wage: 5, share: 100, paidUntil: 3 * UNITS.days });
  });

  it("checks loyalty against her employer's Charisma, as the GM has adjusted it", async () => {
    const { ann, gm, set, retainer, dice, outcomes, sheet, members } = company();
    const hob = retainer("Hob");
    const check = (...faces: number[]) => (dice(...faces), ann.start(checkLoyalty, hob, {}));
    set(ADA, { "abilities.cha": 13 });
    expect(outcomes(await check(4, 4))).toEqual(["Loyalty.Result.Holds"]);
    expect(outcomes(await check(4, 5))).toEqual(["Loyalty.Result.Fails"]);
    expect((await ann.start(setTerms, hob, { wage: 0, share: 50, loyalty: 1 })).result).toMatch(/GMOnly/);
    await gm.start(setTerms, hob, { wage: 0, share: 50, loyalty: 1 });
    expect(outcomes(await check(4, 5))).toEqual(["Loyalty.Result.Holds"]);

    await ann.choose(await check(5, 5), "Loyalty.Leave(Hob, Ada, 9)");
    expect([sheet(hob).employer, members()]).toEqual(["", ["Ada", "Bea"]]);
  });

  it("ends when her employer dismisses her, and for nobody else", async () => {
    const { ann, bo, retainer, sheet, members } = company();
    const hob = retainer("Hob");
    expect((await bo.start(dismiss, BEA, { retainer: hob.uuid })).result).toBe("Retainer.Refused.NotHers(Hob, Bea)");
    expect((await bo.start(payWages, BEA, { to: [hob.uuid] })).result).toBe("Retainer.Refused.NotHers(Hob, Bea)");
    const card = await ann.start(dismiss, ADA, { retainer: hob.uuid });
    expect([sheet(hob).employer, members()]).toEqual(["", ["Ada", "Bea"]]);
    await ann.undo(card);
    expect([sheet(hob).employer, members()]).toEqual([ADA.uuid, ["Ada", "Bea", "Hob"]]);
  });
});

describe("the switch", () => {
  it("takes her retainers away with her, and brings them back when she is lent", async () => {
    const { ann, retainer, sheet } = company();
    const hob = retainer("Hob");
    await ann.start(setPresence, ADA, { state: "away" });
    expect([ADA, hob, BEA].map((who) => sheet(who).away)).toEqual([true, true, false]);
    await ann.start(setPresence, ADA, { state: "lent", player: { id: "bo", name: "Bo" } });
    expect([sheet(ADA).lentTo, sheet(ADA).away, sheet(hob).away]).toEqual(["bo", false, false]);
    await ann.start(setPresence, ADA, { state: "here" });
    expect(sheet(ADA).lentTo).toBe("");
  });

  it("refuses a borrower who would lend her on, and a monster", async () => {
    const { ann, gm, set } = company();
    set(ADA, { lentTo: "ann" });
    const lent = await ann.start(setPresence, ADA, { state: "lent", player: { id: "bo", name: "Bo" } });
    expect(lent.result).toMatch(/Refused.Borrowed/);
    expect((await gm.start(setPresence, GOBLIN, { state: "away" })).result).toMatch(/NoCharacter/);
  });
});
