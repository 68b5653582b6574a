import { addToItem, type Held } from "../../common/items.ts";
import { Refusal, say } from "../../common/text.ts";
import type { Doc } from "../../common/world.ts";
import { acquire, lotOf, useUp } from "../adventurers/stacks.ts";
import type { Way } from "../crawl/camp-action.ts";
import { GEAR, gearOf, isUsable, type Gear } from "../items.ts";
import { hasTrait } from "../traits.ts";
import { capacityOf } from "./loading.ts";
import { dryWith } from "./powder.ts";

function gatherBullets(doc: Doc, sling: Held<Gear>): Way {
  return {
    id: sling._id,
    label: sling.name,
    take(play) {
      addToItem(play, doc, sling, "charge.fired", -sling.system.charge.fired);
      play.note(
        say("PRIMROSE.Arms.Note.Bullets", { name: doc.name, item: sling.name, count: capacityOf(sling.system) }),
        doc,
      );
    },
  };
}

function rollCartridges(doc: Doc, shot: Held<Gear>): Way {
  return {
    id: `${shot._id} cartridges`,
    label: say("PRIMROSE.Arms.Cartridges", { item: shot.name }),
    async take(play) {
      const stock = gearOf({ items: await play.campaign.catalogue([GEAR]) });
      const pattern = stock.find(({ system }) => hasTrait(system, "cartridge"));
      if (!pattern) throw new Refusal("PRIMROSE.Camp.Refused.NoPattern", { item: shot.name });
      const count = lotOf(shot.system);
      useUp(play, doc, shot, count);
      acquire(play, play.require(doc.uuid), { ...pattern, system: { ...pattern.system, quantity: count } });
      play.note(say("PRIMROSE.Arms.Note.Rolled", { name: doc.name, item: pattern.name, count }), doc);
    },
  };
}

/** What Fletch Arrows can do besides arrows. */
export function shotMakingWays(doc: Doc): Way[] {
  const slings = gearOf(doc).filter(
    ({ system }) => isUsable(system) && hasTrait(system, "pouch") && system.charge.fired > 0,
  );
  const shot = dryWith(doc, "horn").length ? dryWith(doc, "shot") : [];
  return [...slings.map((sling) => gatherBullets(doc, sling)), ...shot.map((bag) => rollCartridges(doc, bag))];
}
