import { deriveId } from "../../../rules/common/ids.ts";
import { say, type Text } from "../../../rules/common/text.ts";
import { isNewerWorld } from "../../common/format.ts";
import { openSheet } from "../../common/windows/open-sheet.ts";
import { inform, inWords, warn } from "../../common/words.ts";
import { rulesInForce } from "../settings.ts";
import { addToWorld, file, MAX_OFFER_LENGTH, MAX_OFFERS, offersOf, type Offer } from "./offers.ts";

/** Where a pasted class goes. `take` says whether it went. */
export interface Destination {
  id: string;
  title: string;
  submit: Text;
  isWholeClass: boolean;
  take(offer: Offer): Promise<boolean>;
}

const BRINGING = { id: "primrose-bring-class", title: "PRIMROSE.Bring.Title", isWholeClass: true };

function refuses(reason: Text | undefined): boolean {
  if (reason) warn(reason);
  return !!reason;
}

function faultIn(offer: Offer): Text | undefined {
  if (isNewerWorld()) return say("PRIMROSE.Format.Locked");
  if (!offer.name) return say("PRIMROSE.Bring.Refused.NoName");
  const isTooLong = JSON.stringify(offer).length > MAX_OFFER_LENGTH;
  return isTooLong ? say("PRIMROSE.Bring.Refused.TooLong", { limit: MAX_OFFER_LENGTH }) : undefined;
}

export function toGM(): Destination {
  return {
    ...BRINGING,
    submit: say("PRIMROSE.Bring.Send"),
    async take(offer) {
      const waiting = offersOf(game.user).filter(({ verdict }) => !verdict);
      // Sending a name again replaces what waits under it.
      const id = waiting.find(({ name }) => name === offer.name)?.id ?? foundry.utils.randomID();
      const isFull = waiting.filter((other) => other.id !== id).length >= MAX_OFFERS;
      const barred = rulesInForce().anyClass ? undefined : say("PRIMROSE.Bring.Refused.Off");
      const full = isFull ? say("PRIMROSE.Bring.Refused.TooMany", { limit: MAX_OFFERS }) : undefined;
      if (refuses(barred ?? full ?? faultIn(offer))) return false;
      await file(game.user, id, offer);
      // A write that fails may not throw, and her window must then stay open.
      const isFiled = offersOf(game.user).some((filed) => filed.id === id);
      if (refuses(isFiled ? undefined : say("PRIMROSE.Refused.NotSent"))) return false;
      inform(say(game.users.activeGM ? "PRIMROSE.Bring.Sent" : "PRIMROSE.Bring.SentToAbsent", { name: offer.name }));
      return true;
    },
  };
}

export function toWorld(): Destination {
  return {
    ...BRINGING,
    submit: say("PRIMROSE.Bring.Add"),
    async take(offer) {
      const item = refuses(faultIn(offer)) ? undefined : await addToWorld(offer, foundry.utils.randomID());
      await openSheet(item);
      return !!item;
    },
  };
}

export function intoClass(item: Item.Implementation): Destination {
  return {
    id: `primrose-table-for-${deriveId(item.uuid)}`,
    title: inWords(say("PRIMROSE.Bring.TableFor", { name: item.name })),
    submit: say("PRIMROSE.Bring.Replace"),
    isWholeClass: false,
    async take({ role: { levels, columns } }) {
      await item.update({ system: { levels, columns } });
      return true;
    },
  };
}
