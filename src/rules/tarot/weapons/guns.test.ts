import { describe, expect, it } from "vitest";
import { made } from "../../common/testing/content.ts";
import { addGear } from "../adventurers/packing.ts";
import { slotsOf } from "../adventurers/slots.ts";
import { track } from "../challenge/positions.ts";
import { endChallenge } from "../challenge/roster.ts";
import { dealKit } from "../divination/kit.ts";
import { ERAS, GEAR, TALENT } from "../items.ts";
import { ADA, BEA, CONTENT, GHOUL, guild, shipped, THE_TABLE } from "../testing/guild.ts";
import { traitsOf } from "../traits.ts";
import { eraSetting, onOffer } from "./eras.ts";
import { reloadAtLeisure } from "./loading.ts";
import { firefight } from "./testing/firefight.ts";

describe("a shot", () => {
  it.each([
    ["sling", "sling", [3, 1]],
    ["pistol", "pistol", [3, 1]],
    ["gunkata-pistol", "gunkata-pistol", [3, 1]],
    ["rifle", "rifle", [3, 1]],
    ["shotgun", "shotgun", [3, 1]],
    ["blaster", "blaster", [2, 2]],
    ["dissolvo-ray", "dissolvo-ray", [3, 1]],
    ["magneto", "magneto", [3, 1]],
    ["phaser", "phaser", [3, 1]],
    ["phaser", "phaser stun", [3, 2]],
    ["neural-disruptor", "neural-disruptor", [3, 2]],
  ])("from a %s, as %s, leaves Health and Defense %j, and one shot fewer", async (slug, way, after) => {
    const { tryOut, shoot, left, item } = await firefight([slug]);
    await tryOut(
      () => shoot(way),
      () => expect([left(GHOUL), item(BEA, slug).charge.fired]).toEqual([after, 1]),
    );
  });

  it.each([
    ["musket", 16],
    ["rifle", 16],
    ["blaster", 16],
    ["flame-thrower", 16],
    ["sling", 10],
    ["brace-of-pistols", 10],
  ])("from a %s is worth %i after an Aim of 6", async (slug, value) => {
    const { act, shoot, totals, stock } = await firefight([slug]);
    stock("paper-cartridges");
    await act(BEA, "swords-6", "aim");
    expect(totals(await shoot())[0]).toBe(value);
  });

  it.each([
    ["flame-thrower", 1],
    ["pistol", 2],
    ["bow", 2],
    ["rifle", 3],
  ])("from a %s reaches %i zones, and asks before going further", async (slug, reach) => {
    const { zones, shoot, warnings, stock } = await firefight([slug]);
    stock("arrows");
    await zones([BEA, "Hall 1"], [GHOUL, `Stairs ${reach + 1}`]);
    await shoot();
    expect(warnings()).toEqual([]);
    await zones([GHOUL, `Roof ${reach + 2}`]);
    await shoot();
    expect(warnings()).toEqual([`Arms.Warn.Reach(Ghoul, ${shipped(slug).name}, ${reach + 1}, ${reach})`]);
  });

  it("from a shotgun has favor in her own zone", async () => {
    const { zones, shoot, totals } = await firefight(["shotgun"]);
    const worth = async (way?: string) => totals(await shoot(way, GHOUL, "swords-2"))[0];
    expect([await worth(), await worth("shotgun close")]).toEqual([2, 5]);
    await zones([BEA, "Hall"], [GHOUL, "hall"]);
    expect(await worth()).toBe(5);
    await zones([GHOUL, "Roof"]);
    expect(await worth()).toBe(2);
  });

  it.each([
    ["phaser", "phaser stun", 4],
    ["neural-disruptor", "neural-disruptor", 3],
  ])("from a %s, as %s, Stuns and leaves Lore %i", async (slug, way, lore) => {
    const { tryOut, shoot, hold, fighter, sheet, table } = await firefight([slug]);
    table.edit(ADA, { "lore.value": 4 });
    hold(ADA, "wands-3");
    await tryOut(
      () => shoot(way, ADA),
      () => expect([fighter(ADA).stuns, sheet(ADA).lore.value]).toEqual([1, lore]),
    );
  });

  it("from a dissolvo ray puts 2 notches in an object", async () => {
    const { tryOut, shoot, stock, bo, item, left } = await firefight(["dissolvo-ray"]);
    stock("steel-armour", { at: "belt" }, GHOUL);
    stock("rope", {}, GHOUL);
    await tryOut(
      () => shoot("dissolvo-ray object"),
      async (at) => {
        expect(bo.options(at)).toEqual(["Steel armour"]);
        await bo.choose(at, "Steel armour");
        expect([item(GHOUL, "steel-armour").notches, left(GHOUL)]).toEqual([2, [3, 2]]);
      },
    );
  });

  it("from a magneto Attracts what is metal", async () => {
    const { tryOut, shoot, arm, bo, fighter, left } = await firefight(["magneto"]);
    arm(GHOUL, "sword", "torch");
    await tryOut(
      () => shoot("magneto attract"),
      async (at) => {
        await bo.choose(at, "Arms.TearAway", { sword: true, torch: false });
        expect([fighter(GHOUL).dropped, left(GHOUL)]).toEqual([["sword"], [3, 2]]);
      },
    );
  });

  it("from a GM's own weapon follows its traits", async () => {
    const { tryOut, shoot, give, effects, left } = await firefight([]);
    give(BEA, made(GEAR, "Glue", { kind: "weapon", at: "hand", frame: "rifle", traits: ["piercing", "roots"] }));
    await tryOut(shoot, () => expect([effects(GHOUL), left(GHOUL)]).toEqual([["root"], [2, 2]]));
  });
});

