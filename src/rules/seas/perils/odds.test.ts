import { describe, expect, it } from "vitest";
import { ADA } from "../../old-school/testing/expedition.ts";
import { maelstromOdds } from "../../index.ts";
import { requireShip } from "../ship.ts";
import { PRIMROSE, voyage } from "../testing/voyage.ts";
import { standingOf } from "./maelstrom.ts";
import { steer } from "./steering.ts";

const close = (chances: object) =>
  Object.fromEntries(Object.entries(chances).map(([key, chance]) => [key, expect.closeTo(chance, 12)]));

describe("maelstromOdds", () => {
  it("counts one die by hand", () => {
    // 6 to 12 put escape above pull, 1 to 5 do not, and 13 to 20 reach 40.
    const odds = maelstromOdds({ strength: 12, die: 20, dice: 1, pull: 30, escape: 25 });
    expect(odds).toMatchObject(close({ free: 0.35, caught: 0.25, destroyed: 0.4 }));
  });

  it("keeps the highest of several dice", () => {
    const odds = maelstromOdds({ strength: 10, die: 20, dice: 3, pull: 39, escape: 39 });
    expect(odds).toEqual(close({ free: 1 / 8, caught: 0, destroyed: 7 / 8, eventuallyFree: 1 / 8 }));
  });

  it("needs escape above pull, and not level with it", () => {
    const odds = maelstromOdds({ strength: 1, die: 8, dice: 1, pull: 39, escape: 38 });
    expect(odds).toEqual(close({ free: 0, caught: 1 / 8, destroyed: 7 / 8, eventuallyFree: 1 / 64 }));
  });

  it("always fails a 20 and passes a 1, and a d12 has no 20", () => {
    expect(maelstromOdds({ strength: 25, die: 20, dice: 1 }).free).toBeCloseTo(0.95, 12);
    expect(maelstromOdds({ strength: -3, die: 20, dice: 1 }).free).toBeCloseTo(0.05, 12);
    expect(maelstromOdds({ strength: 12, die: 12, dice: 1 })).toEqual(
      close({ free: 1, caught: 0, destroyed: 0, eventuallyFree: 1 }),
    );
  });

  it("gives chances that add up to 1 for every number of dice", () => {
    for (let dice = 1; dice <= 20; dice++) {
      const odds = maelstromOdds({ strength: 15, die: 20, dice, pull: 22, escape: 9 });
      expect(odds.free + odds.caught + odds.destroyed).toBeCloseTo(1, 12);
      expect(odds.eventuallyFree).toBeGreaterThan(odds.free);
      expect(odds.eventuallyFree).toBeLessThan(1 - odds.destroyed);
    }
  });

  it.each([
    [{ strength: 1.5 }, /"strength".*whole/],
    [{ strength: Infinity }, /"strength"/],
    [{ strength: "12" }, /"strength"/],
    [{ die: 6 }, /"die".*20, 12 or 8/],
    [{ dice: 0 }, /"dice".*1 to 20/],
    [{ dice: 21 }, /"dice".*1 to 20/],
    [{ die: 12, dice: 2 }, /only a ship/],
    [{ pull: 40 }, /"pull"/],
    [{ pull: -1 }, /"pull"/],
    [{ escape: NaN }, /"escape"/],
    [{ pull: 3, escape: 4 }, /free already/],
    [{ luck: 1 }, /no "luck"/],
  ])("throws for %o", (bad, cause) => {
    expect(() => maelstromOdds({ strength: 10, die: 20, dice: 1, pull: 0, escape: 0, ...bad })).toThrow(cause);
  });
});

it.each([
  { vessel: "ship", die: 20, dice: 1, strength: 12, pull: 0, escape: 0 },
  { vessel: "ship", die: 20, dice: 4, strength: 17, pull: 22, escape: 12 },
  { vessel: "boat", die: 12, dice: 1, strength: 8, pull: 29, escape: 24 },
  { vessel: "swimmers", die: 8, dice: 1, strength: 5, pull: 33, escape: 30 },
])(
  "agrees with a simulation of the real procedure: $vessel, $dice d$die",
  async ({ vessel, ...terms }) => {
    const RUNS = 1000;
    const { pull, escape, dice, strength } = terms;
    const game = voyage({ sea: "maelstrom", seed: 6, ship: { vessel, maelstrom: { stage: "caught", pull, escape } } });
    game.table.edit(ADA, { "abilities.str": strength });
    const seen = { free: 0, caught: 0, destroyed: 0, eventuallyFree: 0 };
    for (let run = 0; run < RUNS; run++) {
      const play = game.rehearse(undefined, ADA);
      const hour = async () => {
        await steer.start(play, { dice }, undefined);
        return standingOf(requireShip(play, PRIMROSE).ship);
      };
      let standing = await hour();
      seen[standing === "doomed" ? "destroyed" : standing]++;
      while (standing === "caught") standing = await hour();
      if (standing === "free") seen.eventuallyFree++;
    }
    for (const [key, chance] of Object.entries(maelstromOdds(terms))) {
      const deviation = Math.sqrt((chance * (1 - chance)) / RUNS);
      expect(Math.abs(seen[key] / RUNS - chance), key).toBeLessThanOrEqual(3.5 * deviation);
    }
  },
  60_000,
);
