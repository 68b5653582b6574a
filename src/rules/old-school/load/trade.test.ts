import { describe, expect, test } from "vitest";
import { words } from "../../../ledger/testing/words.ts";
import { haggleOdds } from "../../index.ts";
import { GEAR, WEAPON } from "../items.ts";
import { countedCoinOf, worthOf } from "../money.ts";
import { made, shipped } from "../testing/content.ts";
import { ADA, BAND, BEA, expedition } from "../testing/expedition.ts";
import { forgetDeed, MAX_DEEDS, recordDeed } from "./deeds.ts";
import { haggle, newVisit } from "./haggling.ts";
import { buy, sell } from "./trade.ts";

/** Each delver has 10 gold. A deed whose name starts with "G" is good. */
function market(...names: string[]) {
  const game = expedition();
  for (const who of [ADA, BEA]) game.table.edit(who, { "coins.gp": 10 });
  game.table.edit(BAND, { deeds: names.map((text) => ({ id: text, text, good: text.startsWith("G") })) });
  const funds = (who) => worthOf(game.sheet(who).coins);
  return {
    ...game,
    funds,
    /** What it cost her in copper, or the refusal. */
    async spend(slug, who = ADA, more = {}) {
      const before = funds(who);
      const { result } = await (who === ADA ? game.ann : game.bo).start(buy, who, { type: GEAR, slug, ...more });
      return result === "done" ? before - funds(who) : result;
    },
    ask(percent, face) {
      game.dice(face);
      return game.ann.start(haggle, ADA, { percent });
    },
  };
}

describe("at list price", () => {
  test("she buys a lot and is given change", async () => {
    const { spend, sheet, table } = market();
    expect([await spend("torch"), await spend("torch")]).toEqual([10, 10]);
    expect(sheet(ADA).coins).toMatchObject({ gp: 9, sp: 8 });
    expect(table.doc(ADA).items.map(({ system }) => system.quantity)).toEqual([12]);
  });

  test("prices are in gold without the silver standard, and she can spend her last coin but no more", async () => {
    const { spend, table } = market();
    table.settings.silverStandard = false;
    expect(await spend("lantern")).toBe(1000);
    expect(await spend("torch")).toMatch(/^Money.TooLittle/);
    expect(table.doc(ADA).items).toHaveLength(1);
  });

  test("the GM's priced Items are for sale, but not her treasure or enchanted arms", async () => {
    const { spend, table } = market();
    const [soap, crown] = [made(GEAR, "Soap", { cost: 0.5 }), made(GEAR, "Crown", { cost: 1, use: "treasure" })];
    table.catalogue.push(soap, crown, made(GEAR, "Key"), made(WEAPON, "Sting", { cost: 1, bonus: 1 }));
    expect(await spend("soap")).toBe(5);
    const refusals = [await spend("crown"), await spend("key"), await spend("sting", ADA, { type: WEAPON })];
    expect(refusals).toEqual(Array(3).fill("Shop.Refused.NotSold"));
  });

  test("part of a lot sells for its share, and a sold sack leaves its contents", async () => {
    const { ann, give, funds, item } = market();
    give(ADA, shipped("small-sack"), shipped("arrows", { container: "small-sack" }));
    await ann.start(sell, ADA, { item: "arrows", count: 4 });
    await ann.start(sell, ADA, { item: "small-sack", count: 1 });
    expect(funds(ADA)).toBe(1020);
    expect(item(ADA, "arrows")).toMatchObject({ quantity: 16, container: "" });
    expect((await ann.start(sell, ADA, { item: "arrows", count: 17 })).result).toMatch(/^Gear.Refused.TooFew/);
  });

  test("a lot that is sold one by one fetches no more than it cost", async () => {
    const { ann, give, funds } = market();
    give(ADA, shipped("torch"));
    for (let sold = 0; sold < 6; sold++) await ann.start(sell, ADA, { item: "torch", count: 1 });
    expect(funds(ADA)).toBe(1006);
  });

  test.each([
    [-50, [50, 100, 500]],
    [50, [100, 100, 500]],
  ])("with prices at %i%%, a lantern, a magic sword and a goblet fetch %j", async (markup, expected) => {
    const { ann, give, funds, table } = market();
    table.edit(BAND, { "visit.markup": markup });
    give(ADA, shipped("lantern"), shipped("sword", { bonus: 1 }), made(GEAR, "Goblet", { use: "treasure", cost: 50 }));
    const fetched = [];
    for (const item of ["lantern", "sword", "goblet"]) {
      const before = funds(ADA);
      await ann.start(sell, ADA, { item, count: 1 });
      fetched.push(funds(ADA) - before);
    }
    expect(fetched).toEqual(expected);
  });

  test("the price of fresh treasure is still worth XP, and that of gear is not", async () => {
    const { ann, give, table } = market();
    give(ADA, shipped("lantern"), made(GEAR, "Goblet", { use: "treasure", cost: 50 }));
    for (const item of ["lantern", "goblet"]) await ann.start(sell, ADA, { item, count: 1 });
    expect(countedCoinOf(table.doc(ADA))).toBe(100);
  });
});

