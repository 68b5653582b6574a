import { describe, expect, it } from "vitest";
import { made } from "../../common/testing/content.ts";
import { endChallenge } from "../challenge/roster.ts";
import { SPELL } from "../items.ts";
import { afflictionsOf } from "../plagues/afflictions.ts";
import { shipMishaps } from "../plagues/testing/mishaps.ts";
import { ADA, BEA, GHOUL, THE_TABLE } from "../testing/guild.ts";
import { disperseCloud, stepInside } from "./clouds.ts";
import { setOff } from "./fuses.ts";
import { firefight } from "./testing/firefight.ts";

const RAT = { Rat: { health: { value: 3, max: 3 } } };

describe("a grenade", () => {
  it("sets one value against everyone marked, friends and thrower too, and is used up", async () => {
    const { tryOut, lob, outcomes, left, item, ann } = await firefight(["grenade"]);
    expect((await lob("grenade", [])).result).toMatch(/NobodyMarked/);
    await tryOut(
      () => lob("grenade", [ADA, BEA, GHOUL]),
      (at) => {
        expect(outcomes(at)).toEqual(["Hit", "Miss", "Hit"].map((key) => `Challenge.Outcome.${key}`));
        expect([left(GHOUL), item(BEA, "grenade"), ann.options(at).length > 0]).toEqual([[3, 1], undefined, true]);
      },
    );
  });

  it("catches whoever else is in the zone, where an alchemical bomb has one target", async () => {
    const {
      tryOut,
      lob,
      left,
      zones,
      foes: [, rat],
    } = await firefight(["grenade", "alchemical-bomb"], RAT);
    await zones([GHOUL, "Hall"], [rat, "Hall"]);
    const health = () => [left(GHOUL)[1], left(rat)[0]];
    await tryOut(
      () => lob("grenade"),
      () => expect(health()).toEqual([1, 2]),
    );
    await tryOut(
      () => lob("alchemical-bomb"),
      () => expect(health()).toEqual([1, 3]),
    );
    expect((await lob("alchemical-bomb", [GHOUL, rat])).result).toMatch(/NoTarget/);
  });

  it("teleports any distance from her pack, with a headset on", async () => {
    const { tryOut, lob, stock, left, zones, warnings } = await firefight(["grenade"]);
    stock("teleporting-grenade");
    await zones([BEA, "1"], [GHOUL, "3"]);
    expect((await lob("teleporting-grenade")).result).toMatch(/NoWay/);
    stock("targeting-headset", { at: "belt" });
    await tryOut(
      () => lob("teleporting-grenade"),
      () => expect([left(GHOUL), warnings()]).toEqual([[3, 1], []]),
    );
    await lob("grenade");
    expect(warnings()).toEqual(["Arms.Warn.Reach(Ghoul, Grenade, 2, 1)"]);
  });

  it("of powder goes off next round, on those who stayed", async () => {
    const {
      tryOut,
      lob,
      left,
      state,
      gm,
      anotherRound,
      newRound,
      act,
      foes: [, rat],
    } = await firefight(["powder-grenade"], RAT);
    const toss = () => lob("powder-grenade", [GHOUL, rat]);
    await tryOut(toss, () =>
      expect([left(GHOUL), state().lingering]).toMatchObject([[3, 2], [{ card: "cups-10", value: 10 }]]),
    );
    await toss();
    const [{ id }] = state().lingering;
    expect((await gm.start(setOff, THE_TABLE, { id })).result).toMatch(/NotYet/);
    await anotherRound();
    await act(rat, "major-3", "move");
    const check = () => expect([left(GHOUL), left(rat)[0], state().lingering]).toEqual([[3, 1], 3, []]);
    await tryOut(() => gm.start(setOff, THE_TABLE, { id }), check);
    await tryOut(newRound, check);
  });

  it("of powder is no use wet", async () => {
    const { lob, stock } = await firefight([]);
    stock("powder-grenade", { at: "hand", wet: true });
    expect((await lob("powder-grenade")).result).toMatch(/Wet/);
  });
});

