import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { UNITS } from "../common/clock.ts";
import { ADA, BEA, GOBLIN } from "../old-school/testing/expedition.ts";
import { enterSea } from "./entering.ts";
import { MAX_LOG } from "./log.ts";
import { seaOf } from "./sea.ts";
import { seaItem } from "./testing/content.ts";
import { DAWN, PRIMROSE, voyage } from "./testing/voyage.ts";
import { sail } from "./voyage.ts";
import { nextDawn, watchAt } from "./watch.ts";

const { hours, days } = UNITS;

describe("a watch", () => {
  it.each([
    [0, 6, false, 6],
    [6, 18, true, 30],
    [17.5, 18, true, 30],
    [18, 30, false, 30],
    [-7, -6, true, 6],
  ])("that starts at hour %d ends at hour %d", (from, to, isDay, dawn) => {
    expect(watchAt(from * hours)).toEqual({ from: from * hours, to: to * hours, isDay });
    expect(nextDawn(from * hours)).toBe(dawn * hours);
  });

  it("by day feeds everyone and heals the hurt, and by night does neither", async () => {
    const game = voyage({ ship: { hands: { count: 3 } } });
    game.table.edit(ADA, { "hp.value": 4 });
    game.dice(2);
    await game.sail();
    expect([game.time(), game.ship().meals, game.hp(ADA), game.hp(BEA)]).toEqual([18 * hours, 95, 6, 10]);
    await game.sail();
    expect([game.time(), game.ship().meals, game.hp(ADA)]).toEqual([30 * hours, 95, 6]);
  });

  it("feeds neither the dead, the away nor the deleted", async () => {
    const game = voyage();
    game.table.edit(PRIMROSE, { crew: [...game.ship().crew, { id: "Actor.Gone", uuid: "Actor.Gone", name: "Wren" }] });
    game.table.edit(ADA, { "hp.value": 0 });
    game.table.edit(BEA, { away: true, "hp.value": 1 });
    await game.sail();
    expect([game.ship().meals, game.hp(ADA), game.hp(BEA)]).toEqual([100, 0, 1]);
  });

  it("heals nobody who goes hungry, and stops a passage at the last meal", async () => {
    const game = voyage({ ship: { meals: 1, hands: { count: 2 } } });
    for (const who of [ADA, BEA]) game.table.edit(who, { "hp.value": 1 });
    game.dice(3);
    const at = await game.sail(14);
    expect([game.time(), game.hp(ADA), game.hp(BEA)]).toEqual([18 * hours, 4, 1]);
    expect(game.ann.notes(at)).toContain("Mess.Hungry(Bea & Crew.ManyHands(2))");
  });

  it("makes half a day's run, or its share of that, and stops at landfall", async () => {
    const game = voyage({ ship: { distance: 100, destination: "Ys", inPort: true } });
    game.setTime(12 * hours);
    await game.sail();
    expect(game.ship()).toMatchObject({ distance: 82, inPort: false });
    await game.sail(14);
    expect([game.ship().distance, game.time()]).toEqual([0, 54 * hours]);
    expect(game.log().slice(-2)).toEqual(["Voyage.Run.Free(Voyage.ByNight(3), 10, 0)", "Voyage.Arrived(Ys)"]);
  });

  it("makes no way while she is hove to", async () => {
    const game = voyage({ ship: { distance: 100, inPort: true, orders: { anchored: true } } });
    await game.sail(2);
    expect(game.ship()).toMatchObject({ distance: 100, inPort: true, meals: 98 });
  });

  it("clears away what has spoiled, on the very hour", async () => {
    const game = voyage();
    game.load("holy-seawater", 2);
    await game.sail(13);
    expect(game.hold()).toEqual({ "holy-seawater": 2 });
    await game.sail();
    expect([game.hold(), game.time()]).toEqual([{}, DAWN + 7 * days]);
  });

  it("is refused to a player, a wreck, too long a passage, and a GM who saw an older clock", async () => {
    const game = voyage();
    expect((await game.ann.start(sail, PRIMROSE, {})).result).toBe("Refused.GMOnly");
    expect((await game.sail(21)).result).toMatch(/^Refused.BadInput\(watches/);
    expect((await game.gm.start(sail, PRIMROSE, { from: 0 })).result).toMatch(/^Voyage.ClockMoved/);
    game.table.edit(PRIMROSE, { "hull.value": 0 });
    expect((await game.sail()).result).toBe("Voyage.Held(Voyage.Wrecked(Primrose))");
    expect(game.time()).toBe(DAWN);
  });

  it("writes a log whose oldest lines give way, and come back with Undo", async () => {
    const log = Array.from({ length: MAX_LOG }, (_, id) => ({
      id: `${id}`,
      time: 0,
      text: `line ${id}`,
      secret: false,
    }));
    const game = voyage({ ship: { log } });
    const at = await game.sail(2);
    expect([game.log().length, game.log()[0]]).toEqual([MAX_LOG, "line 2"]);
    await game.gm.undo(at);
    expect(game.ship().log).toEqual(log);
  });
});

describe("entering a sea", () => {
  it("replaces the last one, is the GM's to do, and is undone", async () => {
    const game = voyage({ sea: "ink" });
    expect((await game.ann.start(enterSea, PRIMROSE, { sea: "lotus-sea" })).result).toBe("Refused.GMOnly");
    expect((await game.enter("atlantis")).result).toBe("Sea.Missing.sea(atlantis)");
    const at = await game.enter("lotus-sea");
    expect(game.table.doc(PRIMROSE).items.map(({ name }) => name)).toEqual(["Lotus Sea"]);
    await game.gm.undo(at);
    expect(seaOf(game.table.doc(PRIMROSE)).name).toBe("Ink");
  });
});

describe("a sea's checks", () => {
  const withCheck = (check: object, ship = {}) => {
    const game = voyage({ ship });
    game.give(PRIMROSE, seaItem("ink", { checks: [{ id: "c", name: "Fog", ...check }] }));
    return game;
  };

  it("show the players what happens, and only the GM the odds", async () => {
    const game = withCheck({ when: "night", text: "It thickens." });
    game.dice(2, 1);
    const at = await game.sail(14);
    expect(game.time()).toBe(DAWN + 2 * days);
    const odds = ["Sea.Check.Missed(Fog, 1, 6, 2)", "Sea.Check.Up(Fog, 1, 6, 1)"];
    expect(game.gm.notes(at)).toEqual(expect.arrayContaining(odds));
    expect(game.ann.notes(at).filter((note) => /Fog|thickens/.test(note))).toEqual(["It thickens."]);
    expect(game.table.server.state.cards[at.action].rolls).toEqual([]);
  });

  it("keep a secret outcome from the card and the log", async () => {
    const game = withCheck({ sides: 1, secret: true, text: "It follows." });
    const at = await game.sail();
    expect([game.gm.notes(at).at(-1), game.ann.notes(at).includes("It follows.")]).toEqual(["It follows.", false]);
    expect(game.ship().log.at(-1).secret).toBe(true);
  });

  it("grow with each miss if they are cumulative, and start again after a find", async () => {
    const game = withCheck({ cumulative: true, halts: false });
    game.dice(2, 3, 3, 2);
    const notes = game.gm.notes(await game.sail(8)).filter((note) => note.startsWith("Sea.Check"));
    const expected = ["Missed(Fog, 1, 6, 2)", "Missed(Fog, 2, 6, 3)", "Up(Fog, 3, 6, 3)", "Missed(Fog, 1, 6, 2)"];
    expect(notes).toEqual(expected.map((note) => `Sea.Check.${note}`));
  });

  it("may need the crew to search", async () => {
    const check = { needsSearch: true, sides: 1, outcome: "good", subject: "ambergris", number: "2" };
    const [idle, searching] = [withCheck(check), withCheck(check, { orders: { searching: true } })];
    await Promise.all([idle.sail(), searching.sail()]);
    expect([idle.hold(), searching.hold()]).toEqual([{}, { ambergris: 2 }]);
  });

  it("bring a compendium's monster into the directory once", async () => {
    const game = withCheck({ sides: 1, when: "watch", outcome: "monsters", subject: "Compendium.a.b", number: "2d6" });
    game.table.packedActors["Compendium.a.b"] = { ...game.table.doc(GOBLIN), name: "Siren" };
    game.dice(1, 2, 3, 4);
    await game.sail();
    expect(game.ann.notes(await game.sail())).toContain("Sea.Check.Appear(Hold.Lot(Siren, 7))");
    expect(game.gm.tab.store.actors().filter(({ name }) => name === "Siren")).toHaveLength(1);
  });

  it.each(["table", "good", "monsters"])("name a %s that is gone, and sail on", async (outcome) => {
    const game = withCheck({ sides: 1, outcome, subject: "Gone.x" });
    expect(game.gm.notes(await game.sail())).toContain(`Sea.Missing.${outcome}(Gone.x)`);
  });

  it("in Open Water wait for the GM's tables, and then roll on them", async () => {
    const game = voyage({ sea: "open-water" });
    expect((await game.sail(14)).result).toBe("done");
    const rows = [{ id: "r", low: 1, high: 2, name: "Squall", text: "", link: "" }];
    game.table.rollTables["RollTable.w"] = { uuid: "RollTable.w", name: "Weather", formula: "1d2", rows };
    const [weather, encounter] = seaItem("open-water").system.checks;
    game.table.byHand({ type: "deleteItem", uuid: PRIMROSE.uuid, id: "open-water" });
    game.give(PRIMROSE, seaItem("open-water", { checks: [{ ...weather, subject: "RollTable.w" }, encounter] }));
    game.dice(2);
    expect(game.ann.notes(await game.sail(2))).toContain("Sea.TableResult(Weather, 2, Squall)");
  });
});

describe("a week at sea", () => {
  const SEAS = [
    "lotus-sea",
    "precambrian-nursery",
    "jellyfish-pilgrims",
    "nectar-sea",
    "ink",
    "zombie-sea",
    "whale-cemetery",
  ];
  const DIETS = ["", "nectar", "huge-flatworms", "lobster-lizards", "mouthless-fish"];
  const setups = fc.record({
    sea: fc.constantFrom(...SEAS),
    diet: fc.constantFrom(...DIETS),
    meals: fc.nat(40),
    hour: fc.nat(23),
    faces: fc.array(fc.nat(119), { minLength: 30, maxLength: 30 }),
  });

  function prepared({ sea, diet, meals, hour, faces }) {
    const crew = [
      { id: ADA.uuid, ...ADA, diet },
      { id: BEA.uuid, ...BEA },
    ];
    const orders = { fishing: true, searching: true };
    const game = voyage({ sea, ship: { crew, meals, orders, distance: 400, hands: { count: 2, diet } } });
    game.setTime(-3 * days);
    game.load("nectar", 4);
    game.load("mouthless-fish", 3);
    game.setTime(hour * hours);
    game.table.edit(ADA, { "hp.value": 1 });
    let thrown = 0;
    game.table.nextFace = (sides) => (faces[thrown++ % faces.length] % sides) + 1;
    return game;
  }

  /** Without the ids that a step makes up, or the receipts that it leaves. */
  function stateOf(game) {
    const docs = [PRIMROSE, ADA, BEA].map((who) => game.table.doc(who));
    const data = docs.map(({ system, items }) => [
      system,
      items.map(({ name, system }) => JSON.stringify([name, system])).sort(),
    ]);
    return JSON.parse(JSON.stringify([game.time(), data], (key, value) => (key === "id" ? undefined : value)));
  }

  it("comes to the same at once as watch by watch, and Undo restores the clock, cargo and crew", async () => {
    const property = fc.asyncProperty(setups, async (setup) => {
      const [atOnce, byWatch] = [prepared(setup), prepared(setup)];
      const before = stateOf(atOnce);
      const passages = [];
      const end = watchAt(atOnce.time()).to + 13 * 12 * hours;
      while (atOnce.time() < end) {
        passages.push(await atOnce.sail((end - watchAt(atOnce.time()).to) / (12 * hours) + 1));
        expect(passages.at(-1).result).toBe("done");
      }
      for (let watch = 0; watch < 14; watch++) await byWatch.sail();
      expect(stateOf(atOnce)).toEqual(stateOf(byWatch));

      for (const at of passages.toReversed()) expect(await atOnce.gm.undo(at)).toBe("done");
      expect(stateOf(atOnce)).toEqual(before);
    });
    await fc.assert(property, { seed: 6, numRuns: 24 });
  }, 60_000);
});
