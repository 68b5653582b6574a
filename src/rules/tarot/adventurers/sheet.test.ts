import { describe, expect, it } from "vitest";
import { made } from "../../common/testing/content.ts";
import { favorsOn } from "../favor.ts";
import { TALENT } from "../items.ts";
import { ADA, BEA, GHOUL, guild, THE_TABLE } from "../testing/guild.ts";
import { bestow } from "./bestow.ts";
import { markBond } from "./bonds.ts";
import { bidLore } from "./lore.ts";
import { addSway, dropSway, markCondition, markPoints } from "./marks.ts";
import { endQuest, takeQuest } from "./quests.ts";
import { markTalent, useTalent } from "./talents.ts";
import { applyTemplate } from "./templates.ts";

function ada() {
  const game = guild();
  return { ...game, act: async (procedure, input) => (await game.ann.start(procedure, ADA, input)).result };
}

describe("talents", () => {
  it("cost 1 XP a use until the seventh, and are then free", async () => {
    const { table, act, give, sheet, item } = ada();
    give(ADA, made(TALENT, "Feint", { training: 5 }));
    expect(await act(useTalent, { item: "feint" })).toContain("NoXp");
    table.edit(ADA, { xp: 3 });
    for (let use = 0; use < 3; use++) expect(await act(useTalent, { item: "feint" })).toBe("done");
    expect([sheet(ADA).xp, item(ADA, "feint").training]).toEqual([1, 7]);
  });

  it("are useless while Wounded, and only two can be", async () => {
    const { act, give } = ada();
    give(ADA, ...["A", "B", "C"].map((name) => made(TALENT, name, { training: 7 })));
    for (const item of ["a", "b"]) await act(markTalent, { item, wounded: true });
    expect(await act(markTalent, { item: "c", wounded: true })).toContain("TooMany(2)");
    expect(await act(useTalent, { item: "a" })).toContain("Refused.Wounded");
  });
});

describe("her sheet", () => {
  it("gives 3 XP for taking up a quest, 3 for finishing it and none for giving up", async () => {
    const { act, sheet } = ada();
    await act(takeQuest, { quest: "Find the bell" });
    expect(await act(takeQuest, { quest: "Another" })).toContain("HasOne");
    await act(endQuest, { finished: true });
    expect(await act(endQuest, { finished: true })).toContain("HasNone");
    await act(takeQuest, { quest: "Ring it" });
    await act(endQuest, { finished: false });
    expect(sheet(ADA)).toMatchObject({ xp: 9, quest: "" });
  });

  it("spends Lore only on a bid that the GM accepts", async () => {
    const { table, gm, ann, act, sheet } = ada();
    table.edit(ADA, { "lore.value": 1 });
    const bid = () => ann.start(bidLore, ADA, { question: "Whose tomb?", motif: "Silent Friar" });
    const bids = [await bid(), await bid(), await bid()];
    await gm.choose(bids[0], "Lore.Refuse");
    expect(sheet(ADA).lore.value).toBe(1);
    await gm.choose(bids[1], "Lore.Accept", { answer: "Yours." });
    expect(await gm.choose(bids[2], "Lore.Accept")).toContain("NoneLeft");
    expect(await act(bidLore, {})).toContain("NoneLeft");
  });

  it("keeps one Bond for each guild-mate", async () => {
    const { ann, act, sheet } = ada();
    await act(markBond, { mate: BEA.uuid, kind: "rival" });
    const charging = await ann.start(markBond, ADA, { mate: BEA.uuid, charged: true });
    expect(sheet(ADA).bonds).toMatchObject([{ name: "Bea", kind: "rival", charged: true }]);
    await ann.undo(charging);
    expect(sheet(ADA).bonds).toMatchObject([{ kind: "rival", charged: false }]);
    expect(await act(markBond, { mate: ADA.uuid, charged: true })).toContain("BondOnWhom");
    expect(await act(markBond, { mate: GHOUL.uuid, charged: true })).toContain("NotOne");
  });

  it("holds favor for its suits and its hours", async () => {
    const { table, act, sheet } = ada();
    await act(addSway, { value: -1, source: "A hex", suits: ["cups"], hours: 2 });
    const favors = (time, suit) => favorsOn(table.doc(ADA), time, suit).map(({ value }) => value);
    expect([favors(7199, "cups"), favors(7200, "cups"), favors(0, "wands")]).toEqual([[-1], [], []]);
    await act(dropSway, { id: sheet(ADA).modifiers[0].id });
    expect(favors(0, "cups")).toEqual([]);
  });
});

describe("the GM", () => {
  it("gives Stress, Resolve, XP and Effects to whoever can take them", async () => {
    const { gm, act, sheet } = ada();
    await act(markPoints, { what: "resolve", by: -3 });
    const give = (gift, input = {}) =>
      gm.start(bestow, THE_TABLE, { to: [ADA.uuid, GHOUL.uuid], gift, amount: 2, ...input });
    for (const gift of ["stress", "resolve", "xp"]) expect(gm.notes(await give(gift)).at(-1)).toMatch(/Ghoul/);
    await give("effect", { effect: "trip" });
    expect(sheet(ADA)).toMatchObject({
      conditions: { stressed: true },
      resolve: { value: 3 },
      xp: 2,
      effects: [{ id: "trip" }],
    });
    expect(sheet(GHOUL).effects).toMatchObject([{ id: "trip" }]);
  });

  it.each([
    ["minion", 2, 0, ""],
    ["brute", 2, 6, ""],
    ["strategist", 3, 3, ""],
    ["elite", 12, 0, "elite"],
  ])("makes a denizen a %s", async (template, health, defense, rank) => {
    const { gm, sheet } = guild();
    await gm.start(applyTemplate, GHOUL, { template });
    expect(sheet(GHOUL)).toMatchObject({
      health: { value: health, max: health },
      defense: { value: defense, max: defense },
      rank,
    });
  });

  it("fells and raises a denizen by its Death's Door icon", async () => {
    const { gm, sheet } = guild();
    for (const active of [true, false]) {
      await gm.start(markCondition, GHOUL, { condition: "deathsDoor", active });
      expect(sheet(GHOUL).health.value).toBe(active ? 0 : 1);
    }
  });
});
