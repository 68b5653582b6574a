import { describe, expect, it } from "vitest";
import { adaWith } from "../testing/class-party.ts";
import { spellsOwed } from "../learning.ts";
import { spellsOf } from "../spell.ts";
import { CONTENT, shipped } from "../testing/content.ts";
import { ADA, BEA, GUARD } from "../testing/party.ts";

const SPELLS = CONTENT.filter(({ type }) => type === "bitchSpell");
const [GLAMOUR, SHROUD] = [shipped("glamour")._id, shipped("shroud")._id];

describe("Witchcraft", () => {
  it.each(SPELLS)("casts $name with no roll and no price, as often as she likes", async ({ _id, name, system }) => {
    const { ann, adaUses, hurt, lasting } = adaWith("witchcraft", String(system.slug));
    await adaUses("cast", { spell: _id, detail: "so" });
    const at = await adaUses("cast", { spell: _id, subject: BEA.uuid });
    expect([hurt(), lasting()]).toEqual([
      [0, 0, 0],
      [`${name}: so`, `Lasting.Line.spell(${name}, Bea)`],
    ]);
    expect(ann.notes(at).includes(`Note.Helpless(Bea, ${name})`)).toBe(["Enthrall", "Transform"].includes(name));
  });

  it("has seven spells, which last as the rules say", () => {
    expect(Object.fromEntries(SPELLS.map(({ system }) => [system.slug, system.duration]))).toEqual({
      ...{ shapeshift: "atWill", enthrall: "atWill", glamour: "atWill", shroud: "untilNoticed" },
      ...{ "animal-speech": "temporary", "second-sight": "temporary", transform: "temporary" },
    });
  });

  it("casts only what she knows", async () => {
    const { adaUses, teach } = adaWith("witchcraft");
    expect((await adaUses("cast", { spell: GLAMOUR })).result).toBe("Refused.PowerLocked(Ada, Power.cast.Lock)");
    teach(ADA, "shroud");
    expect((await adaUses("cast", { spell: GLAMOUR })).result).toBe("Refused.BadValue(Power.cast.Spell)");
  });

  it("reaches someone who is absent only through a token of them, which she keeps", async () => {
    const { adaUses, lasting } = adaWith("witchcraft", "shroud");
    const afar = { spell: SHROUD, subject: GUARD.uuid, isPresent: false };
    await adaUses("token", { who: BEA.uuid });
    expect((await adaUses("cast", afar)).result).toBe("Refused.NeedsToken(Ada)");
    await adaUses("token", { who: GUARD.uuid });
    expect((await adaUses("token", { who: GUARD.uuid })).result).toBe("Refused.HasToken(Ada, Guard)");
    await adaUses("cast", afar);
    expect(lasting().slice(1)).toEqual(["Lasting.Line.token(, Guard)", "Lasting.Line.spell(Shroud, Guard)"]);
  });
});

describe("The Vancian Tradition", () => {
  it("holds one spell, wastes it for another, and releases it once", async () => {
    const { ann, adaUses, lasting } = adaWith("witchcraft", "the-vancian-tradition", "glamour", "shroud");
    await adaUses("hold", { spell: GLAMOUR });
    const at = await adaUses("hold", { spell: SHROUD });
    expect([ann.notes(at)[0], lasting()]).toEqual(["Note.Wasted(Glamour)", ["Lasting.Line.heldSpell(Shroud, )"]]);
    await adaUses("release", { subject: BEA.uuid });
    expect(lasting()).toEqual(["Lasting.Line.spell(Shroud, Bea)"]);
    expect((await adaUses("release")).result).toBe("Refused.PowerLocked(Ada, Power.release.Lock)");
  });
});

describe("Expanded Repertoire", () => {
  it.each([
    [["witchcraft", "glamour"], 2],
    [["witchcraft", "expanded-repertoire", "glamour"], 6],
    [["expanded-repertoire"], 0],
  ])("with %j leaves %i spells to learn", (slugs, owed) => {
    expect(spellsOwed(adaWith(...slugs).table.doc(ADA)!)).toBe(owed);
  });
});

describe("Magical Research", () => {
  const MOTHS = { name: "Moths", summary: "She becomes moths.", duration: "atWill" };

  it("gives one new spell, once the GM allows it, over and above her three", async () => {
    const { gm, ann, adaUses, table, lasting } = adaWith("witchcraft", "magical-research");
    await gm.choose(await adaUses("research", MOTHS), "Power.research.Rethink");
    const [first, second] = [await adaUses("research", MOTHS), await adaUses("research", MOTHS)];
    expect([ann.options(first), spellsOf(table.doc(ADA)!)]).toEqual([[], []]);
    await gm.choose(first, "Power.research.Allow");
    expect(await gm.choose(second, "Power.research.Allow")).toBe("Refused.PowerLocked(Ada, Power.research.Lock)");

    const spells = spellsOf(table.doc(ADA)!);
    expect(spells).toMatchObject([{ name: "Moths", system: { duration: "atWill", researched: true } }]);
    await adaUses("cast", { spell: spells[0]!._id });
    expect([lasting(), spellsOwed(table.doc(ADA)!)]).toEqual([["Moths"], 3]);
  });
});

it.each([
  ["the-vancian-tradition", "hold"],
  ["magical-research", "research"],
])("%s does nothing without Witchcraft", async (move, power) => {
  expect((await adaWith(move, "glamour").adaUses(power)).result).toBe(`Refused.NoSuchMove(Ada, ${move})`);
});
