import { repair } from "../../rules/seas/hull.ts";
import { enterSea } from "../../rules/seas/entering.ts";
import { seaOf } from "../../rules/seas/sea.ts";
import { SHIP, shipIn } from "../../rules/seas/ship.ts";
import { ledger } from "../common/ledger/connection.ts";
import { docOf } from "../common/ledger/store.ts";
import { applied, demand, type Stage, type SubjectChecks } from "../common/self-check/check.ts";
import { cardOf, drawnCard, withSheet } from "../common/self-check/looking.ts";
import type { Scratch } from "../common/self-check/scratch.ts";
import { SEA_FEATURES } from "./features.ts";

/** No check sails a watch, since that would move the world's clock under every other module. */

const QUIETLY = { mode: "self" } as const;

async function stage(scratch: Scratch): Promise<Stage> {
  const system = { hull: { value: 50, max: 100, mend: 10 }, timber: 1 };
  return { own: await scratch.actor({ type: SHIP, system }), other: await scratch.actor({ type: SHIP }) };
}

async function mend({ own }: Stage): Promise<void> {
  await applied(ledger().start(repair, own.uuid, {}, QUIETLY));
  const ship = shipIn(docOf(own));
  demand(ship?.hull.value === 60 && !ship.timber && ship.log.length === 1, "timber to mend the hull, and be logged");
}

export async function gatherChecks(): Promise<SubjectChecks> {
  const gm: SubjectChecks["gm"] = {
    async shipCards(scratch) {
      const { own } = await stage(scratch);
      const { action } = await applied(ledger().start(enterSea, own.uuid, { sea: "lotus-sea" }, QUIETLY));
      demand(seaOf(docOf(own))?.system.slug === "lotus-sea", "a sea from the compendium to be copied onto the ship");
      await drawnCard(action);
      await withSheet(own);
      const { undo } = cardOf(own.uuid, action);
      demand(undo, "an Undo");
      await applied(ledger().send(undo));
      demand(!seaOf(docOf(own)), "Undo to take the sea away again");
    },
  };
  for (const feature of SEA_FEATURES) Object.assign(gm, await feature.selfChecks?.());
  return { stage, gm, player: { playerRepair: mend } };
}
