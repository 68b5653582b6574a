import type { Kind } from "../../../rules/common/intents.ts";
import { isAway } from "../../../rules/common/presence.ts";
import { say, type Text } from "../../../rules/common/text.ts";
import { acquaintances, targeted, type Acquaintance } from "../acquaintances.ts";
import { ledger } from "../ledger/connection.ts";
import { docOf } from "../ledger/store.ts";
import { isTypePlayed, playedSubjects } from "../subject.ts";

export interface Group {
  id: string;
  name: Text;
  members: Acquaintance[];
}

export function kindOf({ type }: { type: string }): Kind | undefined {
  return ledger().context.rulebook.kinds[type];
}

export function canAnswer(actor: Actor.Implementation): boolean {
  return !!kindOf(actor)?.answersWith;
}

function isHere(actor: Actor.Implementation): boolean {
  const doc = docOf(actor);
  return canAnswer(actor) && !isAway(doc) && !kindOf(actor)?.mortal?.isDead(doc);
}

/** Everyone who can be asked. An unlinked actor in the directory is only the pattern for its tokens. */
export function candidates(): Acquaintance[] {
  const isSomeone = ({ isToken, prototypeToken, hasPlayerOwner }: Actor.Implementation): boolean =>
    isToken || prototypeToken.actorLink || hasPlayerOwner;
  return acquaintances().filter(({ actor }) => isHere(actor) && isTypePlayed(actor.type) && isSomeone(actor));
}

/** The groups that have anyone in them, the likeliest first. */
export function groups(): Group[] {
  const everyone = candidates();
  const among = (listed: readonly { uuid: string }[]): Acquaintance[] =>
    everyone.filter(({ uuid }) => listed.some((member) => member.uuid === uuid));
  const bands = game.actors.map((actor) => ({
    id: actor.uuid,
    name: actor.name,
    members: among(playedSubjects().flatMap((subject) => subject.membersOf?.(docOf(actor)) ?? [])),
  }));
  return [
    { id: "targets", name: say("PRIMROSE.Call.Group.targets"), members: among(targeted()) },
    {
      id: "players",
      name: say("PRIMROSE.Call.Group.players"),
      members: everyone.filter(({ actor }) => actor.hasPlayerOwner),
    },
    ...bands,
  ].filter(({ members }) => members.length);
}
