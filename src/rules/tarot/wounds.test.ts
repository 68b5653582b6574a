import { describe, expect, it } from "vitest";
import { made } from "../common/testing/content.ts";
import { bestow } from "./adventurers/bestow.ts";
import { TALENT } from "./items.ts";
import { ADA, GHOUL, guild, shipped, THE_TABLE } from "./testing/guild.ts";

const CONDITIONS = [
  "Adventurer.Condition.staggered",
  "Adventurer.Condition.injured",
  "Adventurer.Condition.deathsDoor",
];
const NOTCHES = ["Wound.Notch(Iron armour)", "Wound.Notch(Helm)", "Wound.Notch(Light shield)"];
const TALENTS = ["Wound.Talent(Feint)", "Wound.Talent(Lunge)", "Wound.Talent(Parry)"];

function armed() {
  const game = guild();
  game.give(
    ADA,
    shipped("iron-armour", { at: "belt" }),
    shipped("helm", { at: "belt" }),
    shipped("light-shield", { at: "hand" }),
  );
  game.give(ADA, shipped("sword", { at: "hand" }), ...["Feint", "Lunge", "Parry"].map((name) => made(TALENT, name)));
  return dealing(game);
}

function dealing(game = guild()) {
  return {
    ...game,
    deal: (input = {}, who = ADA) => game.gm.start(bestow, THE_TABLE, { to: [who.uuid], gift: "wounds", ...input }),
    marked: () => Object.entries(game.sheet(ADA).conditions).flatMap(([id, isOn]) => (isOn ? [id] : [])),
    state: (who = ADA) => structuredClone([game.sheet(who), game.table.doc(who).items.map(({ system }) => system)]),
  };
}

describe("an adventurer's Wound", () => {
  it("offers her armour, helm, shield, talents and conditions, and nothing else", async () => {
    const { ann, deal } = armed();
    expect(ann.options(await deal())).toEqual([...NOTCHES, ...TALENTS, ...CONDITIONS]);
  });

  it.each([
    ["Wound.Notch(Iron armour)", ({ item }) => item(ADA, "iron-armour").notches === 1],
    ["Wound.Notch(Helm)", ({ item }) => item(ADA, "helm").notches === 1],
    ["Wound.Notch(Light shield)", ({ item }) => item(ADA, "light-shield").notches === 1],
    ["Wound.Talent(Lunge)", ({ item }) => item(ADA, "lunge").wounded],
    ["Adventurer.Condition.staggered", ({ marked }) => marked().join() === "staggered"],
    ["Adventurer.Condition.injured", ({ marked }) => marked().join() === "injured"],
    ["Adventurer.Condition.deathsDoor", ({ marked }) => marked().join() === "deathsDoor"],
  ])("can be taken as %s, and undone", async (way, hasLanded) => {
    const game = armed();
    const [before, card] = [game.state(), await game.deal()];
    expect(await game.ann.choose(card, way)).toBe("done");
    expect(hasLanded(game)).toBe(true);
    expect(game.ann.options(card)).toEqual([]);
    expect(await game.ann.undo(card)).toBe("done");
    expect(game.state()).toEqual(before);
    expect(game.ann.options(card)).toContain(way);
  });

  it.each([
    ["armour in her pack", "iron-armour", { at: "pack" }],
    ["armour in her hands", "iron-armour", { at: "hand" }],
    ["a shield on her belt", "light-shield", { at: "belt" }],
    ["a destroyed helm", "helm", { at: "belt", notches: 1 }],
    ["a helm that takes no notches", "helm", { at: "belt", durability: 0 }],
    ["a helm of which she has none", "helm", { at: "belt", quantity: 0 }],
    ["a weapon", "sword", { at: "hand" }],
  ])("cannot go to %s", async (_, slug, state) => {
    const { ann, give, deal } = dealing();
    give(ADA, shipped(slug, state));
    expect(ann.options(await deal())).toEqual(CONDITIONS);
  });

  it("cannot be notched away if it is Piercing", async () => {
    const { ann, deal } = armed();
    expect(ann.options(await deal({ severity: "piercing" }))).toEqual([...TALENTS, ...CONDITIONS]);
  });

  it("comes one at a time, and never twice the same way or on a third talent", async () => {
    const { ann, gm, deal, state } = armed();
    const [before, card] = [state(), await deal({ amount: 7 })];
    await ann.choose(card, "Wound.Talent(Feint)");
    expect(ann.options(card)).not.toContain("Wound.Talent(Feint)");
    for (const way of [
      "Wound.Talent(Lunge)",
      "Adventurer.Condition.staggered",
      "Wound.Notch(Helm)",
      "Wound.Notch(Iron armour)",
      "Wound.Notch(Iron armour)",
    ])
      await ann.choose(card, way);
    expect(ann.options(card)).toEqual([
      "Wound.Notch(Light shield)",
      "Adventurer.Condition.injured",
      "Adventurer.Condition.deathsDoor",
    ]);
    await gm.undo(card, 0);
    expect(state()).toEqual(before);
  });

  it("must be Death's Door once she is Injured, and then death", async () => {
    const { ann, deal, marked } = armed();
    const card = await deal({ amount: 5 });
    await ann.choose(card, "Adventurer.Condition.injured");
    expect(ann.options(card)).toEqual(["Adventurer.Condition.deathsDoor"]);
    await ann.choose(card, "Adventurer.Condition.deathsDoor");
    expect(ann.options(card)).toEqual(["Adventurer.Condition.dead"]);
    await ann.choose(card, "Adventurer.Condition.dead");
    expect(marked()).toEqual(["injured", "deathsDoor", "dead"]);
    expect(ann.options(card)).toEqual([]);
    expect(ann.notes(await deal())).toEqual(["Vitals.AlreadyDead(Ada)"]);
  });

  it("is asked again if another Wound has made her answer illegal", async () => {
    const { ann, deal, item } = armed();
    const [first, second] = [await deal(), await deal()];
    await ann.choose(first, "Adventurer.Condition.injured");
    await ann.choose(second, "Wound.Notch(Helm)");
    expect(item(ADA, "helm").notches).toBe(0);
    expect(ann.options(second)).toEqual(["Adventurer.Condition.deathsDoor"]);
  });

  it("is not another player's to take, nor a player's to deal, nor taken in a way that is not offered", async () => {
    const { ann, bo, deal, state } = armed();
    const [before, card] = [state(), await deal({ severity: "piercing" })];
    const order = ann.order(card, "Adventurer.Condition.staggered");
    expect(await bo.send(order)).toMatch(/Ada/);
    for (const option of ["helm", "stressed", "dead"]) expect(await ann.send({ ...order, option })).not.toBe("done");
    expect((await ann.start(bestow, THE_TABLE, { to: [ADA.uuid], gift: "wounds" })).result).toBe("Refused.GMOnly");
    expect(state()).toEqual(before);
  });

  it("goes to the worst that is left if it is Critical, with no choice", async () => {
    const { ann, gm, deal, marked } = armed();
    const cards = [];
    for (const worst of ["injured", "deathsDoor", "dead"]) {
      cards.unshift(await deal({ severity: "critical" }));
      expect(marked().at(-1)).toBe(worst);
      expect(ann.options(cards[0])).toEqual([]);
    }
    for (const card of cards) await gm.undo(card);
    expect(marked()).toEqual([]);
  });
});