describe("a special grenade", () => {
  it.each([
    ["expanding-foam-grenade", ["root"]],
    ["flash-bang", ["blind", "deafen"]],
    ["knockout-gas-grenade", ["knockout"]],
    ["micro-black-hole", ["trip"]],
    ["anti-magic-grenade", ["disrupt"]],
    ["silence-grenade", ["silence"]],
    ["tear-gas-grenade", ["shroud"]],
  ])("%s gives everyone marked %j, and no Wound", async (slug, given) => {
    const { tryOut, lob, effects, left } = await firefight([slug]);
    await tryOut(
      () => lob(slug, [ADA, GHOUL]),
      () => expect([effects(ADA), effects(GHOUL), effects(BEA), left(GHOUL)]).toEqual([given, given, [], [3, 2]]),
    );
  });

  it("Stuns, or Displaces", async () => {
    const { tryOut, lob, hold, fighter, zones } = await firefight(["stun-grenade", "micro-white-hole"]);
    hold(ADA, "wands-3");
    hold(GHOUL, "major-3");
    await zones([ADA, "Hall"], [GHOUL, "Hall"]);
    await tryOut(
      () => lob("stun-grenade"),
      () => expect([fighter(ADA).stuns, fighter(GHOUL).stuns]).toEqual([1, 1]),
    );
    await tryOut(
      () => lob("micro-white-hole"),
      () => expect([fighter(ADA).zone, fighter(GHOUL).zone]).toEqual(["", ""]),
    );
  });

  it("of quantum maleficence brings a plague on each target", async () => {
    const { tryOut, lob, table } = await firefight(["quantum-maleficence-grenade"]);
    shipMishaps(table);
    table.dice.push(5, 6);
    const plaguesOn = (who) => afflictionsOf(table.doc(who)).map(({ name }) => name);
    await tryOut(
      () => lob("quantum-maleficence-grenade", [ADA, GHOUL]),
      () => expect([ADA, GHOUL].map(plaguesOn).join("; ")).toMatch(/livestock; Boils/i),
    );
  });

  it("of light Destroys whoever picks it up", async () => {
    const { tryOut, lob, gm, sheet, left } = await firefight(["light-grenade"]);
    for (const who of [ADA, GHOUL])
      await tryOut(
        () => lob("light-grenade", []),
        async (at) => {
          await gm.choose(at, "Arms.Lure.Take", { who: who.uuid });
          expect([sheet(ADA).conditions.dead, left(GHOUL)[0]]).toEqual(who === ADA ? [true, 3] : [false, 0]);
        },
      );
  });
});

describe("a cloud", () => {
  it("of tear gas Exhausts whoever starts a turn in it, and Shrouds until she leaves", async () => {
    const { tryOut, lob, count, effects, act, anotherRound, gm } = await firefight(["tear-gas-grenade"]);
    await lob("tear-gas-grenade", [ADA, GHOUL], "cups-2");
    await tryOut(count, () => expect([effects(GHOUL), effects(ADA)]).toEqual([["shroud", "exhaust"], ["shroud"]]));
    await tryOut(
      () => act(GHOUL, "major-3", "move"),
      () => expect(effects(GHOUL)).toEqual([]),
    );
    await anotherRound();
    expect(effects(ADA)).toEqual(["shroud", "exhaust"]);
    await gm.start(endChallenge, THE_TABLE, {});
    expect([effects(GHOUL), effects(ADA)]).toEqual([[], ["exhaust"]]);
  });

  it("of knockout gas takes someone whom the burst missed, at her turn", async () => {
    const { lob, count, effects } = await firefight(["knockout-gas-grenade"]);
    await lob("knockout-gas-grenade", [GHOUL], "cups-2");
    expect(effects(GHOUL)).toEqual([]);
    await count();
    expect(effects(GHOUL)).toEqual(["knockout"]);
  });

  it("follows who is in its zone, and leaves an Effect from elsewhere alone", async () => {
    const { tryOut, lob, zones, effects, afflict, state, bo, gm } = await firefight(["silence-grenade"]);
    afflict(GHOUL, "silence");
    await zones([GHOUL, "Hall"]);
    await lob("silence-grenade");
    const [{ id }] = state().lingering;
    await tryOut(
      () => bo.start(stepInside, BEA, { id, isInside: true }),
      () => expect(effects(BEA)).toEqual(["silence"]),
    );
    await zones([ADA, "hall"], [BEA, "Hall"], [BEA, "Roof"]);
    expect([effects(ADA), effects(BEA)]).toEqual([["silence"], []]);
    expect((await bo.start(disperseCloud, THE_TABLE, { id })).result).not.toBe("done");
    await tryOut(
      () => gm.start(disperseCloud, THE_TABLE, { id }),
      () => expect([effects(ADA), effects(GHOUL)]).toEqual([[], ["silence"]]),
    );
  });

  it("of iron dust ends a spell, and bars another", async () => {
    const { tryOut, lob, give, table, sheet, act } = await firefight(["anti-magic-grenade"]);
    give(ADA, made(SPELL, "Ward", { concentration: true }));
    table.edit(ADA, { concentration: "ward" });
    await tryOut(
      () => lob("anti-magic-grenade", [ADA]),
      async () => {
        expect([sheet(ADA).concentration, (await act(ADA, "wands-5", "incant")).result]).toEqual([
          "",
          expect.stringMatching(/disrupt/),
        ]);
      },
    );
  });
});
