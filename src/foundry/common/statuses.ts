import { deriveId } from "../../rules/common/ids.ts";
import { lastingIcon } from "./compat.ts";
import { actorAt } from "./ledger/actors.ts";
import { ledger } from "./ledger/connection.ts";
import { listen } from "./ledger/news.ts";
import { seats } from "./ledger/seats.ts";
import { subjects, type MirroredStatus } from "./subject.ts";
import { inBackground } from "./words.ts";

/** Status icons only mirror facts on the sheet. One tab keeps each actor's in step. */

/** Games may share an icon, such as Dead. Each answers for its own actors. */
function shared(first: MirroredStatus, all: MirroredStatus[]): MirroredStatus {
  const owner = (actor: Actor.Implementation): MirroredStatus =>
    all.find((status) => status.id === first.id && status.isOn(actor) !== undefined) ?? first;
  return {
    ...first,
    isOn: (actor) => owner(actor).isOn(actor),
    toggle: (actor, active) => owner(actor).toggle(actor, active),
  };
}

function allStatuses(): MirroredStatus[] {
  const all = subjects.flatMap(({ statuses }) => statuses);
  return all.filter((status) => all.find(({ id }) => id === status.id) === status).map((first) => shared(first, all));
}

/** A fixed id, so that an icon can never be on an actor twice. */
function effectId({ id }: MirroredStatus): string {
  return deriveId("status", id);
}

export function mirroredStatus(id: string): MirroredStatus | undefined {
  return allStatuses().find((status) => status.id === id);
}

export function registerStatuses(): void {
  const ours = allStatuses().map((status) => ({
    id: status.id,
    _id: effectId(status),
    name: status.name,
    img: status.img,
  }));
  // One of ours takes the place of Foundry's own of that id, so that its tracker still knows who is dead.
  CONFIG.statusEffects = [...CONFIG.statusEffects.filter(({ id }) => !mirroredStatus(id)), ...ours];
}

function outOfStep(actor: Actor.Implementation): MirroredStatus | undefined {
  return allStatuses().find((status) => status.isOn(actor) === !actor.effects.has(effectId(status)));
}

export function isKeeperOf(uuid: string): boolean {
  const keeper = seats.activeGM() ?? seats.owners(uuid).find((id) => game.users.get(id)?.active);
  return keeper === seats.me && ledger().isWritingTab;
}

async function correct(actor: Actor.Implementation, status: MirroredStatus): Promise<void> {
  const _id = effectId(status);
  if (!status.isOn(actor)) {
    await actor.deleteEmbeddedDocuments("ActiveEffect", [_id]);
    return;
  }
  const effect = { _id, name: game.i18n.localize(status.name), img: status.img, statuses: [status.id] };
  await actor.createEmbeddedDocuments("ActiveEffect", [{ ...effect, ...lastingIcon() }], { keepId: true });
}

export function mirrorStatuses(): void {
  const suspects = new Set(game.actors.map(({ uuid }) => uuid));
  /** By actor, the correction on its way. It counts as over when it shows, since its acknowledgement may be lost. */
  const underWay = new Map<string, { status: MirroredStatus; had: boolean }>();

  listen(({ actors }) => {
    for (const uuid of actors) suspects.add(uuid);
    for (const uuid of suspects) {
      const actor = actorAt(uuid);
      const sent = underWay.get(uuid);
      if (sent && actor?.effects.has(effectId(sent.status)) === sent.had) continue;
      underWay.delete(uuid);
      const status = actor && outOfStep(actor);
      if (!status) suspects.delete(uuid);
      else if (isKeeperOf(uuid)) {
        underWay.set(uuid, { status, had: !status.isOn(actor) });
        inBackground(correct(actor, status));
      }
    }
  });
}
