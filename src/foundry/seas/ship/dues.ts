import { openPlans } from "../../../ledger/desks.ts";
import type { StartOptions } from "../../../ledger/ledger.ts";
import type { Doc } from "../../../rules/common/world.ts";
import { duesOf, offerDue, offerIdOf } from "../../../rules/seas/dues.ts";
import { offerRising, risingOf } from "../../../rules/seas/perils/rising.ts";
import { SHIP, vesselOf } from "../../../rules/seas/ship.ts";
import { actorAt } from "../../common/ledger/actors.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { listen } from "../../common/ledger/news.ts";
import { docOf } from "../../common/ledger/store.ts";
import { inBackground } from "../../common/words.ts";

/** Those that this tab has sent, whatever came of them. */
const sent = new Set<string>();

type Offer = { home: string; id: string; send(options: StartOptions): Promise<unknown> };

/** A vessel offers what falls due aboard. The zombie sickness may also run its course in someone who is in no crew. */
function offersAt(doc: Doc): Offer[] {
  const [{ context }, home] = [ledger(), doc.uuid];
  if (doc.type === SHIP) {
    return duesOf(context, doc).map((due) => ({
      home,
      id: offerIdOf(doc, due),
      send: (options) => ledger().start(offerDue, home, { due: due.id }, options),
    }));
  }
  const rising = risingOf(context, doc);
  if (!rising || vesselOf(context.world, home)) return [];
  return [{ home, id: offerIdOf(doc, rising), send: (options) => ledger().start(offerRising, home, {}, options) }];
}

/** Those who have changed since the last look. Without a list, anyone may have. */
let suspects: Set<string> | undefined;

/** While a step is half written, the clock may have moved ahead of the cargo that the same step clears away. */
function offerDues(): void {
  const { context, isWritingTab } = ledger();
  if (!game.user.isActiveGM || !isWritingTab || suspects?.size === 0 || openPlans(context.seats).length) return;
  const tokens = game.scenes.current?.tokens.filter(({ actorLink }) => !actorLink) ?? [];
  // A vessel's dues rest on her crew too, and a token's on the actor behind it.
  const docs = context.world.actors().filter(({ uuid, type }) => type === SHIP || (suspects?.has(uuid) ?? true));
  const fresh = [...docs, ...tokens.flatMap(({ actor }) => (actor ? docOf(actor) : []))]
    .flatMap(offersAt)
    .filter(({ home, id }) => !sent.has(id) && !game.messages.has(id) && !context.archive.action(home, id));
  suspects = new Set();
  for (const offer of fresh) {
    sent.add(offer.id);
    inBackground(offer.send({ mode: "gm", replyTo: { id: offer.id, invitation: undefined } }));
  }
}

/** Offers the GM what falls due when something other than sailing moves the clock. */
export function watchDues(): void {
  listen(({ actors, everything }) => {
    // Someone who leaves a crew takes her sickness with her, though only the vessel changes.
    if (everything || [...actors].some((uuid) => actorAt(uuid)?.type === SHIP)) suspects = undefined;
    for (const uuid of actors) suspects?.add(uuid);
    offerDues();
  });
  offerDues();
}
