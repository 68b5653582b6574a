import { describe, expect, it } from "vitest";
import { adaWith } from "../testing/class-party.ts";
import { give } from "../gm-moves.ts";
import { usePower } from "../powers/use.ts";
import { roll } from "../roll.ts";
import { shipped } from "../testing/content.ts";
import { ADA, BEA, GUARD, MISS, OVERWHELMING, SUCCESS } from "../testing/party.ts";

describe("Unstoppable Life", () => {
  it.each([
    [3, 1, "monsters", 4],
    [4, 1, "monsters", 0],
    [4, 3, "poison", 0],
    [2, 9, "fire", 0],
    [4, 1, "heartbreak", 5],
    [2, 3, "grief", 5],
  ] as const)("at %i Hurt, a blow of %i from %s leaves %i", async (before, amount, cause, after) => {
    const { ann, strike, setHurt, hurt } = adaWith("unstoppable-life");
    setHurt(ADA, before);
    const at = await strike(amount, cause);
    expect([hurt()[0], ann.options(at)]).toEqual([after, after ? [] : ["Humanity.Record"]]);
  });

  it("has her player record what she gives up, and is undone whole", async () => {
    const { gm, ann, strike, setHurt, hurt, lasting } = adaWith("unstoppable-life");
    setHurt(ADA, 3);
    const at = await strike(2);
    await ann.choose(at, "Humanity.Record", { text: "mercy" });
    expect([lasting(), gm.tab.warned]).toEqual([["Lasting.Line.humanity(mercy, )"], []]);
    await gm.undo(at, 0);
    expect([hurt()[0], lasting()]).toEqual([3, []]);
  });

  it("lets her record it from her sheet too", async () => {
    const { adaUses, lasting } = adaWith("unstoppable-life");
    await adaUses("humanity", { text: "shame" });
    expect(lasting()).toEqual(["Lasting.Line.humanity(shame, )"]);
  });
});

describe("Immunity", () => {
  const FIRE = "Lasting.Line.immunity(Cause.fire)";

  it("comes with the point that puts her at Death's Door, and keeps that cause off", async () => {
    const { gm, strike, hurt, lasting } = adaWith("immunity");
    await strike(3, "traps");
    expect(lasting()).toEqual([]);
    await strike(1, "fire");
    const at = await strike(3, "fire");
    expect([hurt()[0], lasting(), gm.notes(at)]).toEqual([4, [FIRE], ["Note.Warded(Immunity, Ada, Cause.fire)"]]);
  });

  it("starts only once the blow has ended", async () => {
    const { strike, hurt, lasting } = adaWith("immunity");
    await strike(5, "fire");
    expect([hurt()[0], lasting()]).toEqual([5, []]);
  });

  it.each([
    ["Immunity.Keep(Cause.fire)", FIRE],
    ["Immunity.Take(Cause.grief)", "Lasting.Line.immunity(Cause.grief)"],
  ])("is one at a time: %s", async (answer, left) => {
    const { ann, strike, setHurt, lasting } = adaWith("immunity");
    await strike(4, "fire");
    setHurt(ADA, 3);
    await ann.choose(await strike(1, "grief"), answer);
    expect(lasting()).toEqual([left]);
  });

  it("knows a typed cause by its words", async () => {
    const { strike, setHurt, hurt } = adaWith("immunity");
    await strike(4, "monsters", { otherCause: "Knives" });
    setHurt(ADA, 0);
    await strike(1, "monsters", { otherCause: "knives" });
    await strike(2, "monsters", { otherCause: "claws" });
    expect(hurt()[0]).toBe(2);
  });

  it("is neither gained by a price, nor any help against one", async () => {
    const { gm, ann, adaRolls, adaUses, strike, setHurt, hurt, lasting } = adaWith("immunity", "corpse-puppets");
    setHurt(ADA, 3);
    await adaUses("puppet", { text: "a dog" });
    expect(lasting()).toHaveLength(1);
    setHurt(ADA, 3);
    await strike(1, "fire");
    setHurt(ADA, 0);
    const at = await adaRolls("endure-pain", SUCCESS);
    await gm.choose(at, "Roll.HurtAmount(2)", { cause: "fire" });
    await ann.choose(at, "Take the Hurt for 1 Experience");
    expect(hurt()[0]).toBe(2);
  });

  it("works with Endurance and Unstoppable Life in one blow", async () => {
    const { ann, strike, hurt, lasting } = adaWith("endurance", "unstoppable-life", "immunity");
    await strike(4, "traps");
    expect([hurt()[0], lasting()]).toEqual([4, []]);
    const at = await strike(3, "fire");
    expect([hurt()[0], lasting(), ann.options(at)]).toEqual([0, [FIRE], ["Humanity.Record"]]);
  });
});

