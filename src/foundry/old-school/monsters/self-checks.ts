import { bodyOf } from "../../../rules/old-school/fighter.ts";
import { MONSTER } from "../../../rules/old-school/monster.ts";
import { registerTurnOrder, type TurnOrder } from "../../common/combat.ts";
import { docOf } from "../../common/ledger/store.ts";
import { demand, eventually, type Checks } from "../../common/self-check/check.ts";
import type { Scratch } from "../../common/self-check/scratch.ts";

/** Hit dice that cannot give as few hit points as the actor behind the tokens has. */
const STOUT = { hitDice: "2+10", hp: { value: 1, max: 1 } };

async function placedHitPoints(scratch: Scratch): Promise<void> {
  const pattern = await scratch.actor({ type: MONSTER, system: STOUT });
  const maxima = (await scratch.twins(pattern)).map((twin) => bodyOf(docOf(twin))?.hp.max ?? 0);
  demand(maxima.length && maxima.every((max) => max > 1), "each new token to have hit points of its own");
  demand(bodyOf(docOf(pattern))?.hp.max === 1, "the actor in the directory to keep its own");
}

/** Stands in for side initiative, whose rolls would be left on the world's Table. It sorts against Foundry's own order. */
function probe(heard: string[]): TurnOrder {
  const hear = (call: string): Promise<unknown> => Promise.resolve(heard.push(call));
  return {
    claims: ({ flags }) => !!flags.primrose?.scratch,
    roll: (_combat, combatants) => hear(`roll ${String(combatants.length)}`),
    rollForGm: () => hear("rollForGm"),
    reset: () => hear("reset"),
    compare: (a, b) => (a.flags.primrose?.face ?? 0) - (b.flags.primrose?.face ?? 0),
  };
}

async function playRound(combat: Combat.Implementation, heard: string[]): Promise<void> {
  const numbers = (): string => combat.turns.map(({ initiative }) => initiative).join();
  await combat.update({ round: 1, turn: 0 });
  await combat.rollAll();
  await combat.rollNPC();
  const updates = combat.turns.map(({ id }, index) => ({
    _id: id,
    initiative: 6 - index,
    flags: { primrose: { face: 6 - index } },
  }));
  await combat.updateEmbeddedDocuments("Combatant", updates);
  await eventually(() => numbers() === "5,6", "the system's order to be the tracker's");
  await combat.update({ turn: 0 });
  demand(combat.combatant?.initiative === 5, "the turn to go to whoever is first");
  await combat.resetAll();
  demand(heard.join() === "roll 2,rollForGm,reset", `each button to reach the system, but it heard: ${heard.join()}`);
}

async function turnOrder(scratch: Scratch): Promise<void> {
  const heard: string[] = [];
  const withdraw = registerTurnOrder(probe(heard));
  try {
    const actor = await scratch.actor({ type: MONSTER });
    const combat = await scratch.combat([actor, actor]);
    demand(
      combat.turns.every((combatant) => combatant.actor?.uuid === actor.uuid),
      "a combatant to know her actor",
    );
    await playRound(combat, heard);
    await combat.delete();
  } finally {
    withdraw();
  }
}

export const monsterChecks: Checks<Scratch> = { placedHitPoints, turnOrder };
