import { openPlans } from "../../../ledger/desks.ts";
import { duesOf, offerDue, offerIdOf } from "../../../rules/seas/dues.ts";
import { SHIP } from "../../../rules/seas/ship.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { listen } from "../../common/ledger/news.ts";
import { docOf } from "../../common/ledger/store.ts";
import { inBackground } from "../../common/words.ts";

/** Those that this tab has sent, whatever came of them. */
const sent = new Set<string>();

/** While a step is half written, the clock may have moved ahead of the cargo that the same step clears away. */
function offerDues(): void {
  const { context, isWritingTab } = ledger();
  if (!game.user.isActiveGM || !isWritingTab) return;
  const ships = game.actors.filter(({ type }) => type === SHIP).map(docOf);
  const dues = ships.flatMap((ship) => duesOf(context, ship).map((due) => ({ ship, due, id: offerIdOf(ship, due) })));
  const fresh = dues.filter(
    ({ ship, id }) => !sent.has(id) && !game.messages.has(id) && !context.archive.action(ship.uuid, id),
  );
  if (!fresh.length || openPlans(context.seats).length) return;
  for (const { ship, due, id } of fresh) {
    sent.add(id);
    const options = { mode: "gm", replyTo: { id, invitation: undefined } } as const;
    inBackground(ledger().start(offerDue, ship.uuid, { due: due.id }, options));
  }
}

/** Offers the GM what falls due when something other than sailing moves the clock. */
export function watchDues(): void {
  listen(offerDues);
  offerDues();
}
