import { describe, expect, it } from "vitest";
import { UNITS } from "../common/clock.ts";
import { sendIntent } from "../common/intents.ts";
import { totalOf } from "../common/parts.ts";
import { inForce } from "../old-school/modifiers.ts";
import { ADA, BEA } from "../old-school/testing/expedition.ts";
import { chooseDiet } from "./muster.ts";
import { DAWN, PRIMROSE, voyage } from "./testing/voyage.ts";
import { eat } from "./using.ts";

const { minutes, hours, days } = UNITS;

const bonusAt = (game, after: number, roll = "save") => totalOf(inForce(game.table.doc(ADA), DAWN + after, roll));
const states = (game, who = ADA) => game.sheet(who).modifiers.map(({ key }) => key.split(".").at(-1));
const oneRow = (name: string) => ({ name, formula: "1", rows: [{ low: 1, high: 1, name: "Row", text: "", link: "" }] });

describe("a lotus", () => {
  const aboard = () => {
    const game = voyage({ sea: "lotus-sea" });
    game.table.rollTables["slipping-beyond-mortality"] = oneRow("Slipping");
    for (const slug of ["white-lotus", "black-lotus"]) game.load(slug, 5);
    return { ...game, eat: (colour: string) => game.ann.start(eat, ADA, { item: `${colour}-lotus` }) };
  };

  it.each([
    ["white", 10 * minutes, 1, hours],
    ["white", 11 * minutes, 1, 10 * minutes],
    ["black", 0, 5, days],
    ["black", 11 * minutes, 5, hours],
  ])(
    "that is %s, %d seconds after picking, gives %d and then takes it away as long",
    async (colour, age, value, span) => {
      const game = aboard();
      game.setTime(DAWN + age);
      await game.eat(colour);
      const moments = [0, span - 1, span, 2 * span - 1, 2 * span];
      for (const roll of ["attack", "damage", "save", "check"]) {
        expect(moments.map((after) => bonusAt(game, age + after, roll))).toEqual([value, value, -value, -value, 0]);
      }
      expect(game.hold()[`${colour}-lotus`]).toBe(4);
    },
  );

  it("is fresh when picked and eaten at once, and only where it grows", async () => {
    const game = aboard();
    await game.ann.start(eat, ADA, { good: "white-lotus" });
    expect([bonusAt(game, hours - 1), game.hold()["white-lotus"]]).toEqual([1, 5]);
    expect((await game.ann.start(eat, ADA, { good: "black-lotus" })).result).toBe("Good.Refused.NotHere(Black lotus)");
  });

  it("adds its time to a high, even at its last moment: the latest sets the bonus, the strongest the comedown", async () => {
    const game = aboard();
    await game.eat("black");
    game.setTime(DAWN + days);
    await game.eat("white");
    const run = days + 10 * minutes;
    expect([days, run - 1, run, 2 * run - 1, 2 * run].map((after) => bonusAt(game, after))).toEqual([1, 1, -5, -5, 0]);
  });

  it("does nothing during a comedown, or after a week", async () => {
    const game = aboard();
    await game.eat("white");
    game.setTime(DAWN + hours + 1);
    expect(game.ann.notes(await game.eat("black"))).toEqual(["Lotus.TooLate(Ada)"]);
    expect(bonusAt(game, hours + 1)).toBe(-1);
    game.setTime(DAWN + 7 * days);
    expect((await game.eat("white")).result).toBe("Good.Refused.Spoiled(White lotus)");
  });

  it("forces a save for each black one after the first: a pass changes her, a failure is a coma of the die's days", async () => {
    const game = aboard();
    for (const colour of ["white", "black", "white"]) await game.eat(colour);
    game.dice(11);
    expect(game.ann.notes(await game.eat("black"))).toContain("Lotus.Changed(Ada, Sea.TableResult(Slipping, 1, Row))");
    game.dice(10);
    await game.eat("black");
    expect(game.sheet(ADA).modifiers.at(-1)).toMatchObject({ key: "PRIMROSE.Affliction.coma", length: 10 * days });
    expect((await game.eat("white")).result).toBe("Crew.Refused.Unable(Ada)");
  });

  it("stops a passage before the watch in which a high ends", async () => {
    const game = aboard();
    await game.eat("black");
    game.dice(20);
    await game.sail(14);
    expect(game.time()).toBe(DAWN + days);
  });

  it.each([false, true])("is found on a 1, and is fresh, with searching %s", async (searching) => {
    const game = voyage({ sea: "lotus-sea", ship: { orders: { searching } } });
    game.dice(1);
    const at = await game.sail(14);
    expect(game.gm.notes(at)).toContain(`Sea.Check.Up(A black lotus, 1, ${searching ? 10 : 20}, 1)`);
    expect(game.table.doc(PRIMROSE).items.at(-1).system).toMatchObject({ slug: "black-lotus", gathered: game.time() });
  });
});

