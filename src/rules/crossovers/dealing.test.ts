import { describe, expect, it } from "vitest";
import { undoOfLastStep } from "../../ledger/last-step.ts";
import { dealHarm, dealHealing, dealXp } from "../common/deal.ts";
import { namedRoll } from "./named-rolls.ts";
import { ADA, CREW, mixedCrew, THE_TABLE, VEX, YVA, ZOMBIE } from "./testing/mixed-crew.ts";

const TERMS = { modifier: 0, reason: "" };

describe("dealing", () => {
  it("rolls harm once, converts it for each, and takes it all back", async () => {
    const game = mixedCrew();
    game.next(3, 4);
    const input = { actors: CREW.map(({ uuid }) => uuid), amount: "2d6", unit: "hitPoints" };
    const card = await game.gm.start(dealHarm, THE_TABLE, input);
    expect([game.hurt(), game.sheet(ADA).hp.value]).toEqual([2, 23]);
    expect(game.asked(card).join(" ")).toMatch(/Wound/i);
    await game.gm.undo(card);
    expect([game.hurt(), game.sheet(ADA).hp.value]).toEqual([0, 30]);
  });

  it("gives each the amount in her own unit, if it names none", async () => {
    const game = mixedCrew();
    const actors = [VEX.uuid, ADA.uuid];
    await game.gm.start(dealHarm, THE_TABLE, { actors, amount: 2 });
    await game.gm.start(dealHealing, THE_TABLE, { actors, amount: 1 });
    await game.gm.start(dealXp, THE_TABLE, { actors: [VEX.uuid], amount: 3 });
    expect([game.hurt(), game.sheet(ADA).hp.value, game.sheet(VEX).experience]).toEqual([1, 29, 3]);
  });

  it.each([
    ["someone who is not hers", { actors: [ADA.uuid, ZOMBIE.uuid], amount: 1 }, "NotYours"],
    ["more Wounds than there are dice for", { actors: [ADA.uuid], amount: 101, unit: "wounds" }, "TooMuch"],
    ["a formula that is not dice", { actors: [ADA.uuid], amount: "@hp" }, "BadFormula"],
  ])("refuses a player %s", async (_what, input, refusal) => {
    const game = mixedCrew();
    const { result } = await game.ann.start(dealHarm, THE_TABLE, input);
    expect([result, game.sheet(ADA).hp.value]).toEqual([expect.stringContaining(refusal), 30]);
  });
});

describe("a roll by name", () => {
  it.each([
    [VEX, "Hard", /hard/i],
    [VEX, "escape notice", /Escape Notice/],
    [ADA, "str", /str/],
    [ADA, "breath", /breath/],
    [ADA, "open doors", /openDoors/],
    [YVA, "cups", /cups/i],
  ])("%j rolls %s", async (who, name, title) => {
    const game = mixedCrew({ seed: 1 });
    const { context } = game.gm.tab.ledger;
    const { procedure, input } = namedRoll(context.world.read(who.uuid), name, TERMS);
    const { action } = await game.gm.start(procedure, who, input);
    expect(JSON.stringify(context.archive.action(who.uuid, action).title)).toMatch(title);
  });

  it("names what she can roll instead", () => {
    const doc = mixedCrew().gm.tab.ledger.context.world.read(YVA.uuid);
    expect(() => namedRoll(doc, "hard", TERMS)).toThrow("She can roll: swords, pentacles, cups, wands.");
  });
});

it("finds a user's last step on whichever actor it is, and then the one before", async () => {
  const game = mixedCrew();
  const { context } = game.ann.tab.ledger;
  const last = () => undoOfLastStep(context, { id: "ann", isGM: false }, [VEX.uuid, ADA.uuid])?.action;
  expect(last()).toBeUndefined();
  const first = await game.ann.start(dealHarm, VEX, { actors: [VEX.uuid], amount: 1 });
  const second = await game.ann.start(dealHarm, ADA, { actors: [ADA.uuid], amount: 1 });
  await game.gm.start(dealHarm, VEX, { actors: [VEX.uuid], amount: 1 });
  expect(last()).toBe(second.action);
  await game.ann.undo(second);
  expect(last()).toBe(first.action);
});