describe("in melee", () => {
  it.each([
    ["pistol", 2],
    ["brace-of-pistols", 2],
    ["phaser", 2],
    ["gunkata-pistol", 2],
    ["rifle", 5],
    ["sling", 5],
  ])("a 2 against someone with a %s is worth %i", async (slug, value) => {
    const { act, totals } = await firefight([slug]);
    expect(totals(await act(GHOUL, "major-2", "attack", BEA))[0]).toBe(value);
  });

  it.each([
    ["sling", "sling lash", 1],
    ["gunkata-pistol", "gunkata-pistol club", 0],
  ])("a %s strikes an engaged foe as %s, for %i notches and no shot", async (slug, way, notches) => {
    const { gm, act, tryOut, shoot, item, left } = await firefight([slug]);
    await gm.start(track, THE_TABLE, { what: "engagement", isOn: true });
    await act(GHOUL, "major-14", "attack", BEA);
    expect((await shoot(slug)).result).toMatch(/EngagedShot/);
    await tryOut(
      () => shoot(way),
      () => expect([left(GHOUL), item(BEA, slug)]).toMatchObject([[3, 1], { notches, charge: { fired: 0 } }]),
    );
  });

  it("a pistol counts as two-handed for a talent, while her other hand is free", async () => {
    const { shoot, give, arm } = await firefight(["pistol"]);
    const withPentacles = async () => (await shoot("pistol", GHOUL, "pentacles-3")).result;
    expect(await withPentacles()).toMatch(/MinorSuit/);
    give(BEA, made(TALENT, "Focus", { training: 7, twoHanded: true }));
    expect(await withPentacles()).toBe("done");
    arm(BEA, "torch");
    expect(await withPentacles()).toMatch(/MinorSuit/);
  });
});

describe("a magazine", () => {
  const loaded = (left: number) => ({ at: "hand", charge: { fired: 12 - left, rammed: 0, deal: "" } });

  it("holds 12, and is filled by one action, or after the Challenge", async () => {
    const { stock, shoot, reload, tryOut, item, gm, bo } = await firefight([]);
    stock("rifle", loaded(1));
    expect([(await shoot()).result, (await shoot()).result]).toEqual(["done", "Challenge.Refused.Unloaded(Rifle)"]);
    expect((await bo.start(reloadAtLeisure, BEA, { item: "rifle" })).result).toMatch(/Fighting/);
    await tryOut(reload, () => expect(item(BEA, "rifle").charge.fired).toBe(0));
    await gm.start(endChallenge, THE_TABLE, {});
    expect(item(BEA, "rifle").charge.fired).toBe(0);
  });

  it("of a blaster takes a power pack, and keeps a half-used one", async () => {
    const { stock, shoot, reload, tryOut, item, gm, bo } = await firefight([]);
    stock("blaster", loaded(5));
    expect((await reload()).result).toMatch(/NoAmmunition/);
    stock("power-packs");
    await shoot();
    const state = () => [item(BEA, "blaster").charge.fired, item(BEA, "power-packs").quantity];
    await tryOut(reload, () => expect(state()).toEqual([0, 1]));
    await gm.start(endChallenge, THE_TABLE, {});
    expect(state()).toEqual([8, 2]);
    await bo.start(reloadAtLeisure, BEA, { item: "blaster" });
    expect(state()).toEqual([0, 1]);
  });

  it("is not what a sling has", async () => {
    const { stock, shoot, reload } = await firefight([]);
    stock("sling", loaded(0));
    expect([(await shoot("sling")).result, (await reload()).result]).toEqual([
      "Arms.Refused.NoBullets(Sling)",
      expect.stringMatching(/NoWay/),
    ]);
  });
});

it.each(["pistol", "rifle"])("a future gun on a %s has its slots and traits", (frame) => {
  const [base, gun] = [shipped(frame), shipped("phaser", { frame })];
  expect(traitsOf(gun.system)).toEqual(["stunSetting", ...base.system.traits]);
  expect(slotsOf({ items: [gun] })).toEqual(slotsOf({ items: [base] }));
});

describe("eras", () => {
  it("keep a player from what is not on offer, but not the GM", async () => {
    const { ann, gm, table } = guild();
    const take = async (user, slug: string) => (await user.start(addGear, ADA, { item: shipped(slug) })).result;
    expect([await take(ann, "sling"), await take(ann, "musket"), await take(gm, "phaser")]).toEqual([
      "done",
      "Arms.Refused.Era(Musket, Arms.Era.industrial)",
      "done",
    ]);
    table.settings[eraSetting("industrial")] = true;
    expect(await take(ann, "musket")).toBe("done");
  });

  it("keep a bow out of a divined kit", () => {
    const weaponWith = (isOn: boolean) =>
      dealKit(["cups-3"], "swords", onOffer({ setting: () => isOn }, CONTENT)).items[0].name;
    expect([weaponWith(true), weaponWith(false)]).toEqual(["Bow", "Mace"]);
  });

  it("hold the 20 weapons", () => {
    const isWeapon = ({ kind, traits }) =>
      kind === "weapon" || (traits.includes("bomb") && !traits.includes("harmless"));
    expect(ERAS.map((era) => CONTENT.filter(({ system }) => system.era === era && isWeapon(system)).length)).toEqual([
      5, 3, 6, 6,
    ]);
  });
});
