import { describe, expect, test } from "vitest";
import { retell } from "../../ledger/retelling.ts";
import { words } from "../../ledger/testing/words.ts";
import { UNITS } from "../common/clock.ts";
import { Gains } from "../common/gains.ts";
import { present, timerOf } from "../common/outlook.ts";
import { outlook as dungeonBitches } from "../dungeon-bitches/outlook.ts";
import { ADA, APPLY, OVERWHELMING, party } from "../dungeon-bitches/testing/party.ts";
import { fileReport } from "../old-school/company/reports.ts";
import { outlook as oldSchool } from "../old-school/outlook.ts";
import { BAND, expedition } from "../old-school/testing/expedition.ts";
import { outlook as pubcrawl } from "../pubcrawl/outlook.ts";
import { evening, town } from "../pubcrawl/testing/evening.ts";
import { outlook as seas } from "../seas/outlook.ts";
import { DAWN, PRIMROSE, voyage } from "../seas/testing/voyage.ts";
import { outlook as tarot } from "../tarot/outlook.ts";
import { fight } from "../tarot/testing/fight.ts";
import { guild, THE_TABLE } from "../tarot/testing/guild.ts";

const WHOLE_NIGHT = { ended: 1, since: 0, until: Infinity, spared: [] };

/** What an outlook says of the world that this GM sees. */
function reading(outlook, { gm }, isFighting = false) {
  const view = { ...gm.tab.ledger.context, isFighting };
  const doc = ({ uuid }) => view.world.read(uuid);
  const gainsOf = ({ uuid }) => retell(view, WHOLE_NIGHT, uuid, { isOpenSheet: true, isGroup: true }).gains;
  return {
    gauges: (who) => outlook.glance(view, doc(who)).gauges.map(({ value, max }) => [value, max]),
    tags: (who) => outlook.glance(view, doc(who)).tags.map(({ text }) => words(text)),
    timers: (who) => outlook.timers(view, doc(who)).map(({ event, at }) => [event, at]),
    told: (who, gains = gainsOf(who)) => present(outlook.retell(view, doc(who), gains)).map(words),
    keeps: (procedure, isAwaited = false, home = THE_TABLE) =>
      words(outlook.underWay(view, { procedure, home, isAwaited })),
    afterword: (who) => words(outlook.afterword(view, [doc(who)])),
  };
}

const add = (path: string, by: number) => ({ op: "add", uuid: ADA.uuid, path, by }) as const;

test("an affliction counts down to its start, and then to its end if it has one", () => {
  const comedown = { id: "x", key: "", source: "Lotus", value: -1, start: 60, length: 30 };
  const timers = [timerOf(comedown, 0), timerOf(comedown, 60), timerOf({ ...comedown, length: 0 }, 60)];
  expect(timers).toMatchObject([[{ event: "begins", at: 60 }], [{ event: "ends", from: 60, at: 90 }], []]);
});

