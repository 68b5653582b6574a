import { describe, expect, test } from "vitest";
import { DELVER } from "../delver.ts";
import { houseRules } from "../house-rules.ts";
import { ARMOUR, GEAR } from "../items.ts";
import { MONSTER } from "../monster.ts";
import { PARTY } from "../party.ts";
import { filledIn, made, shipped } from "../testing/content.ts";
import { loadOf, paceOf } from "./pace.ts";

const actor = (name, type, system = {}, items = []) => ({
  uuid: name,
  name,
  img: "",
  type,
  system: filledIn(type, system),
  items,
});
const ada = (items = [], system = {}) => actor("Ada", DELVER, system, items);
const mule = (items = [], system = {}) =>
  actor("Mule", MONSTER, { burden: true, hp: { value: 5, max: 5 }, ...system }, items);
const stones = (quantity) => made(GEAR, "Stones", { quantity });
const gems = (quantity, weight = 1) => made(GEAR, "Gems", { use: "treasure", weight, quantity });
const worn = (kind, equipped = true) => made(ARMOUR, kind, { kind, equipped, weight: 500 });

/** Every delver rides the mule, if there is one. */
function measure(settings, doc, ...others) {
  const all = [doc, ...others];
  const members = all.map(({ uuid, name, type }) => ({ id: uuid, uuid, name, mount: type === DELVER ? "Mule" : "" }));
  const docs = [...all, actor("Band", PARTY, { members })];
  const world = { time: 0, actors: () => docs, read: (uuid) => docs.find((each) => each.uuid === uuid) };
  const rules = houseRules({ setting: (name) => settings[name] });
  const pace = paceOf(world, doc, rules);
  return {
    ...pace,
    total: loadOf(world, doc, rules)?.total,
    speed: pace.state === "moving" ? pace.inches : pace.state,
  };
}

/** Her speed one under a limit, exactly on it, and one over. */
const around = (limit, at) => [-1, 0, 1].map((by) => at(limit + by).speed);

describe("slots", () => {
  const total = (...items) => measure({}, ada(items)).total;
  const SLOWING = [12, 9, 6, 3, "overloaded", "stuck"];

  test.each([1, 2, 3, 4, 5])("block %i slows a delver, a beast and a cart as it fills", (filled) => {
    const expected = [SLOWING[filled - 1], SLOWING[filled], SLOWING[filled]];
    expect(around(filled * 4, (count) => measure({}, ada([stones(count)])))).toEqual(expected);
    expect(around(filled * 6, (count) => measure({}, ada([shipped("backpack"), stones(count)])))).toEqual(expected);
    expect(around(filled * 8, (count) => measure({}, ada([stones(count)], { abilities: { str: 18 } })))).toEqual(
      expected,
    );
    expect(around(filled * 12, (count) => measure({}, mule([stones(count)])))).toEqual(expected);
    expect(around(filled * 24, (count) => measure({}, mule([stones(count)], { cart: true })))).toEqual(expected);
  });

  test("each full hundred coins is a slot, whatever their metal", () => {
    expect([49, 50, 51, 149, 150].map((cp) => measure({}, ada([], { coins: { gp: 50, cp } })).total)).toEqual([
      0, 1, 1, 1, 2,
    ]);
  });

  test("a bundle, or part of one, is a slot", () => {
    expect([0, 1, 5, 6, 7].map((quantity) => total(shipped("torch", { quantity })))).toEqual([0, 1, 1, 1, 2]);
  });

  test("armour and long weapons take several, worn or not", () => {
    const slugs = ["leather-armour", "chain-mail", "plate-mail", "shield", "short-bow"];
    expect(slugs.map((slug) => total(shipped(slug, { equipped: true })))).toEqual([1, 2, 3, 1, 2]);
  });

  test("only one bag is free and widens her block, and none does for a beast", () => {
    const bags = [shipped("backpack"), shipped("large-sack")];
    expect(measure({}, ada([...bags, stones(5)]))).toMatchObject({ total: 6, speed: 9 });
    expect(total(shipped("backpack", { quantity: 2 }))).toBe(1);
    expect(measure({}, ada([shipped("backpack", { quantity: 0 }), stones(4)])).speed).toBe(9);
    expect(measure({}, mule([...bags, stones(10)]))).toMatchObject({ total: 12, speed: 9 });
  });

  test("a beast goes twice as far overland, unless it draws a cart", () => {
    expect(measure({}, mule())).toMatchObject({ overland: 2, hasCart: false });
    expect(measure({}, mule([], { cart: true }))).toMatchObject({ overland: 1, hasCart: true });
  });

  test("a monster that is no beast of burden keeps its own speed", () => {
    expect(measure({}, mule([stones(99)], { burden: false, movement: 6 }))).toMatchObject({ speed: 6, overland: 1 });
  });
});

