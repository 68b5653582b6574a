import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { words } from "../../../ledger/testing/words.ts";
import { GEAR } from "../items.ts";
import { made, shipped } from "../testing/content.ts";
import { ADA, BAND, BEA, expedition } from "../testing/expedition.ts";
import { containersAround } from "./containers.ts";
import { giveCoins, giveGear } from "./giving.ts";
import { addLot, equip, pack, recount, throwAway } from "./keeping.ts";

function packed() {
  const game = expedition();
  const inSack = { container: "small-sack" };
  game.give(ADA, shipped("backpack"), shipped("small-sack"), shipped("torch", inSack), shipped("rope", inSack));
  /** Such as "Backpack > Small sack > Torch 6". */
  const list = (who) => {
    const doc = game.table.doc(who);
    const path = (item) => [item, ...containersAround(doc, item)].map(({ name }) => name).reverse();
    return doc.items.map((item) => `${path(item).join(" > ")} ${item.system.quantity}`).sort();
  };
  const give = (item, more = {}) => game.ann.start(giveGear, ADA, { item, to: BEA.uuid, ...more });
  return { ...game, list, hand: give };
}

describe("giving", () => {
  test("a container takes its contents, however deep, and Undo brings all back", async () => {
    const { ann, hand, list } = packed();
    await ann.start(pack, ADA, { item: "small-sack", into: "backpack" });
    const before = list(ADA);
    const given = await hand("backpack");
    expect([list(ADA), list(BEA)]).toEqual([[], before]);
    expect(before).toContain("Backpack > Small sack > Torch 6");
    expect(await ann.undo(given)).toBe("done");
    expect([list(ADA), list(BEA)]).toEqual([before, []]);
  });

  test("a stack joins the same thing, but not one that differs", async () => {
    const { give, hand, list } = packed();
    give(BEA, shipped("torch", { quantity: 2 }), shipped("rope", { cost: 99 }));
    await hand("torch", { count: 1 });
    expect(list(BEA)).toEqual(["Rope 1", "Torch 3"]);
    await hand("torch");
    await hand("rope");
    expect([list(ADA), list(BEA)]).toEqual([
      ["Backpack 1", "Small sack 1"],
      ["Rope 1", "Rope 1", "Torch 8"],
    ]);
  });

  test("a copy of her, whose Items have the same ids, ends up with both sacks", async () => {
    const { give, hand, list } = packed();
    give(BEA, shipped("small-sack"), shipped("torch", { quantity: 1 }));
    await hand("small-sack");
    expect(list(BEA)).toEqual([
      "Small sack 1",
      "Small sack 1",
      "Small sack > Rope 1",
      "Small sack > Torch 6",
      "Torch 1",
    ]);
  });

  test("one sack of a stack goes empty, and what was worn arrives unworn", async () => {
    const { ann, give, hand, list, item } = packed();
    give(ADA, shipped("shield", { equipped: true }));
    await ann.start(recount, ADA, { item: "small-sack", quantity: 2 });
    await hand("small-sack", { count: 1 });
    await hand("shield");
    expect(list(BEA)).toEqual(["Shield 1", "Small sack 1"]);
    expect(item(BEA, "shield").equipped).toBe(false);
  });

  test("it says whose pace has changed", async () => {
    const { ann, give, hand } = packed();
    give(BEA, made(GEAR, "Stones", { quantity: 3 }));
    await hand("rope");
    expect(ann.history(BEA)[0].notes.map(words)).toEqual([
      "HandOver.Note(Ada, Bea, Rope)",
      "Load.Now.moving(Bea, Load.Inches(9))",
    ]);
  });

  test("what she does not have, or does not own, is refused", async () => {
    const { bo, hand, list } = packed();
    expect((await hand("torch", { count: 7 })).result).toBe("Gear.Refused.TooFew(Ada, Torch, 6)");
    expect((await hand("lantern")).result).toBe("Refused.NoSuchItem(Ada)");
    expect((await hand("rope", { to: ADA.uuid })).result).toBe("Gear.Refused.Herself(Ada)");
    expect((await bo.start(giveGear, ADA, { item: "rope", to: BEA.uuid })).result).toBe("Refused.NotYours(Ada)");
    expect(list(BEA)).toEqual([]);
  });

  test("with no GM, it waits whole", async () => {
    const { gm, hand, list } = packed();
    gm.leave();
    expect((await hand("rope")).result).toBe("waiting");
    expect([list(ADA).length, list(BEA)]).toEqual([4, []]);
  });

  test("coins go as they are, and never more than she has", async () => {
    const { ann, table, sheet } = packed();
    table.edit(ADA, { "coins.gp": 30 });
    const send = async (coins) => (await ann.start(giveCoins, ADA, { to: BAND.uuid, coins })).result;
    expect(await send({ gp: 31 })).toMatch(/^Gear.Refused.TooFewCoins/);
    expect(await send({ sp: 1 })).toMatch(/^Gear.Refused.TooFewCoins/);
    expect(await send({ gp: 0 })).toBe("Gear.Refused.NoCoins");
    expect(await send({ gp: -1 })).toMatch(/^Refused.BadInput/);
    expect(await send({ gp: 12 })).toBe("done");
    expect([sheet(ADA).coins.gp, sheet(BAND).coins.gp]).toEqual([18, 12]);
  });
});

