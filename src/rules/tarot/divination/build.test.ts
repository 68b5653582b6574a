import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { made } from "../../common/testing/content.ts";
import { actorUuid } from "../../common/world.ts";
import { ADVENTURER } from "../adventurer.ts";
import { slotsOf } from "../adventurers/slots.ts";
import { SUITS } from "../cards.ts";
import { isInUse, TALENT } from "../items.ts";
import { ADA, CONTENT, shipped, THE_TABLE } from "../testing/guild.ts";
import { buildAdventurer } from "./build.ts";
import { SUITED } from "./chart.ts";
import { dealKit, KIT_ROW } from "./kit.ts";
import { laySpread, spreads } from "./spread.ts";
import { LICINIUS, parlour, tableOf } from "./testing/spreads.ts";

const newcomer = { id: "Licinius00000000", name: "Licinius" };
const HIM = { uuid: actorUuid(newcomer.id), name: "Licinius" };

describe("laying a spread", () => {
  it("sets the Fool aside, and leaves the table's piles alone", async () => {
    const { table, ann, world, out } = parlour();
    table.dice.push(1, 56, 1);
    const laid = await ann.start(laySpread, THE_TABLE, {});
    const { cards, fool } = spreads.find(world, ann.viewer, undefined)!.results;
    expect([cards.slice(0, 2), fool, new Set(cards).size]).toEqual([["swords-1", "swords-2"], 1, 18]);
    expect(ann.notes(laid)).toContain("Divination.Note.Fool");
    expect(out()).toEqual([]);
  });

  it("gives a player one try, on whichever sheet, and a GM another", async () => {
    const { ann, gm, add } = parlour();
    const [blank, other] = [add("Blank", ADVENTURER, {}, ["ann"]), add("Other", ADVENTURER, {}, ["ann"])];
    const laid = await ann.start(laySpread, blank, {});
    for (const home of [blank, other, THE_TABLE]) {
      expect((await ann.start(laySpread, home, {})).result).toBe("Divination.Refused.Laid");
    }
    expect(await ann.undo(laid)).not.toBe("done");
    expect((await gm.start(laySpread, blank, {})).result).toBe("done");
    expect((await ann.start(laySpread, ADA, {})).result).toBe("Divination.Refused.Built(Ada)");
  });

  it.each([
    [["The Fool"], "Fool"],
    [["2 of Cups", "", "two cups"], "Twice"],
    [["The Tower"], "Major"],
    [["Ace of Spades"], "NoSuchCard(Ace of Spades)"],
  ])("refuses the real cards %j", async (named, reason) => {
    expect((await parlour().ann.start(laySpread, THE_TABLE, { named })).result).toContain(`Refused.${reason}`);
  });

  it("reads the GM's copy of a table", async () => {
    const { table, ann, world } = parlour();
    table.rollTables["motif-professions"] = tableOf("Trades", "1d1", ["Goatherd"]);
    await ann.start(laySpread, THE_TABLE, { named: LICINIUS });
    expect(spreads.find(world, ann.viewer, undefined)!.results.motifs[0]).toBe("Silent Goatherd");
  });
});

describe("finishing her", () => {
  it("makes Licinius with his talents, and an undo gives the same spread back", async () => {
    const { table, ann, gm, sheet, world } = parlour();
    table.catalogue.push(...["Physic", "Lore"].map((name) => made(TALENT, name, { path: "cups" })));
    table.catalogue.push(made(TALENT, "Brawl", { path: "swords" }));
    const input = { takesKit: false, talent: "physic", kinTalent: "Proud", newcomer };
    expect((await ann.start(buildAdventurer, THE_TABLE, input)).result).toBe("Divination.Refused.NotLaid");
    await ann.start(laySpread, THE_TABLE, { named: LICINIUS });
    const kept = spreads.find(world, ann.viewer, undefined);
    const built = await ann.start(buildAdventurer, THE_TABLE, input);
    expect(sheet(HIM)).toMatchObject({ kith: "Human", kin: "East", attributes: { cups: 4, wands: 1 } });
    expect(table.doc(HIM).items.map(({ name, system }) => [name, system.path, system.training])).toEqual([
      ["Physic", "cups", 7],
      ["Proud", "", 7],
      ["Lore", "cups", 0],
    ]);
    expect(spreads.find(world, ann.viewer, undefined)).toBeUndefined();
    expect(await gm.undo(built)).toBe("done");
    expect([sheet(HIM), spreads.find(world, ann.viewer, undefined)]).toEqual([undefined, kept]);
  });

  it("needs no GM on her own blank sheet, and a kin of her kith where the chart leaves it open", async () => {
    const { table, ann, gm, add, sheet } = parlour();
    const blank = add("Blank", ADVENTURER, {}, ["ann"]);
    gm.leave();
    await ann.start(laySpread, blank, { named: ["2 of Cups", "2 of Wands"] });
    const build = async (kin: string) => (await ann.start(buildAdventurer, blank, { takesKit: true, kin })).result;
    expect(await build("gnome")).toBe("Divination.Refused.NoKin(dwarf & halfling & troll)");
    expect(await build("troll")).toBe("done");
    expect(sheet(blank)).toMatchObject({ kith: "Underfolk", kin: "Troll", keptRolls: [] });
    expect(table.doc(blank).items.length).toBeGreaterThanOrEqual(14);
  });
});

describe("the kit", () => {
  it("lists only shipped gear, each in its tier", () => {
    for (const { slugs, tier } of KIT_ROW) for (const slug of slugs) expect(shipped(slug).system.tier, slug).toBe(tier);
  });

  it("is always 1 luxurious and 5 common things that fit her slots, with ammunition and armour on", () => {
    const rows = fc.shuffledSubarray(SUITED, { minLength: 7, maxLength: 7 });
    fc.assert(
      fc.property(rows, fc.constantFrom(...SUITS), (cards, path) => {
        const { items } = dealKit(cards, path, CONTENT);
        const gear = items.map(({ system }) => system);
        const count = (tier: string) => gear.filter((each) => each.tier === tier).length;
        expect([count("luxurious"), count("common")]).toEqual([1, 5]);
        for (const { used, max } of Object.values(slotsOf({ items }))) expect(used).toBeLessThanOrEqual(max);
        const slugs = gear.map(({ slug }) => slug);
        expect(slugs).toEqual(expect.arrayContaining(["rations", "torch", "rope", gear[0].uses || "bedroll"]));
        expect([gear[0], ...gear.filter(({ kind }) => kind === "armour")].every(isInUse)).toBe(true);
        if (path === "wands") expect(gear.flatMap(({ traits }) => traits)).not.toContain("barsMagic");
      }),
      { seed: 7, numRuns: 300 },
    );
  });

  it("passes over a second suit of armour, and a tent for which her belt has no room", () => {
    const cards = ["cups-1", "cups-6", "wands-1", "wands-6", "cups-2", "wands-2", "swords-2"];
    const { dealt } = dealKit(cards, "swords", CONTENT);
    const slugs = dealt.map(({ item }) => item?.system.slug);
    expect(slugs).toEqual(["sword", "steel-armour", "helm", "tinkers-kit", "crowbar", "poultice", "chalk"]);
    expect(dealt[3].passed).toBe("Tent");
  });
});
