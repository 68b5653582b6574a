import { offerOnce } from "../../common/announcement.ts";
import type { Play } from "../../common/play.ts";
import { say } from "../../common/text.ts";
import { adventurerOf, isDown } from "../adventurer.ts";
import { inflict } from "../challenge/riposte.ts";
import { figuresIn, type Figure } from "../challenge/state.ts";
import type { Blow } from "../challenge/weapon-traits.ts";
import { endEffect, giveEffect, hasEffect } from "../effects.ts";
import { forget, linger, lingeringIn } from "./lingering.ts";
import { powderChoice } from "./powder.ts";

export function ignite(play: Play, { target: { doc }, weapon }: Blow): void {
  giveEffect(play, doc, "burn", weapon?.name);
  const choice = powderChoice(play.require(doc.uuid));
  if (choice) play.ask(choice);
}

/** However often she is hit, she has one after-burn to come. */
export function cling(play: Play, { target: { id }, weapon }: Blow): void {
  const clings = lingeringIn(play.draft, "afterburn").some(({ inside }) => inside.includes(id));
  if (weapon && !clings) linger(play, "afterburn", weapon, { inside: [id] });
}

function isPastHarm({ doc }: Figure): boolean {
  return adventurerOf(doc)?.conditions.dead ?? isDown(doc);
}

export function burnOn(play: Play): void {
  for (const figure of figuresIn(play.draft).filter((each) => !isPastHarm(each))) {
    const isAlight = hasEffect(figure.doc, "burn");
    const afterburn = lingeringIn(play.draft, "afterburn").find(({ inside }) => inside.includes(figure.id));
    if (isAlight || afterburn)
      inflict(play, figure, say(isAlight ? "PRIMROSE.Arms.Flames" : "PRIMROSE.Arms.Afterburn"), { amount: 1 });
    if (!isAlight && afterburn) forget(play, afterburn);
    const choice = isAlight && powderChoice(figure.doc);
    if (choice) offerOnce(play, choice);
  }
}

export function beatOutFlames(play: Play): void {
  for (const { doc } of figuresIn(play.draft)) endEffect(play, doc, "burn");
  for (const entry of lingeringIn(play.draft, "afterburn")) forget(play, entry);
}
