import { describe, expect, it } from "vitest";
import { words } from "../../ledger/testing/words.ts";
import { readCallLink } from "../common/call-links.ts";
import { callForRolls } from "../common/calls.ts";
import { ADA, CREW, mixedCrew, THE_TABLE, VEX, YVA, ZOMBIE, type MixedCrew } from "./testing/mixed-crew.ts";

const actors = CREW.map(({ uuid }) => uuid);

function tryIt(game: MixedCrew, user, card, who) {
  return user.choose(card, who ? "Call.Try" : "Call.TryRest", {}, who);
}

const tallyOf = (game: MixedCrew, card) =>
  words(game.gm.card(card).parts.findLast(({ type }) => type === "outcome").label);

describe("a call for rolls", () => {
  it.each([
    ["strength", ["hard", "str", "swords"]],
    ["endurance", ["hard", "con", "swords"]],
    ["agility", ["subtle", "dex", "pentacles"]],
    ["wits", ["soft", "int", "cups"]],
    ["will", ["queer", "wis", "wands"]],
    ["charm", ["queer", "cha", "wands"]],
    ["breath", ["hard", "breath", "pentacles"]],
  ])("for %s tells each which rule answers", async (against, rules) => {
    const game = mixedCrew();
    const card = await game.gm.start(callForRolls, THE_TABLE, { actors, against });
    expect(game.asked(card)).toEqual(rules.map((rule) => expect.stringMatching(new RegExp(rule, "i"))));
  });

  it("converts the modifier, harms those who fail, and counts those who pass", async () => {
    const game = mixedCrew();
    const harm = { amount: "1d8", unit: "hitPoints", halvedByPass: true };
    const input = { actors: [VEX.uuid, ADA.uuid], against: "strength", modifier: -4, harm };
    const card = await game.gm.start(callForRolls, THE_TABLE, input);
    // Hard +1 and −2 leave 7 one short.
    game.next(3, 4, 7);
    await tryIt(game, game.ann, card, VEX);
    game.next(6, 7);
    await tryIt(game, game.ann, card, ADA);
    expect([game.hurt(), game.sheet(ADA).hp.value]).toEqual([2, 27]);
    expect(tallyOf(game, card)).toBe("Call.Tally(1, 2)");
    expect(game.asked(card)).toEqual([]);

    await game.gm.undo(card, 0);
    expect([game.hurt(), game.sheet(ADA).hp.value]).toEqual([0, 30]);
  });

  it("lets the GM answer for all who are left, and nobody twice", async () => {
    const game = mixedCrew();
    const card = await game.gm.start(callForRolls, THE_TABLE, { actors, against: "strength", modifier: 2 });
    game.next(3, 2);
    await tryIt(game, game.ann, card, VEX);
    game.next(12, "7 of Cups");
    await tryIt(game, game.gm, card, undefined);
    expect(game.asked(card)).toEqual([]);
    expect(game.told(card).match(/Passed/g)).toHaveLength(3);
  });

  it("leaves out someone whom the GM skips", async () => {
    const game = mixedCrew();
    const card = await game.gm.start(callForRolls, THE_TABLE, { actors, against: "strength" });
    await game.gm.skip(card);
    game.next(20, "King of Cups");
    await tryIt(game, game.gm, card, undefined);
    expect(tallyOf(game, card)).toBe("Call.Tally(1, 2)");
  });

  it("waits for an adventurer to push", async () => {
    const game = mixedCrew();
    game.next("2 of Cups");
    const card = await game.ann.start(callForRolls, YVA, { actors: [YVA.uuid], against: "poison" });
    expect(game.asked(card)).toEqual([expect.stringMatching(/push/i)]);
  });

  it("is rolled at once when it is hidden, since nobody could press its buttons", async () => {
    const game = mixedCrew();
    game.next(1, 1, 20, "2 of Cups");
    const card = await game.gm.start(callForRolls, THE_TABLE, { actors, against: "wits" }, { mode: "blind" });
    expect(game.asked(card)).toEqual([]);
    expect(game.told(card).match(/Failed/g)).toHaveLength(3);
  });

  it("refuses a player who names someone else's, and anyone who names what cannot roll", async () => {
    const game = mixedCrew();
    const call = async (user, who) =>
      (await user.start(callForRolls, THE_TABLE, { actors: [who.uuid], against: "magic" })).result;
    expect(await call(game.ann, ZOMBIE)).toContain("NotYours");
    expect(await call(game.gm, THE_TABLE)).toContain("Cannot");
  });
});

describe("a link", () => {
  it.each([
    ["save poison", { against: "poison", modifier: 0 }],
    ["Save  MAGIC − 2", { against: "magic", modifier: -2 }],
    ["check wits +4", { against: "wits", modifier: 4 }],
    ["harm 2d6 + 1", { amount: "2d6+1", unit: "hitPoints" }],
    ["harm d4 hit points", { amount: "1d4", unit: "hitPoints" }],
    ["harm 1 Wound", { amount: "1", unit: "wounds" }],
    ["harm 2 hurt", { amount: "2", unit: "hurt" }],
  ])("reads %s", (command, link) => {
    expect(readCallLink(command)).toEqual(link);
  });

  it.each([
    ["save strength", "BadName"],
    ["check", "BadName"],
    ["save poison 11", "BadModifier"],
    ["save poison twice", "BadModifier"],
    ["harm lots", "BadHarm"],
    ["harm", "BadHarm"],
  ])("says what is wrong with %s", (command, problem) => {
    expect(readCallLink(command)).toMatchObject({ problem: { key: `PRIMROSE.Link.${problem}` } });
  });
});
