import type { Held } from "../../common/items.ts";
import type { Play } from "../../common/play.ts";
import { namesOf, say } from "../../common/text.ts";
import type { Doc, World } from "../../common/world.ts";
import { endEffect, giveEffect, hasEffect } from "../effects.ts";
import { gearOf, isUsable, type Gear } from "../items.ts";
import { hasTrait } from "../traits.ts";
import { crawlIn, guildIn, setListed } from "./state.ts";

export type Sight = "bright" | "dim" | "dark";

export function flamesOf(doc: Doc): Held<Gear>[] {
  return gearOf(doc).filter(({ system }) => system.lit && isUsable(system));
}

export function sightOf(world: World, doc: Doc): Sight {
  if (flamesOf(doc).length) return "bright";
  const isShared = guildIn(world)
    .flatMap(flamesOf)
    .some(({ system }) => !hasTrait(system, "holderOnly"));
  return isShared ? "dim" : "dark";
}

/** Only the Blindness that the dark gave is ended by light. In `daylight`, all of it is. */
export function liftDarkness(play: Play, daylight = false): void {
  for (const entry of crawlIn(play.draft).benighted) {
    const doc = play.draft.read(entry.id);
    if (doc && !daylight && sightOf(play.draft, doc) === "dark") continue;
    setListed(play, "benighted", entry, false);
    if (doc) endEffect(play, doc, "blind");
  }
}

/** For when a light has gone out. A guild that had none lit is taken to be somewhere that needs none. */
export function fallDark(play: Play): void {
  const { draft } = play;
  const lost = guildIn(draft).filter((doc) => sightOf(draft, doc) === "dark");
  if (lost.length) play.note(say("PRIMROSE.Crawl.Note.Dark", { names: namesOf(lost) }));
  for (const doc of lost) {
    if (hasEffect(doc, "blind")) continue;
    setListed(play, "benighted", { id: doc.uuid }, true);
    giveEffect(play, doc, "blind");
  }
}
