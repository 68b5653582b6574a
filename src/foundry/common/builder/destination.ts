import { pendingRequests, type PendingRequest } from "../../../ledger/desks.ts";
import type { Outcome } from "../../../ledger/sender.ts";
import type { Startable } from "../../../rules/common/rulebook.ts";
import { say, type Text } from "../../../rules/common/text.ts";
import { actorUuid } from "../../../rules/common/world.ts";
import { ledger } from "../ledger/connection.ts";
import { docOf } from "../ledger/store.ts";
import { players } from "../players.ts";
import { findTable } from "../table/table-model.ts";
import { startOnTable, theTable } from "../table/table.ts";
import type { Blueprint } from "./blueprint.ts";

/** Where a finished character goes: into an actor that exists, or into a new one, which takes a GM's client. */
export interface Destination {
  id: string;
  label: Text;
  actor?: Actor.Implementation;
  /** Who will own a new actor. */
  player?: User.Implementation;
}

function newActors(): Destination[] {
  if (!game.user.isGM) {
    const isPossible = game.users.activeGM && findTable();
    return isPossible ? [{ id: "new", label: say("PRIMROSE.Builder.Into.New"), player: game.user }] : [];
  }
  return [
    { id: "new", label: say("PRIMROSE.Builder.Into.NewForNobody") },
    ...players().map((player) => ({
      id: player.uuid,
      label: say("PRIMROSE.Builder.Into.NewFor", { player: player.name }),
      player,
    })),
  ];
}

/** All that this user could choose now, the likeliest first. `opened` is the actor whose sheet she came from. */
export function destinations(blueprint: Blueprint, opened: Actor.Implementation | undefined): Destination[] {
  const blank = game.actors.filter((actor) => actor.uuid !== opened?.uuid && blueprint.isBlank(docOf(actor)));
  const existing = [...(opened && !blueprint.isBuilt(docOf(opened)) ? [opened] : []), ...blank]
    .filter(({ isOwner }) => isOwner)
    .map((actor) => ({ id: actor.uuid, label: say("PRIMROSE.Builder.Into.Actor", { name: actor.name }), actor }));
  // A GM owns every blank sheet, and those are mostly waiting for their players.
  return game.user.isGM ? [...newActors(), ...existing] : [...existing, ...newActors()];
}

/** No step changes a name, so this is an edit by hand, as on her sheet. */
async function rename(actor: Actor.Implementation, name: string): Promise<void> {
  if (actor.name === name) return;
  const isTokenAlike = !actor.isToken && actor.prototypeToken.name === actor.name;
  await actor.update(isTokenAlike ? { name, prototypeToken: { name } } : { name });
}

/** Starts the step that builds her. `onAddressed` hears her UUID first, since the step may have to wait. */
export async function dispatch(
  { procedure }: Blueprint,
  { actor, player }: Destination,
  { name, input }: { name: string; input: object },
  onAddressed: (uuid: string) => void,
): Promise<Outcome> {
  if (actor) {
    onAddressed(actor.uuid);
    await rename(actor, name);
    return ledger().start(procedure, actor.uuid, input);
  }
  const id = foundry.utils.randomID();
  onAddressed(actorUuid(id));
  const newcomer = { id, name, player: player?.id ?? undefined };
  return startOnTable(procedure, { ...input, newcomer });
}

export async function dispatchRoll(
  procedure: Startable<object>,
  { actor }: Destination,
  input: object,
): Promise<Outcome> {
  return ledger().start(procedure, (actor ?? (await theTable())).uuid, input);
}

/** A step of this builder that she has sent, and that has not been written yet. */
export function waitingStep({ procedure, rolls = {} }: Blueprint): PendingRequest | undefined {
  const ids = [procedure, ...Object.values(rolls)].map(({ id }) => id);
  return pendingRequests(ledger().context.seats).find(
    ({ seat, request: { order } }) =>
      seat.id === game.user.id && order.type === "start" && ids.includes(order.procedure),
  );
}