describe("her own gear", () => {
  test("a lot is added to her stack, or starts one", async () => {
    const { ann, list } = packed();
    await ann.start(addLot, ADA, { item: shipped("torch") });
    await ann.start(addLot, ADA, { item: shipped("arrows", { quantity: 3 }), into: "backpack" });
    expect(list(ADA)).toEqual(expect.arrayContaining(["Small sack > Torch 12", "Backpack > Arrows 20"]));
    expect((await ann.start(addLot, ADA, { item: shipped("thief") })).result).toMatch(
      /^Refused.BadInput\((item.)?type/,
    );
  });

  test("packing part of a stack splits it, and packing the rest joins it again", async () => {
    const { ann, list } = packed();
    await ann.start(pack, ADA, { item: "torch", into: "", count: 2 });
    expect(list(ADA)).toEqual(expect.arrayContaining(["Small sack > Torch 4", "Torch 2"]));
    await ann.start(pack, ADA, { item: "torch", into: "" });
    expect(list(ADA).filter((line) => line.includes("Torch"))).toEqual(["Torch 6"]);
  });

  test("nothing goes inside itself, or inside a rope", async () => {
    const { ann } = packed();
    const put = async (item, into) => (await ann.start(pack, ADA, { item, into })).result;
    await put("small-sack", "backpack");
    expect(await put("backpack", "small-sack")).toBe("Gear.Refused.InItself(Backpack)");
    expect(await put("torch", "rope")).toBe("Gear.Refused.NoContainer(Rope)");
  });

  test("a deleted container leaves its contents where it stood", async () => {
    const { ann, list } = packed();
    await ann.start(pack, ADA, { item: "small-sack", into: "backpack" });
    await ann.start(throwAway, ADA, { item: "small-sack" });
    expect(list(ADA)).toEqual(["Backpack 1", "Backpack > Rope 1", "Backpack > Torch 6"]);
  });

  test("what names a lost container, or is inside itself, is loose", () => {
    const { give, list } = packed();
    give(
      BEA,
      shipped("rope", { container: "gone" }),
      shipped("chest", { container: "crate" }),
      shipped("crate", { container: "chest" }),
    );
    expect(list(BEA)).toEqual(["Chest 1", "Crate 1", "Rope 1"]);
  });

  test("a second suit takes the place of the first, and what her class forbids is confirmed", async () => {
    const { ann, give, item } = packed();
    const slugs = ["leather-armour", "shield", "plate-mail"];
    give(ADA, ...slugs.map((slug) => shipped(slug, { container: "backpack" })));
    for (const slug of slugs) await ann.start(equip, ADA, { item: slug, on: true });
    expect(slugs.map((slug) => item(ADA, slug).equipped)).toEqual([false, true, true]);
    expect(item(ADA, "shield").container).toBe("");
    give(ADA, shipped("magic-user"));
    ann.tab.confirms = false;
    expect((await ann.start(equip, ADA, { item: "leather-armour", on: true })).result).toBe("cancelled");
  });
});

test("however gear is given and packed, none is copied or lost, and undoing it all restores it", async () => {
  const move = fc.record({ from: fc.nat(2), to: fc.nat(2), item: fc.nat(), into: fc.nat(), count: fc.nat(3) });
  const property = fc.asyncProperty(fc.array(move, { minLength: 10, maxLength: 14 }), async (moves) => {
    const { gm, give, table, list } = packed();
    give(BEA, shipped("small-sack", { quantity: 2 }), shipped("torch"), shipped("rope", { container: "small-sack" }));
    const all = [ADA, BEA, BAND];
    const census = () =>
      all
        .flatMap((who) => table.doc(who).items.flatMap(({ name, system }) => Array(system.quantity).fill(name)))
        .sort();
    const [counted, before, done] = [census(), all.map(list), []];
    for (const { from, to, item, into, count } of moves) {
      const [held, places] = [table.doc(all[from]).items, ["", ...table.doc(all[to]).items.map(({ _id }) => _id)]];
      const input = {
        item: held[item % held.length]?._id ?? "",
        count: count || undefined,
        into: places[into % places.length],
      };
      const step = await (from === to
        ? gm.start(pack, all[from], input)
        : gm.start(giveGear, all[from], { ...input, to: all[to].uuid }));
      if (step.result === "done") done.unshift(step);
      expect(census()).toEqual(counted);
    }
    for (const step of done) expect(await gm.undo(step)).toBe("done");
    expect(all.map(list)).toEqual(before);
  });
  await fc.assert(property, { seed: 1, numRuns: 12, endOnFailure: true });
});
