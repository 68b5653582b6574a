import { burntOutBetween, lightsOf, radiusOf } from "../../../rules/old-school/travel/light.ts";
import { actorAt } from "../../common/ledger/actors.ts";
import { listen } from "../../common/ledger/news.ts";
import { docOf, store } from "../../common/ledger/store.ts";
import { isKeeperOf } from "../../common/statuses.ts";
import { inBackground, inform } from "../../common/words.ts";
import { radiusShown, shine } from "./token-light.ts";

/** A token's light only mirrors what its actor has burning. The tab that keeps her status icons keeps this in step too. */

type Token = TokenDocument.Implementation;

function allTokens(): Token[] {
  return game.scenes.contents.flatMap(({ tokens }) => tokens.contents);
}

function tokensOf(actor: Actor.Implementation | undefined): Token[] {
  if (!actor) return [];
  return actor.token ? [actor.token] : allTokens().filter(({ actorId }) => actorId === actor.id);
}

function isGone({ parent, id }: Token): boolean {
  return !game.scenes.get(parent?.id ?? "")?.tokens.has(id ?? "");
}

export function mirrorLights(): void {
  /** Tokens that may be out of step, and those that the clock could put out of step. */
  const watched = new Set(allTokens().filter((token) => token.actorLink || radiusShown(token) > 0));
  /** By token, what it showed when a correction was sent. That is over when it shows, since its answer may be lost. */
  const underWay = new Map<Token, number>();

  const settle = (token: Token): void => {
    const { actor } = token;
    const [doc, shown] = [actor && docOf(actor), radiusShown(token)];
    if (underWay.get(token) === shown) return;
    underWay.delete(token);
    const wanted = doc ? radiusOf(doc, store.time) : 0;
    if (isGone(token) || (!shown && !(doc && lightsOf(doc).length))) watched.delete(token);
    else if (wanted !== shown && isKeeperOf(actor?.uuid ?? "")) {
      underWay.set(token, shown);
      // One that was turned down is tried again at the next news, and not at once.
      inBackground(shine(token, wanted).finally(() => radiusShown(token) === shown && underWay.delete(token)));
    }
  };
  const watch = (token: Token): void => {
    watched.add(token);
    settle(token);
  };

  listen(({ actors }) => {
    for (const uuid of actors) for (const token of tokensOf(actorAt(uuid))) watched.add(token);
    watched.forEach(settle);
  });
  Hooks.on("createToken", watch);
  Hooks.on("updateToken", (token, changed) => {
    if (["flags", "actorId", "actorLink"].some((key) => key in changed)) watch(token);
  });
}

/** However the clock was moved, a light's owners and the GMs hear that it has failed. */
export function reportBurnouts(): void {
  Hooks.on("updateWorldTime", (time, delta) => {
    const unlinked = allTokens().flatMap((token) =>
      !token.actorLink && token.flags.primrose?.light !== undefined ? (token.actor ?? []) : [],
    );
    for (const actor of [...game.actors, ...unlinked].filter(({ isOwner }) => isOwner)) {
      burntOutBetween(docOf(actor), time - delta, time).forEach(inform);
    }
  });
}