describe("a rider", () => {
  test("counts 12 slots and her load on her mount, and goes at its pace", () => {
    expect(around(12, (count) => measure({}, ada([stones(count)]), mule()))).toEqual([9, 6, 6]);
    expect(measure({}, ada(), mule())).toMatchObject({ mount: { name: "Mule" }, overland: 2 });
    expect(measure({}, mule([stones(1)]), ada([stones(2)]), actor("Bea", DELVER)).total).toBe(27);
  });

  test.each(["basic", "detailed"])("weighs 1,500 coins and her load in the %s count", (loadMode) => {
    expect(around(500, (count) => measure({ loadMode }, ada([gems(count)]), mule()))).toEqual([12, 12, 6]);
  });

  test("walks when her mount is dead, and weighs nothing when she is away", () => {
    expect(measure({}, ada(), mule([], { hp: { value: 0, max: 5 } }))).toMatchObject({ speed: 12, overland: 1 });
    expect(measure({}, mule(), ada([], { away: true })).total).toBe(0);
  });
});

describe("the detailed count", () => {
  const weigh = (doc) => measure({ loadMode: "detailed" }, doc);

  test.each([
    [400, [12, 12, 9]],
    [600, [9, 9, 6]],
    [800, [6, 6, 3]],
    [1600, [3, 3, "stuck"]],
  ])("slows her only past %i coins", (limit, speeds) => {
    expect(around(limit, (cp) => weigh(ada([], { coins: { cp } })))).toEqual(speeds);
  });

  test("weighs arms, armour and treasure, and all other gear as 80", () => {
    const arms = [shipped("sword"), shipped("chain-mail"), gems(3, 10)];
    expect(weigh(ada(arms)).total).toBe(490);
    expect(weigh(ada([...arms, shipped("rope"), shipped("torch")])).total).toBe(570);
  });

  test("is not tipped over a limit by fractions", () => {
    const dust = [0.1, 0.2, 0.7].map((weight) => gems(400, weight));
    expect(weigh(ada(dust))).toMatchObject({ total: 400, speed: 12 });
  });
});

describe("the basic count", () => {
  const weigh = (doc, settings = {}) => measure({ loadMode: "basic", ...settings }, doc);

  test.each([
    ["no armour", [], 12],
    ["a shield", [worn("shield")], 12],
    ["plate in her pack", [worn("plate", false)], 12],
    ["leather", [worn("leather"), worn("shield")], 9],
    ["chain", [worn("chain")], 6],
    ["plate", [worn("plate")], 6],
  ])("with %s, slows her past 800 coins of treasure and stops her past 1,600", (_, armour, inches) => {
    const laden = (count) => weigh(ada([...armour, shipped("sword"), gems(count)]));
    expect(around(800, laden)).toEqual([inches, inches, inches - 3]);
    expect(around(1600, laden)).toEqual([inches - 3, inches - 3, "stuck"]);
  });

  test("follows the GM's idea of light treasure, up to the most that she can carry", () => {
    expect(around(200, (count) => weigh(ada([gems(count)]), { lightTreasure: 200 }))).toEqual([12, 12, 9]);
    expect(around(1600, (count) => weigh(ada([gems(count)]), { lightTreasure: 5000 }))).toEqual([12, 12, "stuck"]);
  });
});

describe.each(["basic", "detailed"])("a beast in the %s count", (loadMode) => {
  test.each([
    [{}, 2000, [12, 12, 6]],
    [{}, 4000, [6, 6, "stuck"]],
    [{ cart: true }, 4000, [12, 12, 6]],
    [{ cart: true }, 8000, [6, 6, "stuck"]],
    [{ carries: 3000, movement: 24 }, 3000, [24, 24, 12]],
  ])("with %o slows only past %i coins", (system, limit, speeds) => {
    expect(around(limit, (count) => measure({ loadMode }, mule([gems(count)], system)))).toEqual(speeds);
  });
});
