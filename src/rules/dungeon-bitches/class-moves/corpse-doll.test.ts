import { describe, expect, it } from "vitest";
import { adaWith } from "../testing/class-party.ts";
import { CAUSE_IDS, listedCause } from "../causes.ts";
import { endLasting } from "../powers/use.ts";
import { ADA, APPLY, BEA, GUARD, MISS, OVERWHELMING, SUCCESS } from "../testing/party.ts";

const [ON_ADA, ON_BEA] = [{ target: ADA.uuid }, { target: BEA.uuid }];

describe("Reanimated", () => {
  it("keeps off the causes that harm only the living, and no others", async () => {
    const { gm, strike, setHurt, hurt } = adaWith("reanimated");
    const warded = [];
    for (const cause of CAUSE_IDS) {
      setHurt(ADA, 0);
      const at = await strike(1, cause);
      if (!hurt()[0]) warded.push(cause);
      expect(gm.notes(at)[0]?.startsWith("Note.Warded(Reanimated")).toBe(listedCause(cause).harmsOnlyLiving);
    }
    expect(warded).toEqual(["poison", "sleep", "hunger", "drowning", "taintedFood", "cold"]);
  });

  it("reads the tags of a typed cause", async () => {
    const { strike, hurt } = adaWith("reanimated");
    await strike(1, "monsters", { otherCause: "plague", harmsOnlyLiving: true });
    await strike(2, "poison", { otherCause: "acid" });
    expect(hurt()[0]).toBe(2);
  });

  it("does not keep off Hurt that she accepts for Experience", async () => {
    const { gm, ann, adaRolls, hurt, experience } = adaWith("reanimated");
    const at = await adaRolls("endure-pain", SUCCESS);
    await gm.choose(at, "Roll.HurtAmount(1)", { cause: "hunger" });
    await ann.choose(at, "Take the Hurt for 1 Experience");
    expect([hurt()[0], experience()[0]]).toEqual([1, 1]);
  });

  it.each([
    [MISS, 3, "settled"],
    [SUCCESS, 1, "open"],
    [OVERWHELMING, 1, "settled"],
  ])("lets her Heal herself: a %i takes 2 Hurt to %i, and costs no Bond", async (total, after, state) => {
    const { ann, adaRolls, setHurt, setBonds, bondsBetween, hurt } = adaWith("reanimated");
    setHurt(ADA, 2);
    setBonds(ADA, BEA, 1);
    const at = await adaRolls("heal", total, ON_ADA);
    await ann.choose(at, APPLY);
    expect([hurt()[0], bondsBetween(ADA, BEA), ann.card(at).state]).toEqual([after, [1, 0], state]);
    expect(ann.notes(at)[0]).toBe("Note.HealsHerself(Reanimated, Ada)");
  });
});

