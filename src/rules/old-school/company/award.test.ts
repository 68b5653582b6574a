import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Play } from "../../common/play.ts";
import { rulebook } from "../../rulebook.ts";
import { GEAR } from "../items.ts";
import { giveCoins } from "../load/giving.ts";
import { sell } from "../load/trade.ts";
import { addCoins, COINS, countedCoinOf, passCoins, pay, receive } from "../money.ts";
import { made, shipped } from "../testing/content.ts";
import { ADA, BAND, BEA } from "../testing/expedition.ts";
import { award, bankXp, strikeXp } from "./award.ts";
import { SHARES } from "./retainer.ts";
import { company } from "./testing/company.ts";

const banked = (xp: number) => ({ bank: [{ id: "ogre", name: "Ogre", xp }] });

describe("the award", () => {
  it("shares out monsters, coins and treasure in one step, which a player can undo", async () => {
    const { ann, set, give, sheet, item } = company();
    set(BAND, { ...banked(125), "coins.gp": 5, "coins.sp": 21, "coins.cp": 9 });
    give(BAND, made(GEAR, "Goblet", { use: "treasure", cost: 50, quantity: 2 }), made(GEAR, "Rope", { cost: 1 }));
    const before = structuredClone([ADA, BEA, BAND].map(sheet));

    const card = await ann.start(award, BAND, {});

    // 125 + 71 + 100, between two.
    expect([sheet(ADA).xp, sheet(BEA).xp]).toEqual([148, 148]);
    expect(sheet(BEA).coins).toMatchObject({ gp: 2, sp: 10, cp: 4 });
    expect(sheet(BAND)).toMatchObject({ bank: [], coins: { gp: 1, sp: 1, cp: 1 } });
    expect(item(BAND, "goblet").awarded).toBe(true);
    expect((await ann.start(award, BAND, {})).result).toBe("Spoils.Refused.Nothing(Band)");

    expect(await ann.undo(card)).toBe("done");
    expect([ADA, BEA, BAND].map(sheet)).toEqual(before);
    expect(item(BAND, "goblet").awarded).toBe(false);
  });

  it("gives no XP for the same treasure again, whether it is handed back or sold", async () => {
    const { ann, set, give, sheet, worth } = company();
    set(BAND, { "coins.sp": 200 });
    give(BAND, made(GEAR, "Goblet", { use: "treasure", cost: 100 }));
    await ann.start(award, BAND, {});
    await ann.start(giveCoins, ADA, { to: BAND.uuid, coins: { sp: 100 } });
    await ann.start(sell, BAND, { item: "goblet", count: 1 });
    expect(worth(BAND)).toBe(2000);

    await ann.start(award, BAND, {});

    expect([ADA, BEA].map((who) => sheet(who).xp)).toEqual([150, 150]);
    expect([ADA, BEA].map(worth)).toEqual([1000, 2000]);
  });

  it("counts gold as the standard coin when silver is not", async () => {
    const { gm, table, set, sheet } = company();
    table.settings.silverStandard = false;
    set(BAND, { "coins.gp": 40, "coins.sp": 20 });
    await gm.start(award, BAND, {});
    expect(sheet(ADA).xp).toBe(21);
  });

  it("applies prime requisites, and stops 1 short of a second level", async () => {
    const { gm, set, give, sheet } = company();
    give(ADA, shipped("fighter"));
    give(BEA, shipped("thief"));
    set(ADA, { "abilities.str": 16 });
    set(BAND, banked(6000));
    const card = await gm.start(award, BAND, {});
    expect([sheet(ADA).xp, sheet(BEA).xp]).toEqual([3300, 2399]);
    expect(gm.notes(card)).toContain("Vitals.XpCapped(Bea, 2399, 2399, 601)");
  });

  it("gives retainers their shares, and nothing to the away or the dead", async () => {
    const { gm, set, sheet, retainer, worth } = company();
    const [half, unpaid, dead] = [retainer("Hob"), retainer("Ina", { share: 0 }), retainer("Jo")];
    set(dead, { "hp.value": 0 });
    set(BEA, { away: true });
    set(BAND, { "coins.sp": 300 });
    const card = await gm.start(award, BAND, {});
    expect([ADA, half, unpaid, dead, BEA].map((who) => sheet(who).xp)).toEqual([200, 100, 0, 0, 0]);
    expect([ADA, half, unpaid, dead, BEA].map(worth)).toEqual([2000, 1000, 0, 0, 0]);
    expect(gm.notes(card)).toContain("Spoils.LeftOut.Away(Bea)");
  });

  it("keeps everything when nobody can take a share", async () => {
    const { gm, set, sheet } = company();
    for (const who of [ADA, BEA]) set(who, { away: true });
    set(BAND, banked(10));
    expect((await gm.start(award, BAND, {})).result).toBe("Spoils.Refused.Nobody(Band)");
    expect(sheet(BAND).bank).toHaveLength(1);
  });

  it("makes and loses no coin, and gives no more XP than was earned", async () => {
    const purse = fc.record(Object.fromEntries(COINS.map((coin) => [coin, fc.nat(5000)])));
    const shares = fc.array(fc.constantFrom(...SHARES), { maxLength: 4 });
    const property = fc.asyncProperty(purse, shares, fc.boolean(), async (coins, terms, away) => {
      const { gm, set, sheet, retainer, worth } = company();
      const takers = [ADA, BEA, ...terms.map((share, index) => retainer(`R${index}`, { share }))];
      set(BEA, { away });
      set(BAND, { coins });
      const earned = Math.floor(worth(BAND) / 10);
      const total = (read) => [BAND, ...takers].reduce((all, who) => all + (read(sheet(who)) ?? 0), 0);
      for (let round = 0; round < 2; round++) {
        await gm.start(award, BAND, {});
        for (const coin of COINS) expect(total((system) => system.coins[coin])).toBe(coins[coin]);
        expect(total(({ xp }) => xp)).toBeLessThanOrEqual(earned);
        expect(total(({ xp }) => xp)).toBeGreaterThan(earned - takers.length);
      }
    });
    await fc.assert(property, { seed: 5, numRuns: 30 });
  });
});