describe("a dish", () => {
  async function dining(slug: string, quantity = 5) {
    const game = voyage();
    game.load(slug, quantity);
    await game.ann.start(chooseDiet, ADA, { diet: slug });
    return game;
  }

  it("is chosen only by her own player, and must be food", async () => {
    const game = voyage();
    expect((await game.bo.start(chooseDiet, ADA, { diet: "nectar" })).result).toBe("Refused.NotYours(Ada)");
    expect((await game.ann.start(chooseDiet, ADA, { diet: "ambergris" })).result).toBe(
      "Good.Refused.NoFood(Ambergris)",
    );
  });

  it("of flatworms gives -1 until dawn to whoever chose it, and gives way to ordinary meals when it runs out", async () => {
    const game = await dining("huge-flatworms", 1);
    await game.sail();
    expect([bonusAt(game, days - 1), bonusAt(game, days), states(game, BEA), game.ship().meals]).toEqual([
      -1,
      0,
      [],
      99,
    ]);
    await game.sail(2);
    expect([game.hold(), game.ship().meals]).toEqual([{}, 97]);
  });

  it("that is eaten by hand does for her next meal, and does not stack", async () => {
    const game = await dining("huge-flatworms");
    for (let count = 0; count < 2; count++) await game.ann.start(eat, ADA, { item: "huge-flatworms" });
    await game.sail();
    expect([bonusAt(game, hours), game.hold(), game.ship().meals]).toEqual([-1, { "huge-flatworms": 3 }, 99]);
  });

  it("of lobster-lizards doubles her XP until dawn", async () => {
    const game = await dining("lobster-lizards");
    const award = () => {
      const play = game.rehearse();
      for (const who of [ADA, BEA]) sendIntent(play, who, { type: "gainXp", amount: 50 });
      return [ADA, BEA].map(({ uuid }) => play.require(uuid).system.xp);
    };
    await game.sail();
    expect(award()).toEqual([100, 50]);
    await game.sail();
    expect(award()).toEqual([50, 50]);
  });

  it("of mouthless fish brings one omen a day, for all", async () => {
    const game = await dining("mouthless-fish", 9);
    game.table.rollTables["omens-and-portents"] = oneRow("Omens");
    await game.bo.start(eat, BEA, { item: "mouthless-fish" });
    await game.sail(4);
    expect(game.log().filter((line) => line.includes("Omens"))).toHaveLength(2);
  });
});

describe("nectar", () => {
  it("is free in its own sea, shows souls until dawn, and on a 1 leaves nothing else nourishing", async () => {
    const game = voyage({ sea: "nectar-sea" });
    await game.ann.start(chooseDiet, ADA, { diet: "nectar" });
    game.dice(2);
    await game.sail();
    expect([game.sheet(ADA).modifiers, game.ship().meals]).toMatchObject([[{ length: 12 * hours, value: 0 }], 99]);
    game.dice(1);
    await game.sail(2);
    expect(states(game)).toEqual(["soulSight", "dependence"]);

    await game.enter("ink");
    await game.ann.start(chooseDiet, ADA, { diet: "" });
    game.load("nectar");
    game.table.edit(ADA, { "hp.value": 1 });
    game.dice(3);
    await game.sail(4);
    expect([game.hold(), game.hp(ADA), game.ship().meals]).toEqual([{}, 4, 96]);
    expect(game.log().at(-1)).toBe("Mess.Hungry(Ada)");
  });

  it("is risked once a day, however often it is drunk", async () => {
    const game = voyage({ sea: "nectar-sea" });
    game.dice(2);
    for (let count = 0; count < 2; count++) await game.ann.start(eat, ADA, { good: "nectar" });
    expect([states(game), game.table.faults]).toEqual([["soulSight"], []]);
  });

  it("hooks the unnamed hands too", async () => {
    const game = voyage({ sea: "nectar-sea", ship: { hands: { count: 3, diet: "nectar" } } });
    game.dice(1, 4, 1);
    await game.sail(2);
    await game.enter("ink");
    await game.sail();
    expect([game.ship().hands.dependent, game.log().at(-1)]).toEqual([2, "Mess.Hungry(Crew.ManyHands(2))"]);
  });
});
