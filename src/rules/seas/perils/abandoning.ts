import * as v from "valibot";
import { announce, describeAnnouncement } from "../../common/announcement.ts";
import { documentId, uuid, uuids, wholeNumber } from "../../common/input.ts";
import { copyOf } from "../../common/newcomer.ts";
import type { Play } from "../../common/play.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { Refusal, say } from "../../common/text.ts";
import { actorUuid, type Doc, type Ref } from "../../common/world.ts";
import { berthOf, embark } from "../crew.ts";
import { record } from "../log.ts";
import { seasAmong } from "../sea.ts";
import { MAX_HANDS, requireShip, shipIn, type Ship } from "../ship.ts";
import { beginStage, standingOf } from "./maelstrom.ts";
import { HELM_DIE } from "./odds.ts";

export function mayAbandon(ship: Ship): boolean {
  const standing = standingOf(ship);
  return standing === "caught" || standing === "doomed" || (standing === "lost" && ship.vessel !== "swimmers");
}

/** A vessel that is caught already, or a sound small one that nobody is in. */
export function isRefuge(doc: Doc): boolean {
  const ship = shipIn(doc);
  if (!ship) return false;
  const isSpare = ship.vessel !== "ship" && !ship.crew.length && !ship.hands.count;
  return standingOf(ship) === "caught" || (isSpare && ship.maelstrom.stage !== "lost");
}

/** One from a compendium is made anew, under the id that the asker picked. */
async function launch(play: Play, source: string, id: string): Promise<Doc> {
  const present = play.draft.read(source);
  const doc = present ?? (await play.campaign.actor(source));
  if (!doc) throw new Refusal("PRIMROSE.Refused.NoSuchActor");
  if (source === play.home.uuid || !isRefuge(doc))
    throw new Refusal("PRIMROSE.Abandon.Refused.NoRefuge", { name: doc.name });
  if (present) return present;
  const { name, type, img, system } = doc;
  const actor = { id, name, type, img, system, items: [] };
  if (!play.draft.apply({ op: "createActor", uuid: actorUuid(id), actor }))
    throw new Refusal("PRIMROSE.Builder.Refused.Exists");
  return play.require(actorUuid(id));
}

function setAdrift(play: Play, from: Doc, onto: Doc): void {
  const { uuid } = onto;
  for (const item of seasAmong(onto)) play.draft.apply({ op: "deleteItem", uuid, item });
  for (const sea of seasAmong(from)) play.draft.apply({ op: "createItem", uuid, item: copyOf(play, sea) });
  play.draft.apply({ op: "set", uuid, path: "inPort", value: false });
  beginStage(play, onto, "caught");
  const die = HELM_DIE[requireShip(play, onto).ship.vessel];
  record(play, onto, say("PRIMROSE.Abandon.Adrift", { name: onto.name, die }));
}

/** The sound go first, so the sick and those who need nectar move only with the last of them. */
function moveHands(play: Play, from: Ref, onto: Ref, count: number): void {
  const { hands, sickHands } = requireShip(play, from).ship;
  const staying = hands.count - count;
  const move = (path: string, by: number): void => {
    play.draft.add({ uuid: from.uuid, path, by: -by });
    play.draft.add({ uuid: onto.uuid, path, by });
  };
  move("hands.count", count);
  move("hands.dependent", Math.max(0, Math.min(hands.dependent, hands.count) - staying));
  for (const entry of sickHands.slice(staying)) {
    play.draft.apply({ op: "removeEntry", uuid: from.uuid, path: "sickHands", entry });
    play.draft.apply({ op: "addEntry", uuid: onto.uuid, path: "sickHands", entry });
  }
  record(play, from, say("PRIMROSE.Abandon.HandsLeft", { count, name: onto.name }));
}

const departure = v.object({
  onto: uuid,
  id: documentId,
  who: uuids,
  hands: v.optional(wholeNumber(0, MAX_HANDS), 0),
});

/** Some of the crew take to a boat, a raft or the water. A new vessel starts caught, with new totals and no entry check. */
export const abandon = defineProcedure(departure, {
  id: "seas.abandon",

  async start(play, { onto: source, id, who, hands }) {
    const { doc, ship } = requireShip(play, play.home);
    const { name } = doc;
    if (!mayAbandon(ship)) throw new Refusal("PRIMROSE.Maelstrom.Refused.caught", { name });
    const people = play.requireAll(who);
    const stranger = people.find((each) => !berthOf(ship, each));
    if (stranger) throw new Refusal("PRIMROSE.Abandon.Refused.Stranger", { who: stranger.name, name });
    if (!people.length && !hands) throw new Refusal("PRIMROSE.Abandon.Refused.Nobody");

    const onto = await launch(play, source, id);
    const refuge = requireShip(play, onto).ship;
    const most = Math.min(ship.hands.count, MAX_HANDS - refuge.hands.count);
    if (hands > most) throw new Refusal("PRIMROSE.Abandon.Refused.Hands", { most });
    if (standingOf(refuge) !== "caught") setAdrift(play, doc, onto);
    // The first aboard takes the helm.
    const isHelm = (each: Doc): number => Number(each.uuid === ship.helm);
    for (const each of people.toSorted((a, b) => isHelm(b) - isHelm(a))) embark(play, onto, each);
    if (hands) moveHands(play, doc, onto, hands);
    return announce(
      play,
      say("PRIMROSE.Abandon.Title"),
      onto.img,
      say("PRIMROSE.Abandon.Detail", { name, onto: onto.name }),
    );
  },

  describe: describeAnnouncement,
});
