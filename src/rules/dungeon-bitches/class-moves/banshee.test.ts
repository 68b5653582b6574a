import { describe, expect, it } from "vitest";
import { adaWith } from "../testing/class-party.ts";
import { advanceClock, UNITS } from "../../common/clock.ts";
import { ADA, BEA, CAT, MISS, OVERWHELMING, SUCCESS } from "../testing/party.ts";

const EXTRA_COSTS = ["Everyone she did not warn is deafened", "Fragile things nearby shatter"];
const SCREAMING = { edges: { scream: true } };

describe("Scream", () => {
  it("does nothing unless she screams", async () => {
    const { ann, adaRolls, resultOf } = adaWith("scream");
    const at = await adaRolls("lash-out", SUCCESS);
    expect(resultOf(at)).toEqual([7, "mixed"]);
    expect(ann.options(at)).not.toContain(EXTRA_COSTS[0]);
  });

  describe.each([
    [MISS, "gm"],
    [SUCCESS, "ann"],
    [OVERWHELMING, "ann"],
  ] as const)("at a total of %i", (total, picker) => {
    it.each(EXTRA_COSTS)("adds 1, and lets the cost be: %s", async (cost) => {
      const game = adaWith("scream");
      const at = await game.adaRolls("lash-out", total - 1, SCREAMING);
      expect([game.resultOf(at)[0], game.modifiersOn(at)[1]]).toEqual([total, "1 Scream"]);
      expect(game[picker].options(at)).toEqual(expect.arrayContaining(["She takes 1 Hurt", cost]));
      expect([await game[picker].choose(at, cost), game.hurt()]).toEqual(["done", [0, 0, 0]]);
    });
  });

  it("takes the place of her Favoured Weapon, unless she uses both", async () => {
    const { adaRolls, resultOf } = adaWith("scream", "favoured-weapon");
    expect(resultOf(await adaRolls("lash-out", 2, SCREAMING))[0]).toBe(3);
    expect(resultOf(await adaRolls("lash-out", 2, { edges: { scream: true, "favoured-weapon": true } }))[0]).toBe(5);
  });
});

describe("Burn", () => {
  const burns = (options: string[]) => options.filter((label) => /^\+\d$/.test(label));

  it.each([
    ["hard", true],
    ["queer", true],
    ["soft", false],
    ["subtle", false],
  ] as const)("on a roll with %s is offered: %s", async (stat, isOffered) => {
    const { ann, bo, adaRolls } = adaWith("burn");
    const at = await adaRolls(undefined, MISS, { stat });
    expect([burns(ann.options(at)).length, bo.options(at)]).toEqual([isOffered ? 5 : 0, []]);
  });

  it("buys +1 for each Hurt, with the tier following, until a consequence lands", async () => {
    const { ann, adaRolls, resultOf, hurt, modifiersOn } = adaWith("burn");
    const at = await adaRolls("lash-out", MISS);
    await ann.choose(at, "+1");
    expect(resultOf(at)).toEqual([7, "mixed"]);
    await ann.choose(at, "+3");
    expect([resultOf(at), hurt()[0], modifiersOn(at).slice(1)]).toEqual([[10, "good"], 4, ["1 Burn", "3 Burn"]]);
    await ann.choose(at, "She loses something valuable");
    expect(burns(ann.options(at))).toEqual([]);
  });

  it.each([
    [[], ["+1", "+2"]],
    [["endurance"], ["+1", "+2", "+3"]],
  ])("with %j goes at most as far as Breaks her, and asks first", async (more, offered) => {
    const { ann, adaRolls, setHurt } = adaWith("burn", ...more);
    setHurt(ADA, 3);
    const at = await adaRolls("lash-out", MISS);
    expect(burns(ann.options(at))).toEqual(offered);
    await ann.choose(at, offered.at(-1)!);
    expect([ann.tab.warned.length, burns(ann.options(at))]).toEqual([1, []]);
  });

  it("is undone with its Hurt", async () => {
    const { ann, adaRolls, resultOf, hurt } = adaWith("burn");
    const at = await adaRolls("lash-out", MISS);
    await ann.choose(at, "+2");
    await ann.undo(at);
    expect([resultOf(at), hurt()[0]]).toEqual([[6, "bad"], 0]);
  });
});

describe("Stalk", () => {
  it("spends a Bond, and follows one person at a time", async () => {
    const { adaUses, setBonds, bondsBetween, lasting } = adaWith("stalk");
    setBonds(ADA, BEA, 2);
    setBonds(ADA, CAT, 1);
    await adaUses("stalk", { who: CAT.uuid });
    await adaUses("stalk", { who: BEA.uuid });
    expect([bondsBetween(ADA, BEA), bondsBetween(ADA, CAT), lasting()]).toEqual([
      [1, 0],
      [0, 0],
      ["Lasting.Line.quarry(, Bea)"],
    ]);
  });

  it("needs a Bond on that very person", async () => {
    const { adaUses, setBonds } = adaWith("stalk");
    expect((await adaUses("stalk", { who: BEA.uuid })).result).toBe("Refused.PowerLocked(Ada, Power.stalk.Lock)");
    setBonds(ADA, CAT, 1);
    expect((await adaUses("stalk", { who: BEA.uuid })).result).toBe("Refused.BadValue(Power.stalk.Field)");
  });
});

describe("Blaze", () => {
  it.each(["ignite", "terrify", "move", "command", "hush"])(
    "goes up for nothing, to %s, and only once",
    async (effect) => {
      const { adaUses, hurt, lasting } = adaWith("blaze");
      await adaUses("raiseAura", { effect });
      expect([hurt()[0], lasting()]).toEqual([0, [`Lasting.Line.aura(Aura.${effect})`]]);
      expect((await adaUses("raiseAura", { effect })).result).toBe("Refused.PowerLocked(Ada, Power.raiseAura.Lock)");
    },
  );

  it.each([
    [60, 1],
    [UNITS.days - 1, 1],
    [UNITS.days, 2],
    [3 * UNITS.days + 5, 4],
  ])("after %i seconds costs %i Hurt to lower", async (seconds, price) => {
    const { gm, adaUses, hurt, lasting } = adaWith("blaze");
    await gm.start(advanceClock, ADA, { seconds: UNITS.days - 30 });
    await adaUses("raiseAura");
    await gm.start(advanceClock, ADA, { seconds });
    expect(hurt()[0]).toBe(0);
    await adaUses("lowerAura");
    expect([hurt()[0], lasting()]).toEqual([price, []]);
    expect((await adaUses("lowerAura")).result).toBe("Refused.PowerLocked(Ada, Power.lowerAura.Lock)");
  });

  it("still costs 1 if the clock was turned back", async () => {
    const { gm, adaUses, hurt } = adaWith("blaze");
    const moved = await gm.start(advanceClock, ADA, { seconds: 2 * UNITS.days });
    await adaUses("raiseAura");
    await gm.undo(moved);
    await adaUses("lowerAura");
    expect(hurt()[0]).toBe(1);
  });
});
