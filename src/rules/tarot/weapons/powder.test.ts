import { describe, expect, it } from "vitest";
import { endChallenge } from "../challenge/roster.ts";
import { camp } from "../crawl/camp.ts";
import { crawlers } from "../crawl/testing/crawlers.ts";
import { ADA, BEA, GHOUL, shipped, THE_TABLE } from "../testing/guild.ts";
import { markWet, notchTank, scorchPowder } from "./powder.ts";
import { firefight } from "./testing/firefight.ts";

describe("a powder weapon", () => {
  it("needs dry powder and shot, or cartridges, and pierces", async () => {
    const { shoot, stock, tryOut, left, item, bo } = await firefight(["musket"]);
    stock("shot-bag");
    expect((await shoot()).result).toMatch(/NoPowder/);
    stock("powder-horn");
    await tryOut(shoot, () => expect([left(GHOUL), item(BEA, "shot-bag").quantity]).toEqual([[2, 2], 11]));
    await tryOut(
      () => bo.start(markWet, BEA, { item: "powder-horn", wet: true }),
      async () => expect((await shoot()).result).toBe("Arms.Refused.Wet(Powder horn)"),
    );
    stock("paper-cartridges");
    await tryOut(shoot, () =>
      expect([item(BEA, "paper-cartridges").quantity, item(BEA, "shot-bag").quantity]).toEqual([11, 12]),
    );
  });

  it.each([
    ["musket", 1],
    ["brace-of-pistols", 2],
  ])("as a %s fires %i, and takes an action in each of 3 rounds for one more", async (slug, shots) => {
    const { shoot, stock, reload, anotherRound, tryOut, item, left } = await firefight([slug]);
    stock("paper-cartridges");
    for (let shot = 0; shot < shots; shot++) await shoot();
    expect(left(GHOUL)).toEqual([3 - shots, 2]);
    for (let round = 1; round < 3; round++) {
      expect([(await reload()).result, (await reload()).result, (await shoot()).result].join()).toMatch(
        /^done,.*OnceARound.*Unloaded/,
      );
      await anotherRound();
    }
    await tryOut(reload, () => expect(item(BEA, slug).charge).toMatchObject({ fired: shots - 1, rammed: 0 }));
    await reload();
    expect([(await shoot()).result, (await shoot()).result].join()).toMatch(/^done,.*Unloaded/);
  });
});

describe("fire", () => {
  it.each([
    ["greek-fire", 2],
    ["flame-thrower", 3],
  ])("from a %s burns each round, and has dealt %i Wounds after she Recovers in the second", async (slug, wounds) => {
    const { lob, shoot, tryOut, effects, left, anotherRound, act } = await firefight([slug]);
    const hit = () => (slug === "greek-fire" ? lob(slug) : shoot());
    await tryOut(hit, () => expect([effects(GHOUL), left(GHOUL)]).toEqual([["burn"], [3, 1]]));
    await hit();
    await anotherRound();
    expect(left(GHOUL)).toEqual([3, 0]);
    await act(GHOUL, "major-3", "recover");
    await anotherRound();
    await anotherRound();
    expect([effects(GHOUL), left(GHOUL)]).toEqual([[], [5 - wounds, 0]]);
  });

  it("is undone with its round, and put out at the end", async () => {
    const { shoot, tryOut, newRound, left, gm, effects } = await firefight(["flame-thrower"]);
    await shoot();
    await tryOut(newRound, () => expect(left(GHOUL)).toEqual([3, 0]));
    await tryOut(
      () => gm.start(endChallenge, THE_TABLE, {}),
      () =>
        expect([effects(GHOUL), gm.tab.ledger.context.world.read(THE_TABLE.uuid).system.challenge.lingering]).toEqual([
          [],
          [],
        ]),
    );
  });

  it("sets off dry powder, for Critical damage, once the GM confirms", async () => {
    const { lob, stock, tryOut, gm, ann, sheet, item } = await firefight(["greek-fire"]);
    stock("powder-horn", {}, ADA);
    stock("paper-cartridges", { wet: true }, ADA);
    const state = () => [sheet(ADA).conditions.injured, !!item(ADA, "powder-horn"), !!item(ADA, "paper-cartridges")];
    await tryOut(
      () => lob("greek-fire", [ADA]),
      async (at) => {
        expect(ann.options(at)).not.toContain("Arms.Confirm.explodes");
        await gm.choose(at, "Arms.Confirm.explodes");
        expect(state()).toEqual([true, false, true]);
      },
    );
    await gm.choose(await ann.start(scorchPowder, ADA, { item: "powder-horn" }), "Arms.Confirm.spared");
    expect(state()).toEqual([false, true, true]);
  });

  it("bursts a flame thrower's tank at its second notch", async () => {
    const { tryOut, bo, gm, sheet } = await firefight(["flame-thrower"]);
    const dent = () => bo.start(notchTank, BEA, { item: "flame-thrower" });
    expect(gm.options(await dent())).toEqual([]);
    await tryOut(dent, async (at) => {
      expect(sheet(BEA).conditions.deathsDoor).toBe(false);
      await gm.choose(at, "Arms.Confirm.explodes");
      expect(sheet(BEA).conditions.deathsDoor).toBe(true);
    });
  });
});

describe("Fletch Arrows", () => {
  it("restores a sling's bullets, and rolls cartridges", async () => {
    const { gm, ann, bo, give, item, table } = crawlers();
    give(ADA, shipped("sling", { charge: { fired: 7, rammed: 0, deal: "" } }));
    give(BEA, shipped("powder-horn"), shipped("shot-bag", { quantity: 9 }));
    const card = await gm.start(camp, THE_TABLE, {});
    for (const player of [ann, bo]) await player.choose(card, "Camp.Action.fletch");
    const state = () => [
      item(ADA, "sling").charge.fired,
      table.doc(BEA).items.map(({ system }) => `${system.quantity} ${system.slug}`),
    ];
    expect(state()).toEqual([0, ["1 powder-horn", "9 paper-cartridges"]]);
    await gm.undo(card, 0);
    expect(state()).toEqual([7, ["1 powder-horn", "9 shot-bag"]]);
  });

  it("makes no power packs", async () => {
    const { gm, ann, bo, give } = crawlers();
    give(ADA, shipped("blaster"));
    give(BEA, shipped("power-packs", { quantity: 1 }));
    const card = await gm.start(camp, THE_TABLE, {});
    expect([...ann.options(card), ...bo.options(card)]).not.toContain("Camp.Action.fletch");
  });
});
