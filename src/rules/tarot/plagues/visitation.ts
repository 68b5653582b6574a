import * as v from "valibot";
import { announce, describeAnnouncement } from "../../common/announcement.ts";
import { line } from "../../common/input.ts";
import { requireAmong } from "../../common/items.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { say } from "../../common/text.ts";
import { requirePerson } from "../adventurer.ts";
import { afflictionsOf, remove } from "./afflictions.ts";
import { castPlague, requirePlague } from "./cast.ts";
import { afflict } from "./onset.ts";

const ICON = "systems/primrose/icons/cursed-star.svg";

/** `plague` is the UUID of an affliction. Blank rolls for one. */
export const bringPlague = defineProcedure(
  v.object({ plague: v.optional(line, ""), withHorror: v.optional(v.boolean(), false) }),
  {
    id: "tarot.bringPlague",
    gmOnly: true,

    async start(play, { plague, withHorror }) {
      const doc = requirePerson(play, play.home.uuid);
      const title = announce(play, say("PRIMROSE.Sorcery.Maleficence"), ICON, doc.name);
      if (plague) await afflict(play, doc, await requirePlague(play, plague), withHorror);
      else await castPlague(play, doc);
      return title;
    },

    describe: describeAnnouncement,
  },
);

export const liftPlague = defineProcedure(v.object({ item: line }), {
  id: "tarot.liftPlague",
  gmOnly: true,

  start(play, { item }) {
    const doc = requirePerson(play, play.home.uuid);
    const plague = requireAmong(afflictionsOf(doc), item, doc);
    remove(play, doc, plague);
    play.note(say("PRIMROSE.Plague.Note.Lifted", { name: doc.name, plague: plague.name }), doc);
    return announce(play, say("PRIMROSE.Plague.Lifted"), plague.img ?? ICON, doc.name);
  },

  describe: describeAnnouncement,
});
