import * as v from "valibot";
import { announce, describeAnnouncement } from "../../common/announcement.ts";
import type { Choice } from "../../common/choice.ts";
import { die, viewOf } from "../../common/hazards.ts";
import type { Play } from "../../common/play.ts";
import { defineProcedure, defineSequel } from "../../common/rulebook.ts";
import { namesOf, Refusal, say } from "../../common/text.ts";
import { refTo, type Ref } from "../../common/world.ts";
import { aboard } from "../crew.ts";
import { record } from "../log.ts";
import { requireShip } from "../ship.ts";
import { beginStage, MAELSTROM_ICON, setStruggle, standingOf } from "./maelstrom.ts";
import { DOOM_PULL } from "./odds.ts";

/** The GM's last word on a vessel in the Maelstrom. The dice alone destroy nothing. */

function drown(play: Play, swimmers: Ref): void {
  const { doc, ship } = requireShip(play, swimmers);
  const crew = aboard(viewOf(play), doc);
  const names = namesOf(crew);
  if (crew.length) play.warnings.push(say("PRIMROSE.Maelstrom.Drowns", { names }));
  for (const who of crew) die(play, who, say("PRIMROSE.Maelstrom.Drowned", { name: who.name }));
  play.draft.setAll(doc.uuid, "hands", { count: 0, dependent: 0 });
  if (ship.hands.count) record(play, doc, say("PRIMROSE.Maelstrom.HandsDrowned", { count: ship.hands.count }));
}

/** A wreck's crew may still take to a boat or to the water. Swimmers have nothing left to take to. */
function destroy(play: Play, vessel: Ref): void {
  const { doc, ship } = requireShip(play, vessel);
  const { name, uuid } = doc;
  if (standingOf(ship) !== "doomed")
    throw new Refusal("PRIMROSE.Maelstrom.Refused.NotDoomed", { name, doom: DOOM_PULL });
  setStruggle(play, doc, { stage: "lost" });
  play.draft.add({ uuid, path: "hull.value", by: -ship.hull.value });
  const isSwimming = ship.vessel === "swimmers";
  record(play, doc, say(isSwimming ? "PRIMROSE.Maelstrom.Swallowed" : "PRIMROSE.Maelstrom.Destroyed", { name }));
  if (isSwimming) drown(play, doc);
}

export const confirmDestruction = defineSequel<Ref>("seas.confirmDestruction", destroy);

export function askToDestroy(vessel: Ref): Choice {
  return {
    id: "destroy",
    prompt: say("PRIMROSE.Maelstrom.LastWord", { doom: DOOM_PULL }),
    choosers: ["gm"],
    wants: "one",
    options: [{ id: "destroy", label: say("PRIMROSE.Maelstrom.Destroy", { name: vessel.name }) }],
    next: confirmDestruction.with(refTo(vessel)),
  };
}

export const VERDICTS = ["caught", "free", "lost"] as const;

export const ruleOnVessel = defineProcedure(v.object({ verdict: v.picklist(VERDICTS) }), {
  id: "seas.ruleOnVessel",
  gmOnly: true,

  start(play, { verdict }) {
    const { doc, ship } = requireShip(play, play.home);
    if (!ship.maelstrom.stage) throw new Refusal("PRIMROSE.Maelstrom.Refused.Elsewhere", { name: doc.name });
    if (verdict === "lost") {
      play.warnings.push(say("PRIMROSE.Maelstrom.Destroys", { name: doc.name }));
      destroy(play, doc);
    } else {
      beginStage(play, doc, verdict);
      record(play, doc, say(`PRIMROSE.Maelstrom.Ruled.${verdict}`, { name: doc.name }));
    }
    return announce(play, say(`PRIMROSE.Maelstrom.Standing.${verdict}`), MAELSTROM_ICON, doc.name);
  },

  describe: describeAnnouncement,
});
