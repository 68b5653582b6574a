import type { Held } from "../../common/items.ts";
import type { Play } from "../../common/play.ts";
import { refuseWith, say, type Phrase } from "../../common/text.ts";
import type { Doc } from "../../common/world.ts";
import { adventurerOf, spendResolve } from "../adventurer.ts";
import { hasFreeHand } from "../adventurers/slots.ts";
import { hasEffect } from "../effects.ts";
import { fire, type Augment } from "./augment.ts";
import { isBlownOff } from "./body.ts";

/** Why she cannot use it now, if there is a reason. */
export function obstacleToUse(doc: Doc, { name: item, system }: Held<Augment>): Phrase | undefined {
  const values = { name: doc.name, item };
  if (isBlownOff(system)) return say("PRIMROSE.Augment.Refused.Spent", values);
  if (system.does.explodes && !hasFreeHand(doc)) return say("PRIMROSE.Augment.Refused.HandsFull", values);
  if (system.does.voiced && hasEffect(doc, "silence")) return say("PRIMROSE.Augment.Refused.Silenced", values);
  if (system.does.drone && !system.holds.name) return say("PRIMROSE.Augment.Refused.Unlinked", values);
  const isSpent = system.costsResolve && adventurerOf(doc)?.resolve.value === 0;
  return isSpent ? say("PRIMROSE.Adventurer.Refused.NoResolve", values) : undefined;
}

export function payFor(play: Play, doc: Doc, item: Held<Augment>): void {
  refuseWith(obstacleToUse(doc, item));
  if (item.system.costsResolve && adventurerOf(doc)) spendResolve(play, doc);
  if (!item.system.does.explodes) return;
  fire(play, doc, item);
  play.note(say("PRIMROSE.Augment.Note.BlownOff", { name: doc.name, item: item.name }), doc);
}
