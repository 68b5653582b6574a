import type { CallLink } from "../../../rules/common/call-links.ts";
import { callForRolls } from "../../../rules/common/calls.ts";
import { dealHarm } from "../../../rules/common/deal.ts";
import { say } from "../../../rules/common/text.ts";
import { targeted } from "../acquaintances.ts";
import { warn } from "../words.ts";
import { openCall } from "./call-window.ts";
import { canAnswer } from "./groups.ts";
import { sendToGroup } from "./sending.ts";

/** Her targets among those that she owns, or else the character that she plays. */
function playersOwn(): string[] {
  const aimed = targeted().filter(({ actor }) => actor.isOwner);
  if (aimed.length) return aimed.map(({ uuid }) => uuid);
  const owned = game.actors.filter((actor) => actor.isOwner && canAnswer(actor));
  const own = game.user.character ?? (owned.length === 1 ? owned[0] : undefined);
  return own ? [own.uuid] : [];
}

/** A GM's click is for her targets, and with none it opens the control. A player's is for her own character. */
export async function followLink(link: CallLink, reason: string): Promise<unknown> {
  const actors = game.user.isGM ? targeted().map(({ uuid }) => uuid) : playersOwn();
  if (actors.length) {
    return "amount" in link
      ? sendToGroup(dealHarm, { actors, reason, ...link })
      : sendToGroup(callForRolls, { actors, reason, ...link });
  }
  if (game.user.isGM) return openCall({ reason, ...link });
  warn(say("PRIMROSE.Link.NoCharacter"));
  return undefined;
}
