import type { Player } from "../../../rules/common/gifts.ts";
import { borrowerOf, patronOf } from "../../../rules/common/presence.ts";
import { docOf } from "../ledger/store.ts";
import { isScratch } from "../self-check/scratch.ts";
import type { Starter } from "./starter.ts";

/** A character that everyone owns, a loan and a retainer are not her own. */
function isHers(actor: Actor.Implementation, user: User.Implementation): boolean {
  if (isScratch(actor) || !actor.testUserPermission(user, "OWNER")) return false;
  if (user.character === actor) return true;
  const doc = docOf(actor);
  const isNamed = actor.ownership[user.id ?? ""] === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER;
  return isNamed && borrowerOf(doc) !== user.id && !patronOf(doc);
}

export function standingOf(user: User.Implementation, starters: Starter[]): Player {
  const holds = starters.flatMap((starter) =>
    game.actors
      .filter((actor) => actor.type === starter.type && isHers(actor, user))
      .map((actor) => ({ id: actor.id, game: starter.id, isBlank: starter.isBlank(docOf(actor)) })),
  );
  return { holds, assigned: user.character?.id ?? undefined, gift: user.flags.primrose?.gift };
}
