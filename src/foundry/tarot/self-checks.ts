import { ADVENTURER } from "../../rules/tarot/adventurer.ts";
import { cardsOut } from "../../rules/tarot/decks.ts";
import { test } from "../../rules/tarot/fate-tests.ts";
import { ledger } from "../common/ledger/connection.ts";
import { store } from "../common/ledger/store.ts";
import { applied, demand, type Stage, type SubjectChecks } from "../common/self-check/check.ts";
import { cardOf, drawnCard } from "../common/self-check/looking.ts";
import type { Scratch } from "../common/self-check/scratch.ts";
import { theTable } from "../common/table/table.ts";
import { FEATURES } from "./features.ts";

async function stage(scratch: Scratch): Promise<Stage> {
  await theTable();
  return { own: await scratch.actor({ type: ADVENTURER }), other: await scratch.actor({ type: ADVENTURER }) };
}

export async function gatherChecks(): Promise<SubjectChecks> {
  const gm: SubjectChecks["gm"] = {
    /** It draws from the world's own deck, so it must end with the Undo. */
    async tarotDraw(scratch) {
      const { own } = await stage(scratch);
      const piles = (): string => JSON.stringify(cardsOut(store));
      const before = piles();
      const { action } = await applied(ledger().start(test, own.uuid, { suit: "cups" }, { mode: "self" }));
      const face = (await drawnCard(action)).querySelector<HTMLImageElement>(".primrose-face");
      const { undo } = cardOf(own.uuid, action);
      demand(undo, "an Undo");
      await applied(ledger().send(undo));
      demand(piles() === before, "Undo to put the card back");
      demand(face && (await fetch(face.src)).ok, "the card's face to load");
    },
  };
  for (const feature of FEATURES) Object.assign(gm, await feature.selfChecks?.());
  return { stage, gm, player: {} };
}
