import * as v from "valibot";
import { announce, describeAnnouncement } from "../../common/announcement.ts";
import { spanInWords, UNITS } from "../../common/clock.ts";
import { lift, viewOf } from "../../common/hazards.ts";
import { line, uuids, wholeNumber } from "../../common/input.ts";
import type { Play } from "../../common/play.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { Refusal, say } from "../../common/text.ts";
import type { Ref } from "../../common/world.ts";
import { NORMAL_HUMAN } from "../../old-school/saves.ts";
import { DOOM, doomOf, expose, threatenSickness } from "../../old-school/sickness.ts";
import { enterInLog, record } from "../log.ts";
import type { Peril } from "../peril.ts";
import { berthOf } from "../crew.ts";
import { MAX_HANDS, requireShip, type Ship } from "../ship.ts";
import { risingsAboard } from "./rising.ts";

export function soundHands({ hands, sickHands }: Ship): number {
  return Math.max(0, hands.count - sickHands.length);
}

/** They save as normal humans. Returns whether any has caught it. */
async function exposeHands(play: Play, ship: Ref, count: number): Promise<boolean> {
  const needed = NORMAL_HUMAN.saves.death;
  const faces = count ? await play.dice.roll({ count, sides: 20 }) : [];
  for (const face of faces) {
    const values = { face, needed, span: spanInWords(face * UNITS.hours) };
    if (face >= needed) play.note(say("PRIMROSE.Sickness.HandQueasy", values), ship);
    else {
      const entry = { id: play.newId(), dies: play.draft.time + face * UNITS.hours };
      play.draft.apply({ op: "addEntry", uuid: ship.uuid, path: "sickHands", entry });
      record(play, ship, say("PRIMROSE.Sickness.HandCaught", values));
    }
  }
  return faces.some((face) => face < needed);
}

export const zombies: Peril = {
  async fish(play, { ship, halts }, fisher) {
    record(play, ship, say("PRIMROSE.Sickness.Fished", { name: fisher?.name ?? say("PRIMROSE.Sickness.AHand") }));
    const hands = Math.min(1, soundHands(requireShip(play, ship).ship));
    if (!(fisher ? await expose(play, fisher, true) : await exposeHands(play, ship, hands))) return;
    if (fisher) enterInLog(play, ship, say("PRIMROSE.Sickness.Logged", { name: fisher.name }));
    halts.push(say("PRIMROSE.Sickness.Title"));
  },
  dues: risingsAboard,
};

/** The GM says who has touched the water. */
export const touchWater = defineProcedure(v.object({ who: uuids, hands: v.optional(wholeNumber(0, MAX_HANDS), 0) }), {
  id: "seas.touchWater",
  gmOnly: true,

  async start(play, { who, hands }) {
    const { doc, ship } = requireShip(play, play.home);
    if (!who.length && !hands) throw new Refusal("PRIMROSE.Refused.Nobody");
    if (hands > soundHands(ship)) throw new Refusal("PRIMROSE.Sickness.Refused.Hands", { most: soundHands(ship) });
    const title = announce(play, say("PRIMROSE.Sickness.Contact"), "systems/primrose/icons/water-splash.svg", doc.name);
    await threatenSickness(play, play.requireAll(who));
    await exposeHands(play, doc, hands);
    return title;
  },

  describe: describeAnnouncement,
});

/** `who` is a crewmate's UUID, or the id of a sick hand. */
export const cureSickness = defineProcedure(v.object({ who: line }), {
  id: "seas.cureSickness",
  gmOnly: true,

  start(play, { who }) {
    const { doc, ship } = requireShip(play, play.home);
    const patient = berthOf(ship, { uuid: who }) && play.draft.read(who);
    if (patient && doomOf(viewOf(play), patient)) lift(play, patient, DOOM);
    else if (!play.draft.apply({ op: "removeEntry", uuid: doc.uuid, path: "sickHands", entry: { id: who } })) {
      throw new Refusal("PRIMROSE.Sickness.Refused.NotSick");
    }
    record(play, doc, say("PRIMROSE.Sickness.Cured", { name: patient?.name ?? say("PRIMROSE.Sickness.AHand") }));
    return say("PRIMROSE.Sickness.Cure");
  },
});
