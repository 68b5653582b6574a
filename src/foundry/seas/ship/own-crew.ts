import { say, type Text } from "../../../rules/common/text.ts";
import type { Doc } from "../../../rules/common/world.ts";
import { ableCrew } from "../../../rules/seas/crew.ts";
import { actorAt } from "../../common/ledger/actors.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { inWords, warn } from "../../common/words.ts";

/** Those aboard who can act, and whom this user owns. */
export function ownCrew(ship: Doc): Doc[] {
  return ableCrew(ledger().context, ship).filter(({ uuid }) => actorAt(uuid)?.isOwner);
}

/** The UUID of the one of them who is meant. She is asked only if there are several. */
export async function whichOfHers(ship: Doc, title: Text): Promise<string | undefined> {
  const hers = ownCrew(ship).map(({ uuid }) => uuid);
  if (!hers.length) warn(say("PRIMROSE.Crew.Refused.NoneOfYours", { ship: ship.name }));
  if (hers.length < 2) return hers[0];
  const { pickActor } = await import("../../common/windows/pick-actor.ts");
  return pickActor({ title: inWords(title), accepts: ({ uuid }) => hers.includes(uuid) });
}
