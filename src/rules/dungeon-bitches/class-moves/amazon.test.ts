import { describe, expect, it } from "vitest";
import { adaWith } from "../testing/class-party.ts";
import { ADA, APPLY, BEA, GUARD, MISS, OVERWHELMING, SUCCESS } from "../testing/party.ts";

const TAKE_HURT = "She takes 1 Hurt";

describe("Favoured Weapon", () => {
  it("adds 2 to Lash Out and nothing else, unless she fights without it", async () => {
    const { adaRolls, modifiersOn, resultOf } = adaWith("favoured-weapon");
    const at = await adaRolls("lash-out", 5);
    expect([modifiersOn(at), resultOf(at)]).toEqual([
      ["0 Stat.hard", "2 Favoured Weapon"],
      [7, "mixed"],
    ]);
    expect(resultOf(await adaRolls("lash-out", 5, { edges: { "favoured-weapon": false } }))).toEqual([5, "bad"]);
    expect(resultOf(await adaRolls("endure-pain", 5))).toEqual([5, "bad"]);
  });

  it("is one weapon, which she can rename", async () => {
    const { adaUses, lasting } = adaWith("favoured-weapon");
    await adaUses("weapon", { text: "an axe" });
    await adaUses("weapon", { text: "Widow" });
    expect(lasting()).toEqual(["Lasting.Line.weapon(Widow, )"]);
  });

  it("cannot be claimed by someone who lacks it, nor be rolled", async () => {
    const { adaRolls, adaUses, resultOf } = adaWith("endurance");
    expect(resultOf(await adaRolls("lash-out", 5, { edges: { "favoured-weapon": true } }))).toEqual([5, "bad"]);
    expect((await adaUses("weapon", { text: "an axe" })).result).toBe("Refused.NoSuchMove(Ada, favoured-weapon)");
    expect((await adaRolls("endurance", 5)).result).toBe("Refused.NotRolled(Endurance)");
  });
});

describe("Endurance", () => {
  it.each([
    [3, []],
    [4, ["Note.Endures(Endurance, Ada, 5, 6)"]],
    [5, ["Note.Condition.deathsDoor(Ada)", "Note.Endures(Endurance, Ada, 5, 6)"]],
    [6, ["Note.Condition.broken(Ada)"]],
  ])("at %i Hurt says %j", async (amount, notes) => {
    const { gm, strike, hurt } = adaWith("endurance");
    expect(gm.notes(await strike(amount)).slice(1)).toEqual(notes);
    expect(hurt()[0]).toBe(amount);
  });

  it("keeps her rolling at 5 Hurt, and stops at 6", async () => {
    const { adaRolls, strike, hurt } = adaWith("endurance");
    await strike(5);
    expect((await adaRolls("steal", MISS)).result).toBe("done");
    await strike(9);
    expect([hurt()[0], (await adaRolls("steal", MISS)).result]).toEqual([6, "Refused.Broken(Ada)"]);
  });
});

describe("Military Training", () => {
  it("spares her the first point of each Lash Out, and not the second", async () => {
    const { gm, adaRolls, hurt } = adaWith("military-training");
    for (const total of [1, 2]) {
      const at = await adaRolls("lash-out", MISS);
      await gm.choose(at, TAKE_HURT);
      expect(gm.notes(at)).toEqual(["Note.Spared(Military Training, Ada)"]);
      await gm.choose(at, TAKE_HURT);
      expect(hurt()[0]).toBe(total);
    }
  });

  it("takes the second point back with the first, so that undo cannot waste it", async () => {
    const { gm, ann, adaRolls, hurt } = adaWith("military-training");
    const at = await adaRolls("lash-out", SUCCESS);
    await ann.choose(at, TAKE_HURT);
    await gm.choose(at, TAKE_HURT);
    await gm.undo(at, 1);
    await gm.choose(at, TAKE_HURT);
    expect(hurt()[0]).toBe(0);
  });

  it("spares nobody else, and nothing but Lash Out", async () => {
    const { ann, adaRolls, hurt } = adaWith("military-training", "poison");
    const at = await adaRolls("lash-out", OVERWHELMING);
    await ann.choose(at, "Someone she cares for takes 1 Hurt");
    await ann.choose(at, "Pick.Button", { who: BEA.uuid });
    await ann.choose(await adaRolls("poison", MISS, { target: GUARD.uuid }), APPLY);
    expect(hurt()).toEqual([1, 1, 0]);
  });

  it("does not cancel Burn", async () => {
    const { ann, adaRolls, hurt } = adaWith("military-training", "burn");
    const at = await adaRolls("lash-out", 9);
    await ann.choose(at, "+1");
    await ann.choose(at, TAKE_HURT);
    expect(hurt()[0]).toBe(1);
  });
});

describe("Poison", () => {
  const ON_BEA = { target: BEA.uuid };
  const SYMPTOMS = ["Bleeding", "Paralysis", "Sleep", "Fits", "Vomiting", "Something else"];

  it("on a miss spares the victim, and poisons her", async () => {
    const { ann, adaRolls, hurt } = adaWith("poison");
    const at = await adaRolls("poison", MISS, ON_BEA);
    await ann.choose(at, APPLY);
    expect([hurt(), ann.notes(at)]).toEqual([[1, 0, 0], ["Note.Hurt(Ada, 1, Cause.poison)"]]);
  });

  it.each([
    ["She takes 1 Hurt from it too", 1],
    ["It is obvious, and may be traced to her", 0],
    ["It works slowly enough for a doctor", 0],
  ])("on a 7-9 deals a PC 2 Hurt once, with the snag: %s", async (snag, hers) => {
    const { ann, adaRolls, hurt } = adaWith("poison");
    const at = await adaRolls("poison", SUCCESS, ON_BEA);
    await ann.choose(at, "Fits");
    await ann.choose(at, snag);
    expect([hurt(), ann.card(at).state]).toEqual([[hers, 2, 0], "settled"]);
  });

  it.each(SYMPTOMS)("on a 10+ is clean, with %s", async (symptom) => {
    const { ann, adaRolls, hurt } = adaWith("poison");
    const at = await adaRolls("poison", OVERWHELMING, ON_BEA);
    expect(ann.options(at)).toEqual(SYMPTOMS);
    await ann.choose(at, symptom);
    expect([hurt(), ann.card(at).state]).toEqual([[0, 2, 0], "settled"]);
    expect(ann.notes(at).includes("Note.Helpless(Bea, Poison)")).toBe(["Paralysis", "Sleep"].includes(symptom));
  });

  it.each(["A quick death", "A slow death"])("offers an NPC %s", async (death) => {
    const { ann, adaRolls } = adaWith("poison");
    const at = await adaRolls("poison", OVERWHELMING, { target: GUARD.uuid });
    expect(await ann.choose(at, death)).toBe("done");
    expect(ann.notes(at)).toEqual(["Note.Npc.harm(Guard)"]);
  });

  it("hurts 1 more for a Bond, and a Reanimated victim not at all", async () => {
    const { ann, adaRolls, setBonds, teach, hurt } = adaWith("poison");
    setBonds(ADA, BEA, 1);
    await ann.choose(await adaRolls("poison", OVERWHELMING, { ...ON_BEA, spend: { hurt: 1 } }), "Fits");
    teach(BEA, "reanimated");
    await ann.choose(await adaRolls("poison", OVERWHELMING, ON_BEA), "Fits");
    expect(hurt()[1]).toBe(3);
  });
});