describe("Feral Attacks", () => {
  const feral = (stat: string) => `0 Edge.Stat(Stat.${stat}, Feral Attacks)`;
  const HARD = "0 Stat.hard";

  it.each([
    ["escape-notice", SUCCESS, GUARD, feral("subtle")],
    ["escape-notice", OVERWHELMING, GUARD, feral("subtle")],
    ["escape-notice", MISS, GUARD, HARD],
    ["flirt", SUCCESS, GUARD, feral("queer")],
    ["flirt", SUCCESS, BEA, HARD],
    ["flirt", MISS, GUARD, HARD],
    ["steal", SUCCESS, GUARD, HARD],
  ])("after %s with a %i at $2.name, she strikes the guard with %s", async (move, total, target, stat) => {
    const { adaRolls, modifiersOn } = adaWith("feral-attacks");
    await adaRolls(move, total, { target: target.uuid });
    expect(modifiersOn(await adaRolls("lash-out", MISS, { target: GUARD.uuid }))).toEqual([stat]);
    expect(modifiersOn(await adaRolls("lash-out", MISS, { target: GUARD.uuid }))).toEqual([HARD]);
  });

  it("follows the last roll as it now stands, and only preselects", async () => {
    const { gm, adaRolls, modifiersOn } = adaWith("feral-attacks");
    await gm.choose(await adaRolls("escape-notice", MISS), "Tier.success");
    const at = await adaRolls("lash-out", MISS, { stat: "hard" });
    expect(modifiersOn(at)).toEqual([HARD]);
    await gm.undo(at);
    expect(modifiersOn(await adaRolls("lash-out", MISS))).toEqual([feral("subtle")]);
  });
});

describe("Desperate Hope", () => {
  const NET = { gift: "helpless", to: [ADA.uuid, BEA.uuid], amount: 1, reason: "a net" } as const;

  it("is offered to her player alone, while the others are caught", async () => {
    const { gm, ann, bo } = adaWith("desperate-hope");
    const at = await gm.start(give, ADA, NET);
    expect([gm.notes(at), bo.options(at)]).toEqual([["Note.Helpless(Bea, a net)"], []]);
    await ann.choose(at, "Hope.Option.yield");
    expect([gm.notes(at)[1], gm.card(at).state]).toEqual(["Note.Helpless(Ada, a net)", "settled"]);
  });

  it.each([
    ["Hope.Free", "Note.Free(Ada, a net)"],
    ["Hope.Caught", "Note.Helpless(Ada, a net)"],
  ])("gives her one move of her choice, and the GM says %s", async (verdict, note) => {
    const { gm, ann, nextDice } = adaWith("desperate-hope");
    const at = await gm.start(give, ADA, NET);
    await ann.choose(at, "Hope.Option.roll");
    expect(ann.options(at)).toHaveLength(8);
    nextDice(MISS);
    const rolled = await ann.accept(at, ADA, roll, { move: "steal" });
    await gm.choose(rolled, verdict);
    expect([gm.card(rolled).action.title, gm.notes(rolled), gm.card(at).state]).toEqual(["Steal", [note], "settled"]);
  });

  it.each([
    [{ hard: -1, soft: 0, subtle: 1, queer: 2 }, "2 Edge.Stat(Stat.queer, Feral Attacks)"],
    [{ hard: -1, soft: 0, subtle: 2, queer: 1 }, "2 Edge.Stat(Stat.subtle, Feral Attacks)"],
    [{ hard: 3, soft: 0, subtle: 2, queer: 1 }, "3 Stat.hard"],
  ])("with Feral Attacks and %j, Lashes Out with %s", async (stats, stat) => {
    const { gm, ann, table, nextDice, modifiersOn } = adaWith("desperate-hope", "feral-attacks");
    table.edit(ADA, { stats });
    const at = await gm.start(give, ADA, NET);
    await ann.choose(at, "Hope.Option.roll");
    nextDice(MISS);
    expect(modifiersOn(await ann.accept(at, ADA, roll, { move: "lash-out" }))).toEqual([stat]);
  });

  it.each([
    ["Hope.Free", []],
    ["Hope.Caught", ["Lasting.Line.spell(Enthrall, Ada)"]],
  ])("answers a spell, with no roll if she likes: %s", async (verdict, spells) => {
    const { gm, ann, bo, teach, lasting } = adaWith("desperate-hope");
    teach(BEA, "witchcraft", "enthrall");
    const at = await bo.start(usePower, BEA, {
      power: "cast",
      values: { spell: shipped("enthrall")._id, subject: ADA.uuid },
    });
    await ann.choose(at, "Hope.Option.act");
    await gm.choose(at, verdict);
    expect(lasting(BEA)).toEqual(spells);
  });
});
