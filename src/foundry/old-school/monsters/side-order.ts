import { pendingRequests } from "../../../ledger/desks.ts";
import { MAX_ACTORS } from "../../../rules/common/input.ts";
import { say } from "../../../rules/common/text.ts";
import { DELVER } from "../../../rules/old-school/delver.ts";
import { MONSTER } from "../../../rules/old-school/monster.ts";
import { clearSides, rollSides } from "../../../rules/old-school/monsters/initiative.ts";
import { initiativeOf, isSlow, SIDES, type Side } from "../../../rules/old-school/monsters/sides.ts";
import type { TurnOrder } from "../../common/combat.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { startOnTable, theTable } from "../../common/table/table.ts";
import { warn } from "../../common/words.ts";
import { fighterOf, rollOf, rollsOf, roundOf, sideOf } from "./combatants.ts";

type Fighters = Combatant.Implementation[];

function slowAmong(combatants: Fighters): string[] {
  const docs = combatants.flatMap((combatant) => fighterOf(combatant) ?? []);
  return docs
    .filter(isSlow)
    .map(({ uuid }) => uuid)
    .slice(0, MAX_ACTORS);
}

/** A side that is wholly hidden gets a card of its own, which only the GMs see. */
async function send(combat: Combat.Implementation, home: string, wanted: Side[], again: boolean): Promise<void> {
  const seen = combat.combatants.filter(({ hidden }) => !hidden || !game.user.isGM);
  for (const hidden of [false, true]) {
    const sides = wanted.filter((side) => hidden !== seen.some((combatant) => sideOf(combatant) === side));
    if (!sides.length) continue;
    const named = combat.combatants.filter((each) => each.hidden === hidden && sides.includes(sideOf(each)));
    const input = { ...roundOf(combat), sides, again, hidden, slow: slowAmong(named) };
    await ledger().start(rollSides, home, input, { mode: hidden ? "gm" : "public" });
  }
}

/** Someone whose number was cleared by hand takes her side's again, with no dice. */
async function rejoin(combat: Combat.Implementation, combatants: Fighters): Promise<void> {
  const updates = combatants.flatMap((combatant) => {
    const roll = rollOf(rollsOf(combat), combatant);
    return roll ? [{ _id: combatant.id, initiative: initiativeOf(fighterOf(combatant), roll) }] : [];
  });
  if (updates.length) await combat.updateEmbeddedDocuments("Combatant", updates);
}

function isWaitingForGm(): boolean {
  const orders = pendingRequests(ledger().context.seats).map(({ request }) => request.order);
  return !game.users.activeGM && orders.some((order) => order.type === "start" && order.procedure === rollSides.id);
}

async function roll(combat: Combat.Implementation, combatants: Fighters): Promise<void> {
  const rolls = rollsOf(combat);
  const cleared = combatants.filter((combatant) => combatant.initiative === null && rollOf(rolls, combatant));
  const rolling = combatants.filter((combatant) => !cleared.includes(combatant));
  await rejoin(combat, cleared);
  if (!rolling.length) return;
  const home = game.user.isGM ? await theTable() : rolling.find(({ actor }) => actor)?.actor;
  const again = game.user.isGM && rolling.some((combatant) => rollOf(rolls, combatant));
  if (isWaitingForGm()) warn(say("PRIMROSE.Initiative.Waiting"));
  else if (home) await send(combat, home.uuid, [...new Set(rolling.map(sideOf))], again);
}

function rank({ initiative, flags }: Combatant.Implementation): number[] {
  const { face = 0, side = "foes" } = flags.primrose ?? {};
  return [initiative ?? -Number.MAX_SAFE_INTEGER, face, -SIDES.indexOf(side)];
}

/** B/X initiative, in any combat that has a delver or a monster in it. */
export const sideOrder: TurnOrder = {
  claims: ({ combatants }) => combatants.some(({ actor }) => actor?.type === DELVER || actor?.type === MONSTER),
  roll,
  rollForGm: (combat) =>
    roll(
      combat,
      combat.combatants.filter((each) => each.isOwner && each.initiative === null && sideOf(each) !== "party"),
    ),
  async reset(combat) {
    if (rollsOf(combat).length) await startOnTable(clearSides, roundOf(combat));
  },
  /** The slow go in the order of their sides' rolls, and a side stays together through a tie. */
  compare(a, b) {
    const [first, second] = [rank(a), rank(b)];
    const gap = second.map((value, index) => value - (first[index] ?? 0)).find(Boolean);
    return gap ?? (a.name ?? "").localeCompare(b.name ?? "", game.i18n.lang, { numeric: true });
  },
};
