import fc from "fast-check";
import { expect, it } from "vitest";
import { answerOrder } from "../../ledger/card-view.ts";
import { worldOf } from "../../ledger/testing/heroes.ts";
import { BELONGING } from "../common/hand-over.ts";
import { isInvitation } from "../common/choice.ts";
import { revellerOf } from "../common/revels.ts";
import { made } from "../common/testing/content.ts";
import { GEAR } from "../old-school/items.ts";
import { joinCrew } from "../pubcrawl/crew.ts";
import { brace, drinkWater, orderDrink } from "../pubcrawl/drinks.ts";
import { drawHangover } from "../pubcrawl/hangover.ts";
import { CHAIN } from "../pubcrawl/sobriety.ts";
import { playTurn, SOBRIETY_TESTS } from "../pubcrawl/turn.ts";
import { rulebook } from "../rulebook.ts";
import { THE_TABLE } from "../tarot/testing/guild.ts";
import { mixedNight } from "./testing/mixed-night.ts";

const STEPS = 50;
const ON_THE_CHAIN = /State\.(tipsy|ebbing|drunk|blackout)$/;

const pick = ({ table }, from) => from[table.random(from.length)];

function startSomething(game) {
  const { gm, pub } = game;
  const who = pick(game, game.crew);
  const order = () => gm.start(orderDrink, who, { drink: pick(game, ["low-beam", "quench"]) });
  const turn = () => gm.start(playTurn, THE_TABLE, {});
  return pick(game, [
    ...[order, order, order, order, turn, turn, turn, turn],
    () => gm.start(drinkWater, who, {}),
    () => gm.start(brace, who, { braced: true }),
    () => gm.start(joinCrew, who, { pub: pub("bearded-wench") }),
    () => gm.start(drawHangover, THE_TABLE, { who: who.uuid, method: "die" }),
  ])();
}

const answerable = ({ gm }, at) => gm.card(at).places.filter(({ place }) => !isInvitation(place.choice.next));

async function answerSomething(game, at) {
  const view = pick(game, answerable(game, at));
  const order = answerOrder(game.gm.card(at).action, view, pick(game, view.place.choice.options).id, {});
  return { ...at, result: await game.gm.send(order) };
}

it(
  "keeps a mixed crew on the chain all night, and undoing it all restores the start",
  { timeout: 60_000 },
  async () => {
    const reached = new Set<string>();
    const property = fc.asyncProperty(fc.nat(), async (seed) => {
      const game = await mixedNight(seed);
      const { table, gm, crew, kit, dot } = game;
      for (const player of [game.ann, game.bo]) player.leave();
      table.settings[SOBRIETY_TESTS] = "everyTurn";
      game.give(kit, made(BELONGING, "Candles", { quantity: 2 }), made(BELONGING, "Jacket"));
      game.give(dot, made(GEAR, "Torches", { quantity: 30, bundle: 6, slots: 1 }));
      const start = worldOf(table);

      const played = [];
      for (let count = 0; count < STEPS; count++) {
        const open = played.slice(-3).filter((at) => answerable(game, at).length);
        const before = worldOf(table);
        const step = await (open.length ? answerSomething(game, pick(game, open)) : startSomething(game));
        if (step.result === "done" && table.random(6)) played.push(step);
        else {
          if (step.result === "done") expect(await gm.undo(step)).toBe("done");
          expect(worldOf(table)).toEqual(before);
        }
        for (const doc of crew.map((who) => table.doc(who))) {
          const marks = revellerOf({ rulebook }, doc).leanings(doc);
          expect(marks.filter((key) => ON_THE_CHAIN.test(key)).length).toBeLessThanOrEqual(1);
          reached.add(`${doc.name} ${game.state(doc)}`);
        }
      }

      expect(JSON.stringify(worldOf(table))).not.toContain("null");
      for (const at of played.toReversed()) expect(await gm.undo(at)).toBe("done");
      expect([worldOf(table), table.faults]).toEqual([start, []]);
    });
    await fc.assert(property, { seed: 1, numRuns: 8, endOnFailure: true });
    expect([...reached]).toEqual(expect.arrayContaining(CHAIN.flatMap((state) => [`Kit ${state}`, `Dot ${state}`])));
  },
);
