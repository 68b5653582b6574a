import { describe, expect, it } from "vitest";
import { CARRIED_AT, gearOf } from "../items.ts";
import { ADA, BEA, GHOUL, guild, shipped } from "../testing/guild.ts";
import { setLit } from "./lights.ts";
import { addGear, discardGear, moveGear, passGear, passGold } from "./packing.ts";
import { applyPoultice, notchGear, tinker } from "./remedies.ts";
import { placeFor, slotsOf } from "./slots.ts";

function packed(items, seed?) {
  const game = guild(seed);
  game.give(ADA, ...items);
  const gear = (who = ADA) => gearOf(game.table.doc(who));
  return {
    ...game,
    gear,
    act: async (procedure, input) => (await game.ann.start(procedure, ADA, input)).result,
    layout: (who = ADA) =>
      gear(who)
        .map(({ system }) => `${system.quantity} ${system.slug} ${system.at}${system.lit ? " lit" : ""}`)
        .sort(),
  };
}

describe("slots", () => {
  it("count bundles, two-handed things and gold", () => {
    const { table } = packed([
      shipped("arrows", { quantity: 13 }),
      shipped("polearm", { at: "hand" }),
      shipped("steel-armour", { at: "belt" }),
    ]);
    table.edit(ADA, { gold: 101 });
    expect(slotsOf(table.doc(ADA))).toEqual({
      hand: { used: 2, max: 2 },
      belt: { used: 3, max: 4 },
      pack: { used: 4, max: 21 },
    });
    expect(
      ["sword", "helm", "light-armour", "tent"].map((slug) => placeFor(table.doc(ADA), shipped(slug).system)),
    ).toEqual(["belt", "belt", "pack", undefined]);
  });

  it.each([
    ["polearm", "hand", "Full(2, 1)"],
    ["ladder", "hand", "Oversized"],
    ["iron-armour", "belt", "Worn(Light armour)"],
  ])("refuse %s a place in her %s", async (item, at, reason) => {
    const { act, layout } = packed([
      shipped("sword", { at: "hand" }),
      shipped("light-armour", { at: "belt" }),
      shipped(item),
    ]);
    const before = layout();
    expect(await act(moveGear, { item, at })).toContain(reason);
    expect(layout()).toEqual(before);
  });

  it("take new gear until they are full, and top up a part-filled slot even then", async () => {
    const { act, layout } = packed([
      shipped("rope", { quantity: 20 }),
      shipped("arrows", { quantity: 5 }),
      shipped("chalk", { quantity: 4, at: "belt" }),
    ]);
    expect(await act(addGear, { item: shipped("polearm") })).toBe("done");
    expect(await act(addGear, { item: shipped("torch") })).toBe("Packing.Refused.NoRoom(Ada, Torch)");
    expect(await act(addGear, { item: shipped("arrows", { quantity: 7 }), at: "pack" })).toBe("done");
    expect(await act(addGear, { item: { name: "Nothing" } })).toContain("BadInput");
    expect(layout()).toEqual(["1 polearm hand", "12 arrows pack", "20 rope pack", "4 chalk belt"]);
  });
});

