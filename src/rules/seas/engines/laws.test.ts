import { describe, expect, test } from "vitest";
import { SPANS, UNITS } from "../../common/clock.ts";
import { daysOfMeals } from "../../common/laws.ts";
import { GEAR } from "../../old-school/items.ts";
import { delverRolls, rollAbilities } from "../../old-school/outfit/rolls.ts";
import { cast, SPELL } from "../../old-school/spells.ts";
import { made } from "../../old-school/testing/content.ts";
import { ADA, BAND, BEA, GOBLIN } from "../../old-school/testing/expedition.ts";
import { restTheNight } from "../../old-school/travel/rest.ts";
import { pressOn } from "../../old-school/travel/travel.ts";
import { pullLever } from "./levers.ts";
import { rerollAbilities } from "./reroll.ts";
import { island } from "./testing/island.ts";

const repeated = (faces: number[], times: number) => Array.from({ length: times }, () => faces).flat();
const saysSo = (lines: unknown) => JSON.stringify(lines).includes("Engines.Title");

describe("Human Potential", () => {
  test.each([
    ["low", false, [1, 2, 6], 9],
    ["low", true, [1, 2], 7],
    ["medium", true, [5, 1, 6, 3], 14],
    ["high", true, [4, 20, 11], 20],
  ])("at %s, with the kind dice %s, %j makes a new delver's score %i", async (potential, isKind, faces, score) => {
    const { ann, home, dice, table, totals, rehearse, undoably } = island({ potential });
    table.settings.kindAbilityDice = isKind;
    dice(...repeated(faces, 6));
    await undoably(
      () => ann.start(rollAbilities, home, {}),
      (card) => {
        expect(totals(card)).toEqual(repeated([score], 6));
        expect(delverRolls.find(rehearse().draft, ann.viewer, undefined).results.scores.cha).toBe(score);
        expect(saysSo(ann.notes(card))).toBe(potential !== "low");
      },
    );
  });

  test("she rerolls once for each setting, however often the lever comes back to it", async () => {
    const { ann, bo, dice, sheet, undoably } = island({ potential: "high" });
    const reroll = (user, who, faces) => {
      dice(...repeated(faces, 6));
      return user.start(rerollAbilities, who, {});
    };
    await undoably(
      () => reroll(ann, ADA, [1, 2, 19]),
      () => expect(Object.values(sheet(ADA).abilities)).toEqual(repeated([19], 6)),
    );
    expect((await reroll(ann, ADA, [1, 1, 2])).result).toBe("done");
    await ann.start(pullLever, ADA, { lever: 2, setting: "medium" });
    expect((await reroll(ann, ADA, [2, 2, 2, 2])).result).toBe("done");
    await ann.start(pullLever, ADA, { lever: 2, setting: "high" });
    expect((await reroll(ann, ADA, [9, 9, 9])).result).toBe("Engines.Refused.Rerolled(Ada)");
    expect((await reroll(bo, BEA, [9, 9, 9])).result).toBe("done");
    expect([sheet(ADA).abilities.str, sheet(ADA).hp.max, sheet(BEA).abilities.str]).toEqual([6, 10, 9]);
  });

  test("nobody rerolls out of range", async () => {
    const { ann } = island({ potential: "high" }, { inRange: false });
    expect((await ann.start(rerollAbilities, ADA, {})).result).toBe("Engines.Refused.OutOfRange");
  });
});

