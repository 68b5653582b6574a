import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { answerOrder } from "../../ledger/card-view.ts";
import { worldOf } from "../../ledger/testing/heroes.ts";
import type { Pointer } from "../../ledger/testing/user.ts";
import { isInvitation } from "../common/choice.ts";
import { roll } from "../dungeon-bitches/roll.ts";
import { attack } from "../old-school/attack.ts";
import { MONSTER } from "../old-school/monster.ts";
import { fireCannon } from "../seas/cannon.ts";
import { helmOf } from "../seas/crew.ts";
import { entryCheck, steer } from "../seas/perils/steering.ts";
import { touchWater } from "../seas/perils/zombies.ts";
import { SEA } from "../seas/sea.ts";
import { ACTORS, ITEMS, packed } from "../seas/testing/content.ts";
import { PRIMROSE } from "../seas/testing/voyage.ts";
import { eat, useDose } from "../seas/using.ts";
import { ADA, CREW, mixedCrew, VEX, YVA, ZOMBIE, type MixedCrew } from "./testing/mixed-crew.ts";

const SEAS = Object.values(ITEMS).flatMap(({ type, _id }) => (type === SEA ? [_id] : []));
const FOODS = ["white-lotus", "black-lotus", "nectar"];
const DOSES = ["centipede-venom", "pilgrim-toxin"];
const GHOST = ACTORS[packed("sea-actors/whale-ghost")].system;
const DEEDS = 12;

function pick<T>({ table }: MixedCrew, from: readonly T[]) {
  return from[table.random(from.length)]!;
}

function sailOrSteer({ gm, ship, sail }: MixedCrew) {
  const helm = helmOf(gm.tab.ledger.context, PRIMROSE) ?? PRIMROSE;
  const { stage, pull, escape } = ship().maelstrom;
  if (stage === "brink") return gm.start(entryCheck, helm, {});
  return stage === "caught" && escape <= pull ? gm.start(steer, helm, {}) : sail(2);
}

function doSomething(game: MixedCrew, ghost) {
  const [{ gm }, who] = [game, pick(game, CREW)];
  const targets = CREW.filter((each) => each === who || game.table.random(2)).map(({ uuid }) => uuid);
  return pick(game, [
    () => sailOrSteer(game),
    () => gm.start(eat, who, { item: pick(game, FOODS) }),
    () => gm.start(useDose, PRIMROSE, { item: pick(game, DOSES), target: who.uuid }),
    () => gm.start(touchWater, PRIMROSE, { who: targets }),
    () => gm.start(attack, ZOMBIE, { with: "fists", targets }),
    () => gm.start(attack, ghost, { with: pick(game, GHOST.attacks).id, targets }),
    () => gm.start(fireCannon, who, { targets: [ZOMBIE.uuid] }),
    () => gm.start(roll, VEX, { move: "lash-out", target: ZOMBIE.uuid }),
  ])();
}

/** Answers all that a card waits for, and all that follows. Each step that is taken joins `played`. */
async function answerAll(game: MixedCrew, at: Pointer, played: Pointer[]) {
  const { gm } = game;
  for (;;) {
    const { action, places } = gm.card(at);
    const view = places.find(({ place }) => !place.choice.standing);
    if (!view) return;
    const { options, next } = view.place.choice;
    if (isInvitation(next)) {
      const reply = await gm.accept(at, VEX, roll, {});
      // An earlier blow has Broken her.
      if (reply.result !== "done") return;
      played.push(reply);
      await answerAll(game, reply, played);
    } else {
      const values = { who: pick(game, [ADA, YVA]).uuid, text: "something" };
      expect(await gm.send(answerOrder(action, view, pick(game, options).id, values))).toBe("done");
      played.push(at);
    }
  }
}

describe("a mixed crew", () => {
  it("has all nine seas to sail", () => {
    expect(SEAS).toHaveLength(9);
  });

  it.each(SEAS)("sails %s and answers its hazards, and undoing it all restores the start", async (sea) => {
    const property = fc.asyncProperty(fc.nat(), fc.constantFrom(...CREW), async (seed, helm) => {
      const settings = ["low", "medium", "high"];
      const game = mixedCrew({ seed, levers: { suffering: settings[seed % 3], growth: settings[(seed >> 2) % 3] } });
      const { table, gm } = game;
      for (const player of [game.ann, game.bo]) player.leave();
      const ghost = game.add("Ghost", MONSTER, GHOST);
      table.edit(PRIMROSE, { helm: helm.uuid, "orders.fishing": true, "orders.searching": true });
      for (const slug of [...FOODS, ...DOSES]) game.load(slug, DEEDS);
      const start = worldOf(table);

      const played: Pointer[] = [await game.enter(sea)];
      for (let deed = 0; deed < DEEDS; deed++) {
        const card = await (deed % 4 ? doSomething(game, ghost) : sailOrSteer(game));
        if (!deed) expect(card.result).toBe("done");
        if (card.result !== "done") continue;
        played.push(card);
        await answerAll(game, card, played);
      }

      const told = [...new Map(played.map((at) => [at.action, at])).values()].map(game.told).join(" ");
      expect(told).not.toMatch(/Unaffected\((Vex|Ada|Yva)|null|undefined|NaN|\[object/);
      expect(Number.isInteger(game.hurt())).toBe(true);
      for (const at of played.toReversed()) expect(await gm.undo(at)).toBe("done");
      expect([worldOf(table), table.faults]).toEqual([start, []]);
    });
    await fc.assert(property, { seed: SEAS.indexOf(sea), numRuns: 3, endOnFailure: true });
  });
});