describe("Flesh-Crafter", () => {
  it("on a miss gives the subject 1 Hurt and an injury", async () => {
    const { ann, bo, adaRolls, sheet } = adaWith("flesh-crafter");
    const at = await adaRolls("flesh-crafter", MISS, ON_BEA);
    await ann.choose(at, APPLY);
    await bo.choose(at, "Injury.Record", { text: "a seam" });
    expect(sheet(BEA)).toMatchObject({ hurt: { value: 1 }, injuries: [{ text: "a seam" }] });
  });

  describe.each([
    [SUCCESS, "gm"],
    [OVERWHELMING, "ann"],
  ] as const)("on a %i, %s picks the complication", (total, picker) => {
    it.each([
      ["The subject takes 1 Hurt", 1, [1, 1], "settled"],
      ["The subject gains a permanent injury", 0, [1, 1], "open"],
      ["The subject looks plainly unnatural", 0, [1, 1], "settled"],
      ["Each loses a Bond on the other", 0, [0, 0], "settled"],
    ])("%s", async (complication, taken, bonds, state) => {
      const game = adaWith("flesh-crafter");
      game.setBonds(ADA, BEA, 1);
      game.setBonds(BEA, ADA, 1);
      const at = await game.adaRolls("flesh-crafter", total, ON_BEA);
      expect(game[picker].options(at)).toContain(complication);
      await game.ann.choose(at, "A disguise");
      await game[picker].choose(at, complication);
      expect([game.hurt()[1], game.bondsBetween(ADA, BEA), game.ann.card(at).state]).toEqual([taken, bonds, state]);
    });
  });

  it("works on herself, with no Bonds to lose, and offers no graft without Graft", async () => {
    const { ann, adaRolls } = adaWith("flesh-crafter");
    expect(ann.options(await adaRolls("flesh-crafter", OVERWHELMING, ON_ADA))).toEqual([
      ...["A disguise", "An improvement", "Undo a permanent injury", "Some other mad science"],
      ...["The subject takes 1 Hurt", "The subject gains a permanent injury", "The subject looks plainly unnatural"],
    ]);
  });

  it.each(["An improvement", "Some other mad science"])("leaves %s to the story", async (alteration) => {
    const { ann, adaRolls } = adaWith("flesh-crafter");
    const at = await adaRolls("flesh-crafter", SUCCESS, ON_BEA);
    expect([await ann.choose(at, alteration), ann.notes(at)]).toEqual(["done", []]);
  });

  it("undoes the injury that the patient picks", async () => {
    const { ann, bo, adaRolls, table, sheet } = adaWith("flesh-crafter");
    table.edit(BEA, {
      injuries: [
        { id: "a", text: "a limp" },
        { id: "b", text: "a scar" },
      ],
    });
    const at = await adaRolls("flesh-crafter", SUCCESS, ON_BEA);
    await ann.choose(at, "Undo a permanent injury");
    await bo.choose(at, "a limp");
    expect(sheet(BEA).injuries).toEqual([{ id: "b", text: "a scar" }]);
  });

  it.each([
    [BEA, [0, 1, 0], ["Lasting.Line.graft(wings, )"]],
    [GUARD, [0, 0, 0], []],
  ])("with Graft, sews a part onto $name", async (patient, taken, grafts) => {
    const { ann, adaRolls, hurt, lasting } = adaWith("flesh-crafter", "graft");
    const at = await adaRolls("flesh-crafter", SUCCESS, { target: patient.uuid });
    await ann.choose(at, "Graft on a new part, for 1 Hurt");
    await ann.choose(at, "Power.graft.Do", { text: "wings" });
    expect([hurt(), lasting(BEA)]).toEqual([taken, grafts]);
  });
});

describe.each([
  ["Graft", "graft", "graft"],
  ["Corpse Puppets", "corpse-puppets", "puppet"],
])("%s", (_, move, power) => {
  it("costs 1 Hurt each time, stays on her sheet, and is undone whole", async () => {
    const { ann, adaUses, hurt, lasting } = adaWith(move, "reanimated");
    await adaUses(power, { text: "one" });
    const at = await adaUses(power, { text: "two" });
    expect([hurt()[0], lasting().length]).toEqual([2, 2]);
    await ann.undo(at);
    expect([hurt()[0], lasting()]).toEqual([1, [`Lasting.Line.${power}(one, )`]]);
  });

  it("must be named, and ends for nothing", async () => {
    const { ann, adaUses, sheet, hurt, lasting } = adaWith(move);
    expect((await adaUses(power, { text: " " })).result).toBe(`Refused.MissingValue(Power.${power}.Field)`);
    await adaUses(power, { text: "one" });
    await ann.start(endLasting, ADA, { id: sheet(ADA).lasting[0]!.id });
    expect([hurt()[0], lasting()]).toEqual([1, []]);
  });

  it("asks before it Breaks her, and Unstoppable Life does not pay for it", async () => {
    const { ann, adaUses, setHurt, hurt } = adaWith(move, "unstoppable-life");
    setHurt(ADA, 4);
    ann.tab.confirms = false;
    expect([(await adaUses(power, { text: "one" })).result, hurt()[0]]).toEqual(["cancelled", 4]);
    ann.tab.confirms = true;
    await adaUses(power, { text: "one" });
    expect(hurt()[0]).toBe(5);
  });
});