describe("Speed of Life", () => {
  function wounded(life: string) {
    const game = island({ life });
    game.table.edit(ADA, { hp: { value: 1, max: 30 } });
    for (const who of [ADA, BEA]) game.give(who, made(GEAR, "Bread", { use: "ration", quantity: 5, slots: 0 }));
    game.dice(...repeated([1], 60));
    return { ...game, bread: () => game.item(ADA, "bread").quantity };
  }

  test.each([
    ["low", 200],
    ["medium", 50],
    ["high", 12],
  ])("at %s, 100 meals feed two for %i days", (life, days) => {
    expect(daysOfMeals(island({ life }).gm.tab.ledger.context, 100, 2)).toBe(days);
  });

  test.each([
    ["low", 6, 0],
    ["low", 8, 1],
    ["medium", 8, 4],
    ["high", 1, 2],
    ["high", 8, 16],
  ])("at %s, %i watches bring %i meals and healings", async (life, watches, times) => {
    const { gm, sail, ship, hp, undoably } = wounded(life);
    await undoably(
      () => sail(watches),
      (card) =>
        expect([ship().meals, hp(ADA), saysSo(gm.notes(card))]).toEqual([
          100 - 2 * times,
          1 + times,
          life !== "medium",
        ]),
    );
  });

  test("at High, a watch begun after noon has only the meal at dusk", async () => {
    const { sail, ship, setTime } = wounded("high");
    setTime(13 * UNITS.hours);
    await sail();
    expect(ship().meals).toBe(98);
  });

  test.each([
    ["low", 3, 0],
    ["low", 4, 1],
    ["high", 1, 4],
  ])("at %s, a party's rest on day %i brings %i", async (life, day, times) => {
    const { gm, setTime, bread, hp } = wounded(life);
    setTime((day - 1) * UNITS.days);
    const card = await gm.start(restTheNight, BAND, {});
    expect([bread(), hp(ADA), saysSo(gm.notes(card))]).toEqual([5 - times, 1 + times, true]);
    await gm.undo(card, 0);
    expect([bread(), hp(ADA)]).toEqual([5, 1]);
  });

  test("at High, a day's march eats four rations, and she heals only as often as she eats", async () => {
    const { gm, table, bread, hp } = wounded("high");
    table.edit(BAND, { "journey.place": "wilds" });
    await gm.start(pressOn, BAND, {});
    expect([bread(), hp(ADA)]).toEqual([1, 1]);
    await gm.start(restTheNight, BAND, {});
    expect(hp(ADA)).toBe(2);
  });
});

describe("magic on the mind", () => {
  function caster(settings: object, spell: object = {}) {
    const game = island(settings);
    const modifier = { value: -1, applies: "attack", turns: 4 };
    game.give(
      ADA,
      made(SPELL, "Daze", {
        memorised: 1,
        mindAffecting: true,
        effect: "modifier",
        save: "spells",
        modifier,
        ...spell,
      }),
    );
    return { ...game, daze: (who) => game.ann.start(cast, ADA, { spell: "daze", targets: [who.uuid] }) };
  }
  const forEver = { modifier: { value: -1, applies: "attack", turns: 0 } };

  test.each([
    ["low", {}, [], [8 * SPANS.turn]],
    ["low", forEver, [], [0]],
    ["medium", {}, [1], [4 * SPANS.turn]],
    ["high", { save: "" }, [20], []],
    ["high", { save: "" }, [1], [2 * SPANS.turn]],
    ["high", forEver, [1], [365 * UNITS.days]],
  ])("with Free Will at %s, %j and saves of %j last %j", async (will, spell, faces, lengths) => {
    const { ann, daze, dice, sheet, table, undoably } = caster({ will }, spell);
    await undoably(
      () => daze(GOBLIN),
      async (card) => {
        dice(...faces);
        expect(await ann.choose(card, faces.length ? "Working.SaveAndApply" : "Working.Apply")).toBe("done");
        expect([sheet(GOBLIN).modifiers.map(({ length }) => length), table.dice]).toEqual([lengths, []]);
        expect(saysSo(ann.card(card).parts)).toBe(will !== "medium");
      },
    );
  });

  test("other magic is left alone", async () => {
    const { ann, bo, daze } = caster({ will: "low", growth: "low" }, { mindAffecting: false });
    const card = await daze(BEA);
    expect([bo.options(card), saysSo(ann.card(card).parts)]).toEqual([["Working.RollSave"], false]);
  });

  test("with Growth at Low her player may refuse it, even when it allows no save", async () => {
    const { bo, daze, sheet } = caster({ will: "low", growth: "low" });
    const card = await daze(BEA);
    await bo.choose(card, "Working.Refuse");
    expect(sheet(BEA).modifiers).toEqual([]);
    await bo.undo(card);
    await bo.choose(card, "Working.Accept");
    expect(sheet(BEA).modifiers).toMatchObject([{ length: 8 * SPANS.turn }]);
  });
});