describe("giving", () => {
  it("moves a thing with its notches, even to someone with one of the same id", async () => {
    const { act, give, gear } = packed([shipped("sword", { notches: 2 })]);
    give(BEA, shipped("sword"));
    await act(passGear, { item: "sword", to: BEA.uuid });
    expect([gear(), gear(BEA).map(({ system }) => system.notches)]).toEqual([[], [0, 2]]);
  });

  it("refuses more than she has, and gold for which there is no room", async () => {
    const { act, table, give, sheet } = packed([shipped("arrows")]);
    give(BEA, shipped("rope", { quantity: 20 }));
    table.edit(ADA, { gold: 150 });
    expect(await act(passGear, { item: "arrows", to: BEA.uuid, count: 13 })).toContain("TooFew(Ada, Arrows, 12)");
    expect(await act(passGold, { to: BEA.uuid, amount: 151 })).toContain("TooFew(Ada, Field.gold, 150)");
    expect(await act(passGold, { to: BEA.uuid, amount: 101 })).toBe("Packing.Refused.NoRoom(Bea, Packing.Gold(101))");
    expect(await act(passGold, { to: BEA.uuid, amount: 100 })).toBe("done");
    expect([sheet(ADA).gold, sheet(BEA).gold]).toEqual([50, 100]);
  });

  it.each([1, 2, 3])("never copies, loses or overfills, and undoes to the start (seed %i)", async (seed) => {
    const kit = [
      shipped("arrows", { quantity: 30 }),
      shipped("torch", { quantity: 3 }),
      shipped("polearm"),
      shipped("iron-armour"),
      shipped("tent", { at: "belt" }),
    ];
    const { table, gm, gear, layout } = packed(kit, seed);
    const people = [ADA, BEA, GHOUL];
    const any = (list) => list[table.random(list.length)];
    const [start, steps] = [people.map(layout), []];
    for (let turn = 0; turn < 30; turn++) {
      const who = any(people.filter((each) => gear(each).length));
      const input = {
        item: any(gear(who))._id,
        at: any(CARRIED_AT),
        to: any(people).uuid,
        count: any([1, 5, undefined]),
        lit: true,
      };
      const step = await gm.start(any([moveGear, passGear, passGear, setLit]), who, input);
      if (step.result === "done") steps.unshift(step);
      expect(people.flatMap(gear).reduce((sum, { system }) => sum + system.quantity, 0)).toBe(36);
      for (const { used, max } of people.flatMap((each) => Object.values(slotsOf(table.doc(each)))))
        expect(used).toBeLessThanOrEqual(max);
    }
    expect(steps.length).toBeGreaterThan(5);
    for (const step of steps) expect(await gm.undo(step)).toBe("done");
    expect(people.map(layout)).toEqual(start);
  });
});

describe("lights", () => {
  it("come out of the pack one at a time, and go out when put back", async () => {
    const { act, layout, gear } = packed([shipped("torch", { quantity: 2 })]);
    await act(setLit, { item: "torch", lit: true });
    expect(layout()).toEqual(["1 torch hand lit", "1 torch pack"]);
    await act(moveGear, { item: gear()[1]._id, at: "pack" });
    await act(discardGear, { item: "torch" });
    expect(layout()).toEqual(["1 torch pack"]);
  });

  it("need fuel when empty, and use it up", async () => {
    const { act, give, item, layout } = packed([shipped("lantern", { flickers: { value: 0, max: 4 } })]);
    expect(await act(setLit, { item: "lantern", lit: true })).toContain("NoFuel");
    give(ADA, shipped("oil"));
    expect(await act(setLit, { item: "oil", lit: true })).toContain("Useless");
    await act(setLit, { item: "lantern", lit: true });
    expect([layout(), item(ADA, "lantern").flickers.value]).toEqual([["1 lantern hand lit"], 4]);
  });
});

describe("remedies", () => {
  it("a notch falls on one of a stack, and a tinker's kit takes one off anyone's gear", async () => {
    const { act, give, gear, item } = packed([shipped("tinkers-kit"), shipped("rope", { quantity: 2 })]);
    await act(notchGear, { item: "rope" });
    expect(gear().map(({ system }) => system.notches)).toEqual([0, 0, 1]);
    give(BEA, shipped("helm", { notches: 1 }));
    const mending = { item: "tinkers-kit", owner: BEA.uuid, notched: "helm" };
    expect(await act(tinker, { ...mending, item: "rope" })).toContain("Useless");
    await act(tinker, mending);
    expect(item(BEA, "helm").notches).toBe(0);
    expect(await act(tinker, mending)).toContain("Whole");
  });

  it.each([
    ["10 of Cups", ["Fate.Draw"], { deathsDoor: false, stressed: true, dead: false }],
    ["9 of Cups", ["Fate.Draw", "Fate.Stand"], { dead: true }],
  ])("a poultice is used up on the dying, whose fate is the %s", async (card, answers, conditions) => {
    const { table, ann, bo, act, stack, sheet, gear } = packed([shipped("poultice")]);
    const input = { item: "poultice", to: BEA.uuid };
    expect(await act(applyPoultice, input)).toBe("Remedy.Refused.NotDying(Bea)");
    table.edit(BEA, { "conditions.deathsDoor": true });
    const applied = await ann.start(applyPoultice, ADA, input);
    stack(card);
    for (const answer of answers) await bo.choose(applied, answer);
    expect(sheet(BEA).conditions).toMatchObject(conditions);
    expect(gear()).toEqual([]);
  });
});
