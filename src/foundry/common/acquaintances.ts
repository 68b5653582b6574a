import { distinct, type Ref } from "../../rules/common/world.ts";
import { publicName } from "./ledger/actors.ts";
import { byName } from "./words.ts";

export type Acquaintance = Ref & { img: string; type: string; actor: Actor.Implementation };

function acquaintance(actor: Actor.Implementation): Acquaintance {
  return { uuid: actor.uuid, name: publicName(actor), img: actor.img ?? "", type: actor.type, actor };
}

function tokensOf(actor: Actor.Implementation): TokenDocument.Implementation[] {
  if (actor.isToken && actor.token) return [actor.token];
  return game.scenes.current?.tokens.filter(({ actorId }) => actorId === actor.id) ?? [];
}

/** The GM hides someone by withholding permission to see her, or by hiding all her tokens in the scene. */
export function isKnown(actor: Actor.Implementation): boolean {
  if (game.user.isGM || actor.hasPlayerOwner) return true;
  if (!actor.isToken && !actor.testUserPermission(game.user, "LIMITED")) return false;
  const tokens = tokensOf(actor);
  return !tokens.length || tokens.some(({ hidden }) => !hidden);
}

/** Someone whom the story has left behind. Any game's model may have the field. */
export function isArchived(actor: Actor.Implementation): boolean {
  return foundry.utils.getProperty(actor._source, "system.archived") === true;
}

/** The actors whose tokens this user has targeted. With no scene there are none. */
export function targeted(): Acquaintance[] {
  const seen = [...game.user.targets].filter(({ document }) => game.user.isGM || !document.hidden);
  return distinct(seen.flatMap(({ actor }) => (actor ? [acquaintance(actor)] : [])));
}

/** Everyone whom this user may name: her targets, then the players' characters, then the rest by name. */
export function acquaintances(): Acquaintance[] {
  const known = game.actors
    .filter((actor) => actor.type !== "table" && isKnown(actor) && !isArchived(actor))
    .sort((a, b) => Number(b.hasPlayerOwner) - Number(a.hasPlayerOwner) || byName(a, b));
  const aimedAt = targeted();
  return [...aimedAt, ...known.map(acquaintance).filter(({ uuid }) => !aimedAt.some((target) => target.uuid === uuid))];
}
