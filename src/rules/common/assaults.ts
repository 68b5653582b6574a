import type { SequelCall } from "./choice.ts";
import { sendIntent, type Harm } from "./intents.ts";
import type { Play } from "./play.ts";
import { runSequel } from "./rulebook.ts";
import type { Doc } from "./world.ts";

/** An attack from another game. `then` is what a hit brings besides its harm. It runs with the victim as its chooser. */
export type Assault = { harm: Harm; then?: SequelCall };

/** Whether her own rules decide if it hits, in place of the attacker's roll. */
export function defendsHerself({ rulebook }: Play, { type }: Doc): boolean {
  return !!rulebook.kinds[type]?.defend;
}

export function landAssault(play: Play, doc: Doc, { harm, then }: Assault): void {
  if (harm.amount) sendIntent(play, doc, harm);
  if (then) play.afterwards(() => runSequel(play, then, doc));
}

/** It simply lands on someone who has no defence of her own. */
export function assail(play: Play, doc: Doc, assault: Assault): void {
  const kind = play.rulebook.kinds[doc.type];
  if (kind?.defend) kind.defend(play, doc, assault);
  else landAssault(play, doc, assault);
}
