import * as v from "valibot";
import { reconcile, type Claims, type Grant } from "../../../rules/common/grants.ts";
import { equal } from "../../../rules/common/json.ts";
import { borrowerOf, hasPresence, patronOf } from "../../../rules/common/presence.ts";
import { withRemovals } from "../compat.ts";
import { actorAt } from "../ledger/actors.ts";
import { ledger } from "../ledger/connection.ts";
import { listen } from "../ledger/news.ts";
import { seats } from "../ledger/seats.ts";
import { docOf } from "../ledger/store.ts";
import { inBackground } from "../words.ts";

/** Only a GM may change ownership. So loans and service are facts on the sheet, and the active GM's tab mirrors them. */

const storedGrants = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(v.object({ user: v.string(), was: v.optional(v.number()), isLoan: v.boolean(), isOverruled: v.boolean() })),
);

function grantsOn(actor: Actor.Implementation): Grant[] {
  const parsed = v.safeParse(storedGrants, actor.flags.primrose?.grants);
  return parsed.success ? parsed.output : [];
}

function claimsOn(actor: Actor.Implementation): Claims {
  const doc = docOf(actor);
  const [borrower, patron] = [game.users.get(borrowerOf(doc)), patronOf(doc)];
  const patrons = patron ? actorAt(patron) && seats.owners(patron) : [];
  return { borrower: borrower && !borrower.isGM ? borrower.id : "", patrons };
}

/** The record of what was given goes in the same write as the gift, so that neither can land alone. */
function correctionOf(actor: Actor.Implementation): object | undefined {
  const doc = docOf(actor);
  if (!hasPresence(doc) || !(actor.flags.primrose?.grants ?? (borrowerOf(doc) || patronOf(doc)))) return undefined;
  const granted = grantsOn(actor);
  const { grants, changes } = reconcile(actor._source.ownership, granted, claimsOn(actor));
  if (equal(grants, granted)) return undefined;
  const flags = { primrose: { grants: JSON.stringify(grants) } };
  return foundry.utils.isEmpty(changes) ? { flags } : { flags, ownership: withRemovals(changes) };
}

export function mirrorOwnership(): void {
  /** By actor, the correction on its way. It counts as over when it shows, since its acknowledgement may be lost. */
  const underWay = new Map<object, string | undefined>();
  let isSuspect = true;
  listen(({ actors, everything }) => {
    isSuspect ||= everything || actors.size > 0;
    if (!isSuspect || !game.user.isActiveGM || !ledger().isWritingTab) return;
    isSuspect = false;
    for (const actor of game.actors) {
      const record = actor.flags.primrose?.grants;
      if (underWay.has(actor) && underWay.get(actor) === record) continue;
      underWay.delete(actor);
      const correction = correctionOf(actor);
      if (!correction) continue;
      underWay.set(actor, record);
      inBackground(actor.update(correction).finally(() => underWay.delete(actor)));
    }
  });
}