describe("coins that have given their XP", () => {
  const SILVER = { silverStandard: true };

  function drafted() {
    const { gm, set } = company();
    set(ADA, { "coins.sp": 100, countedCoin: 600 });
    const play = new Play({ world: gm.tab.ledger.context.world, rulebook });
    return { play, counted: (who) => countedCoinOf(play.require(who.uuid)) };
  }

  it("stay counted when they are passed on, after her fresh ones", () => {
    const { play, counted } = drafted();
    passCoins(play, ADA, BAND, { sp: 30 });
    expect([counted(ADA), counted(BAND)]).toEqual([600, 0]);
    passCoins(play, ADA, BAND, { sp: 70 });
    expect([counted(ADA), counted(BAND)]).toEqual([0, 600]);
  });

  it("do not hide what she finds after spending them", () => {
    const { play, counted } = drafted();
    pay(play, ADA, 900, SILVER);
    addCoins(play, ADA, { sp: 500 });
    expect(counted(ADA)).toBe(100);
  });

  it("include wages and prices, but not the price of fresh treasure", () => {
    const { play, counted } = drafted();
    receive(play, BEA, 50, SILVER);
    receive(play, BEA, 700, SILVER, true);
    expect(counted(BEA)).toBe(50);
  });
});

describe("the bank", () => {
  it("is the GM's to add to and strike from", async () => {
    const { gm, ann, sheet } = company();
    const feat = { name: "Tricked the troll", xp: 75 };
    expect((await ann.start(bankXp, BAND, feat)).result).toMatch(/GMOnly/);
    await gm.start(bankXp, BAND, feat);
    const [{ id, ...line }] = sheet(BAND).bank;
    expect(line).toEqual(feat);
    expect((await ann.start(strikeXp, BAND, { id })).result).toMatch(/GMOnly/);
    await gm.start(strikeXp, BAND, { id });
    expect(sheet(BAND).bank).toEqual([]);
    expect((await gm.start(strikeXp, BAND, { id })).result).toMatch(/NoLine/);
  });
});
