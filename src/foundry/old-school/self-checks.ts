import { answerOrder } from "../../ledger/card-view.ts";
import { attack } from "../../rules/old-school/attack.ts";
import { attempt } from "../../rules/old-school/attempt.ts";
import { DELVER } from "../../rules/old-school/delver.ts";
import { bodyOf } from "../../rules/old-school/fighter.ts";
import { cast, SPELL, spellsOf } from "../../rules/old-school/spells.ts";
import { ledger } from "../common/ledger/connection.ts";
import { docOf } from "../common/ledger/store.ts";
import { applied, demand, eventually, type Stage, type SubjectChecks } from "../common/self-check/check.ts";
import { cardOf, drawnCard } from "../common/self-check/looking.ts";
import type { Scratch } from "../common/self-check/scratch.ts";
import { FEATURES } from "./features.ts";

const QUIETLY = { mode: "self" } as const;
const HIT_POINTS = 20;

async function stage(scratch: Scratch): Promise<Stage> {
  const system = { hp: { value: HIT_POINTS, max: HIT_POINTS } };
  const [own, other] = [await scratch.actor({ type: DELVER, system }), await scratch.actor({ type: DELVER, system })];
  await own.createEmbeddedDocuments("Item", [
    { name: own.name, type: SPELL, system: { effect: "damage", roll: "3", memorised: 1 } },
  ]);
  return { own, other };
}

/** A step that changes an Item, then one that changes someone else, and an Undo of both. */
async function castAndUndo({ own, other }: Stage): Promise<void> {
  const spell = (): { _id: string; system: { spent: number } } | undefined => spellsOf(docOf(own))[0];
  const lost = (): number => HIT_POINTS - (bodyOf(docOf(other))?.hp.value ?? 0);
  const { action } = await applied(
    ledger().start(cast, own.uuid, { spell: spell()?._id ?? "", targets: [other.uuid] }, QUIETLY),
  );
  await drawnCard(action);
  const card = cardOf(own.uuid, action);
  demand(card.places[0] && spell()?.system.spent === 1, "the spell to be spent");
  await applied(ledger().send(answerOrder(card.action, card.places[0], "apply")));
  demand(lost() === 3, "the target to take 3 damage");
  const { undo } = cardOf(own.uuid, action);
  demand(undo, "an Undo");
  await applied(ledger().send(undo));
  demand(lost() === 0 && spell()?.system.spent === 0, "Undo to put both back");
}

export async function gatherChecks(): Promise<SubjectChecks> {
  const gm: SubjectChecks["gm"] = {
    async delverCards(scratch) {
      const staged = await stage(scratch);
      const { own, other } = staged;
      await castAndUndo(staged);
      await drawnCard((await applied(ledger().start(attack, own.uuid, { targets: [other.uuid] }, QUIETLY))).action);
      await drawnCard(
        (await applied(ledger().start(attempt, own.uuid, { kind: "save", id: "death" }, QUIETLY))).action,
      );
      await other.modifyTokenAttribute("hp", 0, false, true);
      await eventually(() => other.statuses.has("dead"), "an empty bar to bring the Dead icon");
    },
  };
  for (const feature of FEATURES) Object.assign(gm, await feature.selfChecks?.());
  return { stage, gm, player: { playerSpell: castAndUndo } };
}
