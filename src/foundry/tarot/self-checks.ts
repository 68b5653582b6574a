import { ADVENTURER } from "../../rules/tarot/adventurer.ts";
import { CARD_BACKS, faceOf, FOOL } from "../../rules/tarot/cards.ts";
import { callTest } from "../../rules/tarot/fate-tests.ts";
import { ledger } from "../common/ledger/connection.ts";
import { applied, demand, type Stage, type SubjectChecks } from "../common/self-check/check.ts";
import { drawnCard } from "../common/self-check/looking.ts";
import type { Scratch } from "../common/self-check/scratch.ts";
import { FEATURES } from "./features.ts";

async function stage(scratch: Scratch): Promise<Stage> {
  return { own: await scratch.actor({ type: ADVENTURER }), other: await scratch.actor({ type: ADVENTURER }) };
}

export async function gatherChecks(): Promise<SubjectChecks> {
  const gm: SubjectChecks["gm"] = {
    /** It draws no card, since the decks are the world's own. */
    async tarotCards(scratch) {
      const { own, other } = await stage(scratch);
      const call = { to: [own.uuid, other.uuid], suit: "cups" as const, asGroup: true };
      await drawnCard((await applied(ledger().start(callTest, own.uuid, call, { mode: "self" }))).action);
      for (const face of [faceOf({ id: FOOL, reversed: false }).img, CARD_BACKS.minor]) {
        demand((await fetch(face)).ok, `${face} to load`);
      }
    },
  };
  for (const feature of FEATURES) Object.assign(gm, await feature.selfChecks?.());
  return { stage, gm, player: {} };
}