describe("haggling", () => {
  const heard = (gm, card) => words(gm.card(card).parts.find(({ type }) => type === "outcome").text);

  test.each([
    [5, 1, "Surcharge(5)", "B1"],
    [5, 2, "Surcharge(5)", "B2"],
    [5, 3, "Discount(5)", "G1"],
    [10, 3, "Surcharge(10)", "B2"],
    [10, 4, "Discount(10)", "G1"],
    [50, 4, "Surcharge(50)", "B1"],
  ])("asking %i percent and rolling %i is a %s for %s", async (percent, face, outcome, deed) => {
    const { ask, outcomes, gm } = market("G1", "B1", "G2", "B2");
    const card = await ask(percent, face);
    expect([outcomes(card), heard(gm, card)]).toEqual([[`Haggle.${outcome}`], `Haggle.Heard(${deed})`]);
  });

  test("under 1 with no bad deed is a surcharge that names none", async () => {
    const { ask, outcomes, gm } = market("G1");
    const card = await ask(10, 1);
    expect([outcomes(card), heard(gm, card)]).toEqual([["Haggle.Surcharge(10)"], "Haggle.Offended"]);
  });

  test.each([5, 10, 15, 20])("the odds of %i percent are those of the roll itself", async (percent) => {
    const { ask, gm, sheet } = market("G1", "B1", "G2", "G3", "B2");
    let wins = 0;
    for (const face of [1, 2, 3, 4, 5]) {
      await ask(percent, face);
      wins += Number(sheet(BAND).visit.markup < 0);
      await gm.start(newVisit, BAND, {});
    }
    expect(haggleOdds({ good: 3, bad: 2, percent })).toEqual({ discount: wins / 5, surcharge: (5 - wins) / 5 });
  });

  test("one roll binds everyone's purchases, to the nearest copper, until the GM opens a new visit", async () => {
    const { ask, spend, ann, bo, gm } = market("B1");
    const card = await ask(15, 1);
    expect([await spend("lantern"), await spend("torch", BEA), await spend("oil-flask")]).toEqual([115, 12, 23]);
    expect(await spend("lantern", BEA, { quoted: 100 })).toMatch(/^Shop.Refused.Dearer/);
    expect((await bo.start(haggle, BEA, { percent: 5 })).result).toBe("Haggle.Refused.Settled(Band)");
    expect(await ann.undo(card)).toBe("Refused.UndoRoll");
    expect((await ann.start(newVisit, BAND, {})).result).toBe("Refused.GMOnly");
    await gm.start(newVisit, BAND, {});
    expect(await spend("lantern")).toBe(100);
  });

  test("with no deeds, no party or the rule off, the price stands", async () => {
    expect((await market().ask(5, 1)).result).toBe("Haggle.Refused.NoDeeds(Band)");
    const { ask, spend, table } = market("G1");
    await ask(5, 1);
    table.settings.haggling = false;
    expect([await spend("lantern"), (await ask(5, 1)).result]).toEqual([100, "Haggle.Refused.Off"]);
    table.settings.haggling = true;
    table.edit(BAND, { members: [] });
    expect([await spend("lantern"), (await ask(5, 1)).result]).toEqual([100, "Haggle.Refused.NoParty(Ada)"]);
  });

  test("only the GM keeps the deeds, and no more than the limit", async () => {
    const { ann, gm, sheet } = market(...Array.from({ length: MAX_DEEDS - 1 }, (_, index) => `B${index}`));
    const record = async (user, text) => (await user.start(recordDeed, BAND, { text, good: true })).result;
    expect([await record(ann, "Kind"), await record(gm, " ")]).toEqual(["Refused.GMOnly", "Deeds.Refused.Blank"]);
    expect([await record(gm, "Kind"), await record(gm, "Kinder")]).toEqual(["done", "Deeds.Refused.Full(Band, 100)"]);
    expect((await ann.start(forgetDeed, BAND, { id: "B0" })).result).toBe("Refused.GMOnly");
    await gm.start(forgetDeed, BAND, { id: "B0" });
    expect(sheet(BAND).deeds).toHaveLength(MAX_DEEDS - 1);
  });
});

describe("haggleOdds", () => {
  test("gives neither with no deeds", () => {
    expect(haggleOdds({ good: 0, bad: 0, percent: 5 })).toEqual({ discount: 0, surcharge: 0 });
  });

  test.each([
    [{ good: 1, bad: 1, percent: 7 }, '7 as "percent", which must be one of 5, 10'],
    [{ good: 1, bad: 1, percent: 55 }, '55 as "percent"'],
    [{ good: 1, bad: 1, percent: 0 }, '0 as "percent"'],
    [{ good: -1, bad: 1, percent: 5 }, '-1 as "good"'],
    [{ good: 1, percent: 5 }, 'haggleOdds needs "bad"'],
  ])("refuses %o with its cause", (given, cause) => {
    expect(() => haggleOdds(given)).toThrow(cause);
  });
});
