import { say } from "../../../rules/common/text.ts";
import { inBackground, inform } from "../../common/words.ts";
import { rulesInForce } from "../settings.ts";
import { file, offersOf, waitingOffers } from "./offers.ts";

const told = new Set<string>();

function isNews(id: string): boolean {
  return !told.has(id) && !!told.add(id);
}

export function isReviewDue(): boolean {
  return game.user.isGM && rulesInForce().anyClass && waitingOffers().length > 0;
}

function tell(): void {
  for (const { id, user, name } of isReviewDue() ? waitingOffers() : []) {
    if (isNews(id)) inform(say("PRIMROSE.Bring.Arrived", { user: user.name, name }));
  }
  for (const { id, name, verdict } of offersOf(game.user)) {
    if (!verdict || !isNews(`${id} ${verdict}`)) continue;
    inform(say(`PRIMROSE.Bring.Verdict.${verdict}`, { name }));
    inBackground(file(game.user, id, null));
  }
}

/** Tells a GM of each class that waits, and a player of each verdict, whenever they are next here. */
export function followOffers(): void {
  tell();
  Hooks.on("updateUser", (_user, changed) => {
    if (foundry.utils.hasProperty(changed, "flags.primrose.classOffers")) tell();
  });
}
