import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { answerOrder, skipOrder } from "../../ledger/card-view.ts";
import { worldOf } from "../../ledger/testing/heroes.ts";
import { words } from "../../ledger/testing/words.ts";
import type { Pointer } from "../../ledger/testing/user.ts";
import { liveSteps } from "../../ledger/story.ts";
import { isInvitation } from "../common/choice.ts";
import { advanceClock, UNITS } from "../common/clock.ts";
import { handOver } from "../common/hand-over.ts";
import { takeAdvance } from "./advances.ts";
import { bondsOf } from "./bonds.ts";
import { ADVANCES, hurtOf, thresholdsOf } from "./character.ts";
import { GIFTS, give } from "./gm-moves.ts";
import { hasMove, rolledMovesOf } from "./move.ts";
import { POWERS, usePower } from "./powers/use.ts";
import { roll } from "./roll.ts";
import { BOND_USES, spendBond } from "./spend-bond.ts";
import { CONTENT } from "./testing/content.ts";
import { ADA, BEA, CAT, GUARD, party } from "./testing/party.ts";

const PCS = [ADA, BEA, CAT];
const CAST = [...PCS, GUARD];
const TURNS = 60;
const TEACHABLE = CONTENT.filter(({ type, system }) => type === "bitchSpell" || system.kind === "class");

type Party = ReturnType<typeof party>;

function pick<T>({ table }: Party, from: readonly T[]) {
  return from[table.random(from.length)]!;
}

function startSomething(game: Party) {
  const { gm, table } = game;
  const who = pick(game, PCS);
  const other = pick(
    game,
    CAST.filter((each) => each !== who),
  ).uuid;
  const rollMove = () => {
    const ids = ["scream", `protect ${other}`, `beatific-visionary ${other}`];
    const edges = Object.fromEntries(ids.map((id) => [id, !table.random(2)]));
    const company = { target: other, companions: [pick(game, PCS).uuid], spend: { roll: table.random(4) ? 0 : 1 } };
    return gm.start(roll, who, { move: pick(game, rolledMovesOf(table.doc(who)!))._id, edges, ...company });
  };
  const invoke = () => {
    const power = pick(
      game,
      POWERS.filter(({ move }) => hasMove(table.doc(who), move)),
    );
    const values = { text: "something", name: "a spell", summary: "it works", who: other, subject: other };
    return gm.start(usePower, who, { power: power?.id ?? "", values });
  };
  return pick(game, [
    ...Array<typeof rollMove>(5).fill(rollMove),
    ...[invoke, invoke, invoke],
    () => gm.start(advanceClock, who, { seconds: (1 + table.random(30)) * UNITS.hours }),
    () => gm.start(spendBond, who, { on: other, use: pick(game, BOND_USES) }),
    () => gm.start(give, who, { gift: pick(game, GIFTS), to: [who.uuid], on: other, amount: 1 + table.random(3) }),
    () => gm.start(takeAdvance, who, { kind: pick(game, ADVANCES) }),
    () => gm.start(handOver, who, { item: "locket", to: other }),
  ])();
}

/** Answers or skips one of the card's choices. Returns the action that it added to, or started in reply. */
async function answerSomething(game: Party, at: Pointer) {
  const { gm, table } = game;
  const { action, places } = gm.card(at);
  const view = pick(game, places);
  const { options, next, standing } = view.place.choice;
  if (!standing && !table.random(10)) return { ...at, result: await gm.send(skipOrder(action, view.place)) };
  if (isInvitation(next) && view.chooser !== "gm") return gm.accept(at, view.chooser, roll, { move: "lash-out" });
  const values = { who: pick(game, CAST).uuid, text: "something" };
  return { ...at, result: await gm.send(answerOrder(action, view, pick(game, options).id, values)) };
}

function expectSoundSheets({ table }: Party) {
  const counts = CAST.flatMap((who) => bondsOf(table.doc(who))).map(({ count }) => count);
  expect(counts.filter((count) => !Number.isInteger(count) || count < 1)).toEqual([]);
  for (const doc of PCS.map((who) => table.doc(who))) {
    const hurt = hurtOf(doc);
    expect(Number.isInteger(hurt) && hurt >= 0 && hurt <= thresholdsOf(doc).broken, `${hurt} Hurt`).toBe(true);
  }
}

describe("random play", () => {
  it("keeps every number in range and every record plain, and undoing it all restores the start", async () => {
    const property = fc.asyncProperty(fc.nat(), async (seed) => {
      const game = party(seed);
      const { table, gm } = game;
      for (const player of [game.ann, game.bo, game.cy]) player.leave();
      for (const holder of CAST)
        game.setBonds(
          holder,
          pick(
            game,
            PCS.filter((who) => who !== holder),
          ),
          2,
        );
      // Far more moves than anyone could earn, so that they meet.
      for (const who of PCS)
        game.teach(who, ...TEACHABLE.filter(() => table.random(2)).map(({ system }) => String(system.slug)));
      table.edit(ADA, { experience: 4, "hurt.value": 2 });
      const start = worldOf(table);

      const played: Pointer[] = [];
      for (let turn = 0; turn < TURNS; turn++) {
        const open = played.slice(-4).filter((at) => gm.card(at).state === "open");
        const step = await (open.length ? answerSomething(game, pick(game, open)) : startSomething(game));
        if (step.result === "done" && !table.random(8)) expect(await gm.undo(step)).toBe("done");
        else if (step.result === "done") played.push(step);
        expectSoundSheets(game);
      }

      expect(played.length).toBeGreaterThan(0);
      // JSON writes NaN, and a hole in a list, as null.
      expect(JSON.stringify(worldOf(table))).not.toContain("null");
      expect(played.flatMap((at) => gm.notes(at)).join()).not.toMatch(/null|undefined|NaN|\[object/);
      for (const at of played.toReversed()) expect(await gm.undo(at), words(gm.card(at).action.title)).toBe("done");
      expect(played.flatMap((at) => liveSteps(gm.card(at).action))).toEqual([]);
      expect([worldOf(table), table.faults]).toEqual([start, []]);
    });
    await fc.assert(property, { seed: 1, numRuns: 10, endOnFailure: true });
  });
});
