import { plays } from "../../../ledger/rights.ts";
import type { Proposal } from "../../../rules/dungeon-bitches/intimacy/proposal.ts";
import { seats } from "../../common/ledger/seats.ts";

function maySpeakFor(user: User.Implementation | undefined, uuid: string): boolean {
  return !!user?.id && user.active && plays(seats, { id: user.id, isGM: user.isGM }, { uuid, name: "" });
}

/** The one connected user to ask for a character: this user, or else her own player, or else the active GM. */
export function voiceOf(uuid: string): string | undefined {
  const assigned = game.users.filter(({ character }) => character?.uuid === uuid);
  const candidates = [game.user, ...assigned, game.users.activeGM ?? undefined, ...game.users];
  return candidates.find((user) => maySpeakFor(user, uuid))?.id ?? undefined;
}

export function isEveryoneHere({ scene, voices }: Proposal): boolean {
  return scene.people.every((uuid) => maySpeakFor(game.users.get(voices[uuid] ?? ""), uuid));
}

/** Only a GM can write to several players' characters, and a scene must not wait for one in storage. */
export function lacksGM({ voices }: Proposal): boolean {
  return !seats.activeGM() && new Set(Object.values(voices)).size > 1;
}
