import type { Viewer } from "../rules/common/audience.ts";
import { needsGM, touchedBy, type Change } from "../rules/common/changes.ts";
import type { Choice, Chooser } from "../rules/common/choice.ts";
import { isBygone } from "../rules/common/game-night.ts";
import { equal } from "../rules/common/json.ts";
import { Refusal } from "../rules/common/text.ts";
import type { Context } from "./context.ts";
import type { Doc } from "../rules/common/world.ts";
import type { Seats } from "./host.ts";
import type { Plan, Receipt, Step } from "./records.ts";

export function owns(seats: Seats, user: Viewer, uuid: string): boolean {
  return user.isGM || seats.owners(uuid).includes(user.id);
}

/** Whether the choice is hers in her own right. The GM plays whoever has no player. */
export function plays(seats: Seats, user: Viewer, chooser: Chooser): boolean {
  const players = chooser === "gm" ? [] : seats.owners(chooser.uuid);
  return players.length ? players.includes(user.id) : user.isGM;
}

export function mayAnswer(seats: Seats, user: Viewer, choice: Choice, chooser: Chooser): boolean {
  return plays(seats, user, chooser) || (user.isGM && !choice.consent);
}

/** Why she may not undo these steps together, if there is a reason. The step that she named comes last. */
export function undoRefusal(context: Context, user: Viewer, steps: readonly Step[]): Refusal | undefined {
  const { seats } = context;
  const named = steps.at(-1);
  // Whoever is asked for her consent may withdraw it, before or after giving it.
  const consenting = named?.asks.flatMap(({ consent, choosers }) => (consent ? choosers : [])) ?? [];
  if (user.isGM || consenting.some((chooser) => plays(seats, user, chooser))) return undefined;
  if (named?.by.id !== user.id) return new Refusal("PRIMROSE.Refused.UndoNotYours");
  if (isBygone(context.gameNight(), named)) return new Refusal("PRIMROSE.Refused.UndoNightOver");
  // Only the choice that reopens keeps its dice. Any others would be rolled afresh.
  const losesDice = (step: Step): boolean => step.throws.length > 0 && (step !== named || step.type === "start");
  if (steps.some(losesDice)) return new Refusal("PRIMROSE.Refused.UndoRoll");
  const others = steps.find((step) => step.by.id !== user.id);
  return others && new Refusal("PRIMROSE.Refused.UndoBuiltOn", { user: others.by.name });
}

function vouchesFor({ changes }: Receipt, change: Change): boolean {
  // A new actor's receipt is written before storage has filled in her defaults.
  return changes.some((made) => (change.op === "createActor" ? made.op === change.op : equal(made, change)));
}

/**
 * She can write on the action's home, so its record of a step proves nothing. Returns an actor of someone else's whose
 * own history does not bear it out, if there is one.
 */
export function unvouchedFor({ seats, world, archive }: Context, user: Viewer, step: Step): Doc | undefined {
  const doubts = (uuid: string): boolean => {
    const receipt = archive.receipt(uuid, step.id);
    const hers = step.changes.filter((change) => touchedBy(change).includes(uuid));
    if (!receipt || archive.list(uuid, "steps").some(({ record }) => record.undoes.includes(step.id))) return true;
    return hers.length > receipt.changes.length || !hers.every((change) => vouchesFor(receipt, change));
  };
  const others = [...new Set(step.changes.flatMap(touchedBy))].filter((uuid) => !owns(seats, user, uuid));
  return others.filter(doubts).flatMap((uuid) => world.read(uuid) ?? [])[0];
}

function writtenBy(plan: Plan): string[] {
  return [plan.action.home.uuid, ...plan.step.changes.flatMap(touchedBy)];
}

/** Whether she could make every write of the plan herself. An actor that is gone takes no write. */
export function withinRights(seats: Seats, user: Viewer, plan: Plan, exists: (uuid: string) => boolean): boolean {
  if (user.isGM) return true;
  return !plan.step.changes.some(needsGM) && writtenBy(plan).every((uuid) => !exists(uuid) || owns(seats, user, uuid));
}

/** With no GM, a player writes only where nobody else could be writing. */
export function mayWriteAlone(seats: Seats, player: string, plan: Plan, exists: (uuid: string) => boolean): boolean {
  const rivals = seats.all().filter((seat) => seat.connected && seat.id !== player);
  const contested = (uuid: string): boolean => rivals.some(({ id }) => seats.owners(uuid).includes(id));
  return withinRights(seats, { id: player, isGM: false }, plan, exists) && !writtenBy(plan).some(contested);
}
