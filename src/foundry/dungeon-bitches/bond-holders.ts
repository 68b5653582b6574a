import type { Tally } from "../../rules/common/changes.ts";
import { equal } from "../../rules/common/json.ts";
import { bondsOf, holdsBonds } from "../../rules/dungeon-bitches/bonds.ts";
import { docOf } from "../common/ledger/store.ts";

export function bondsHeldBy(actor: Actor.Implementation | undefined): Tally[] {
  return bondsOf(actor && docOf(actor));
}

/** Unlinked tokens in this scene with Bonds of their own. The rest only mirror the actor behind them. */
function tokenHolders(): Actor.Implementation[] {
  const actors = game.scenes.current?.tokens.map(({ actor }) => actor) ?? [];
  return actors.flatMap((actor) =>
    actor?.isToken && !equal(bondsHeldBy(actor), bondsHeldBy(game.actors.get(actor.id ?? ""))) ? [actor] : [],
  );
}

/** Everyone who holds Bonds or could, whether or not this user may know of her. */
export function bondHolders(): Actor.Implementation[] {
  return [...game.actors.filter((actor) => holdsBonds(docOf(actor))), ...tokenHolders()];
}