describe("healing", () => {
  it("lifts Death's Door for Stressed, then clears Stressed, Injured, talents and Staggered", async () => {
    const { table, give, deal, marked, item } = dealing();
    give(ADA, made(TALENT, "Feint", { wounded: true }));
    table.edit(ADA, { "conditions.staggered": true, "conditions.injured": true, "conditions.deathsDoor": true });
    const stages = [];
    for (let count = 0; count < 5; count++) {
      await deal({ gift: "healing" });
      stages.push([...marked(), ...(item(ADA, "feint").wounded ? ["talent"] : [])].join(" "));
    }
    expect(stages).toEqual([
      "stressed staggered injured talent",
      "staggered injured talent",
      "staggered talent",
      "staggered",
      "",
    ]);
  });

  it("does not raise the dead, or a denizen past its Health", async () => {
    const { table, deal, marked, sheet } = dealing();
    table.edit(ADA, { "conditions.deathsDoor": true, "conditions.dead": true });
    table.edit(GHOUL, { "health.value": 0 });
    await deal({ gift: "healing" });
    await deal({ gift: "healing", amount: 9 }, GHOUL);
    expect([marked(), sheet(GHOUL).health.value]).toEqual([["deathsDoor", "dead"], 3]);
  });
});

describe("a denizen's Wounds", () => {
  it.each([
    ["plain", 1, 3, 1],
    ["plain", 3, 2, 0],
    ["plain", 9, 0, 0],
    ["piercing", 2, 1, 2],
    ["critical", 1, 0, 2],
  ])("%s × %i leave Health %i and Defense %i, which only the GM is told", async (severity, amount, health, defense) => {
    const { gm, ann, deal, sheet, state } = dealing();
    const [before, card] = [state(GHOUL), await deal({ severity, amount }, GHOUL)];
    expect([sheet(GHOUL).health.value, sheet(GHOUL).defense.value]).toEqual([health, defense]);
    expect(gm.notes(card)).toContain(`Wound.Note.Left(Ghoul, ${health}, ${defense})`);
    expect(ann.notes(card).join()).not.toContain("Left");
    expect(ann.notes(card).join().includes("Falls")).toBe(!health);
    await gm.undo(card);
    expect(state(GHOUL)).toEqual(before);
  });
});
