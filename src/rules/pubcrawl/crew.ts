import * as v from "valibot";
import { announce, describeAnnouncement } from "../common/announcement.ts";
import { line, MAX_ACTORS } from "../common/input.ts";
import type { Play } from "../common/play.ts";
import { hasPresence } from "../common/presence.ts";
import { revellerOf } from "../common/revels.ts";
import { defineProcedure } from "../common/rulebook.ts";
import { Refusal, say } from "../common/text.ts";
import { refTo, type Doc } from "../common/world.ts";
import { part } from "./blackout.ts";
import { crewIn, crewmateIn, dropEntry, putEntry, requireCrewmate, requireNight } from "./night.ts";
import { requirePub, type PubItem } from "./pub.ts";
import { setMark, sobrietyNow } from "./sobriety.ts";

const FRESH = { to: "", turnsLeft: 0, drink: "", gulps: 0, full: 0, carried: false, bought: 0 };
const UNMARKED = { onWater: false, watered: false, braced: false, playedBy: "" };

export function enlist(play: Play, doc: Doc, pub: PubItem): void {
  if (!hasPresence(doc)) throw new Refusal("PRIMROSE.Presence.Refused.NoCharacter", { name: doc.name });
  if (revellerOf(play, doc)?.isOut(doc)) throw new Refusal("PRIMROSE.Pubcrawl.Refused.Out", { name: doc.name });
  putEntry(play, "crew", { id: doc.uuid, ...refTo(doc), at: pub._id, ...FRESH, ...UNMARKED });
}

/** She joins at a pub that the crew has been to tonight, so there is no Situation to draw. */
export const joinCrew = defineProcedure(v.object({ pub: line }), {
  id: "pubcrawl.joinCrew",
  start(play, input) {
    const [{ visited, crew }, doc, pub] = [
      requireNight(play),
      play.require(play.home.uuid),
      requirePub(play, input.pub),
    ];
    const values = { name: doc.name, pub: pub.name, limit: MAX_ACTORS };
    if (crewmateIn(play.draft, doc.uuid)) throw new Refusal("PRIMROSE.Pubcrawl.Refused.InCrew", values);
    if (!visited.includes(pub._id)) throw new Refusal("PRIMROSE.Pubcrawl.Refused.NotVisited", values);
    if (sobrietyNow(play, doc) === "blackout" && !play.asker.isGM)
      throw new Refusal("PRIMROSE.Pubcrawl.Refused.Lost", values);
    if (crew.length >= MAX_ACTORS) throw new Refusal("PRIMROSE.Pubcrawl.Refused.Full", values);
    enlist(play, doc, pub);
    play.note(say("PRIMROSE.Pubcrawl.Note.Joins", values), doc);
    return announce(play, say("PRIMROSE.Pubcrawl.Joining"), "systems/primrose/icons/saloon-doors.svg", doc.name);
  },
  describe: describeAnnouncement,
});

export const leaveCrew = defineProcedure(v.object({}), {
  id: "pubcrawl.leaveCrew",
  start(play) {
    const mate = requireCrewmate(play, play.home);
    const title = announce(play, say("PRIMROSE.Pubcrawl.Leaving"), "systems/primrose/icons/exit-door.svg", mate.name);
    setMark(play, mate, "fumbling", false);
    if (sobrietyNow(play, mate) === "blackout") part(play, mate);
    else {
      dropEntry(play, "crew", mate.id);
      play.note(say("PRIMROSE.Pubcrawl.Note.Leaves", { name: mate.name, count: crewIn(play.draft).length }), mate);
    }
    return title;
  },
  describe: describeAnnouncement,
});
