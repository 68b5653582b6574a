import * as v from "valibot";
import { line } from "../../common/input.ts";
import { requireAmong, setOnItem, withinItem, type Held } from "../../common/items.ts";
import type { Play } from "../../common/play.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { refuseWith, say, type Phrase } from "../../common/text.ts";
import type { Ref } from "../../common/world.ts";
import { givenGear, ownGear } from "../adventurers/packing.ts";
import { acquire, useUp } from "../adventurers/stacks.ts";
import { liftDarkness } from "../crawl/darkness.ts";
import { isUsable, type Gear } from "../items.ts";
import { hasTrait } from "../traits.ts";
import { fittingsOf, givesLight } from "./fittings.ts";

export const MOST_FITTINGS = 5;

export function obstacleToFitting(gun: Held<Gear>, part: Held<Gear>): Phrase | undefined {
  const values = { gun: gun.name, item: part.name, limit: MOST_FITTINGS };
  const fitted = fittingsOf(gun.system);
  if (!hasTrait(part.system, "attachment") || !isUsable(part.system) || gun._id === part._id)
    return say("PRIMROSE.Arms.Refused.NoAttachment", values);
  if (!hasTrait(gun.system, "mount")) return say("PRIMROSE.Arms.Refused.NoMount", values);
  if (fitted.some(({ name }) => name === part.name)) return say("PRIMROSE.Arms.Refused.Fitted", values);
  return fitted.length >= MOST_FITTINGS ? say("PRIMROSE.Arms.Refused.Crowded", values) : undefined;
}

function setFitted(play: Play, owner: Ref, gun: Held<Gear>, part: Held<Gear>, isFitted: boolean): void {
  const entry = { id: part._id, item: JSON.stringify(part) };
  play.draft.apply({ op: isFitted ? "addEntry" : "removeEntry", ...withinItem(owner, gun), path: "fittings", entry });
}

/** `part` is the id of one that she carries, or a whole Item from elsewhere. */
export const fitAttachment = defineProcedure(v.object({ gun: line, part: v.unknown() }), {
  id: "tarot.fitAttachment",

  start(play, input) {
    const [doc, gun] = ownGear(play, input.gun);
    const part = typeof input.part === "string" ? ownGear(play, input.part)[1] : givenGear(play, input.part);
    refuseWith(obstacleToFitting(gun, part));
    if (part._id) useUp(play, doc, part);
    setFitted(
      play,
      doc,
      gun,
      { ...part, _id: play.newId(), system: { ...part.system, quantity: 1, lit: false, fittings: [] } },
      true,
    );
    if (part.system.lit && gun.system.at !== "pack") {
      setOnItem(play, doc, gun, "lit", true);
      liftDarkness(play);
    }
    play.note(say("PRIMROSE.Arms.Note.Fits", { name: doc.name, item: part.name, gun: gun.name }), doc);
    return say("PRIMROSE.Arms.Step.Fitted");
  },
});

export const removeAttachment = defineProcedure(v.object({ gun: line, part: line }), {
  id: "tarot.removeAttachment",

  start(play, input) {
    const [doc, gun] = ownGear(play, input.gun);
    const part = requireAmong(fittingsOf(gun.system), input.part, doc);
    setFitted(play, doc, gun, part, false);
    if (!givesLight(ownGear(play, gun._id)[1].system)) setOnItem(play, doc, gun, "lit", false);
    acquire(play, play.require(doc.uuid), part);
    play.note(say("PRIMROSE.Arms.Note.Unfits", { name: doc.name, item: part.name, gun: gun.name }), doc);
    return say("PRIMROSE.Arms.Step.Unfitted");
  },
});