describe("what the GM's screen is told", () => {
  test("of a Dungeon Bitch: her tracks, the next rise in Blaze's price, and her night", async () => {
    const game = party();
    await game.ann.choose(await game.adaRolls("steal", OVERWHELMING), APPLY);
    game.table.edit(ADA, { "hurt.value": 2, lasting: [{ id: "aura", kind: "aura", key: "", text: "", since: 100 }] });
    game.table.byHand({ type: "setClock", time: UNITS.days + 100 });
    const { gauges, timers, told } = reading(dungeonBitches, game);
    expect(gauges(ADA)).toEqual([
      [2, 5],
      [1, 5],
    ]);
    expect(timers(ADA)).toEqual([["begins", 2 * UNITS.days + 100]]);
    expect(told(ADA)).toEqual(["Recap.Experience(1)"]);
  });

  test("of delvers: lights that burn, a party in the dark, and play reports", async () => {
    const game = expedition();
    game.table.settings.playReports = true;
    const torch = { id: "a", item: "", name: "Torch", radius: 30, start: 0, length: 3_600, lit: true, inLamp: false };
    game.table.edit(ADA, { lights: [torch, { ...torch, id: "b", lit: false }] });
    await game.ann.start(fileReport, ADA, { title: "The attic", text: "We went in." });
    const { tags, timers, told, afterword } = reading(oldSchool, game);
    expect([tags(ADA), timers(ADA)]).toEqual([["Glance.Lit(Torch)"], [["burnsOut", 3_600]]]);
    expect(tags(BAND)).toEqual(["Glance.Hungry", "Glance.Reports(1)"]);
    game.setTime(3_600);
    expect(tags(BAND)).toContain("Glance.Dark");

    expect([told(BAND), afterword(ADA)]).toEqual([["Recap.Report(Ada, The attic)"], "Recap.WriteReport(100)"]);
    const gains = new Gains(ADA.uuid, [
      add("hp.value", -4),
      add("hp.value", 1),
      add("coins.gp", 3),
      add("coins.sp", -10),
    ]);
    expect(told(ADA, gains)).toEqual(["Recap.Damage(4)", expect.stringMatching(/^Recap.Richer/)]);
  });

  test("of a ship: what spoils, who is dying, and how far she sailed", async () => {
    const game = voyage({ seed: 1, ship: { distance: 500, speed: 90 } });
    await game.sail(2);
    game.load("black-fish", 2, { keeps: 3, gathered: DAWN });
    game.table.edit(PRIMROSE, { sickHands: [{ id: "hand", dies: 9 }] });
    const { timers, told } = reading(seas, game);
    expect(timers(PRIMROSE)).toEqual([
      ["spoils", DAWN + 3 * UNITS.days],
      ["begins", 9],
    ]);
    expect(told(PRIMROSE)).toEqual(["Recap.Sailed(90)"]);
  });

  test("of an adventurer: a plague that ends by the clock, and what she went through", () => {
    const game = guild();
    const system = { lasts: "days", days: 2, ends: 5 * UNITS.days };
    game.give(ADA, { _id: "boils", name: "Boils", type: "affliction", system });
    const { tags, timers, told } = reading(tarot, game);
    expect([tags(ADA), timers(ADA)]).toEqual([["Boils"], [["ends", 5 * UNITS.days]]]);
    const injured = { op: "set", uuid: ADA.uuid, path: "conditions.injured", value: true } as const;
    expect(told(ADA, new Gains(ADA.uuid, [add("resolve.value", -2), injured, add("gold", -5)]))).toEqual([
      "Recap.Resolve(2)",
      "Recap.Marked(Adventurer.Condition.injured)",
      "Recap.Poorer(Recap.Gold(5))",
    ]);
  });
});

describe("what outlasts a game night", () => {
  test("a voyage's offers while she is at sea, and whatever has fallen due", () => {
    const [atSea, inPort] = [false, true].map((inPort) => reading(seas, voyage({ ship: { inPort } })));
    expect(atSea.keeps("seas.sail", false, PRIMROSE)).toMatch(/voyage/);
    expect(inPort.keeps("seas.sail", false, PRIMROSE)).toBe("");
    expect(inPort.keeps("seas.offerDue", true, PRIMROSE)).toMatch(/voyage/);
  });

  test("a Challenge's cards while it is on, and a camp until it is struck", async () => {
    const [fighting, resting] = [reading(tarot, await fight()), reading(tarot, guild())];
    expect([fighting.keeps("tarot.act"), resting.keeps("tarot.act", true)]).toEqual(["Night.UnderWay.challenge", ""]);
    expect([resting.keeps("tarot.camp", true), resting.keeps("tarot.camp")]).toEqual(["Night.UnderWay.camp", ""]);
  });

  test("a pubcrawl's while it is on, and a fight's while its combat is", async () => {
    const game = await evening();
    const [out, home] = [reading(pubcrawl, game), reading(pubcrawl, await town())];
    expect([out.keeps("pubcrawl.playTurn"), home.keeps("pubcrawl.playTurn")]).toEqual(["Night.UnderWay.pubcrawl", ""]);
    expect([out.timers(THE_TABLE), home.timers(THE_TABLE)]).toEqual([[["begins", game.night().closes]], []]);
    const attacks = [true, false].map((isOn) => reading(oldSchool, expedition(), isOn).keeps("old-school.attack"));
    expect(attacks).toEqual(["Night.UnderWay.fight", ""]);
  });
});
