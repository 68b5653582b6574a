import { COMA, mortalOf, suffers, viewOf, type View } from "../common/hazards.ts";
import type { Play } from "../common/play.ts";
import { isAway } from "../common/presence.ts";
import { Refusal, say } from "../common/text.ts";
import { TABLE, type Doc, type Ref } from "../common/world.ts";
import { PARTY } from "../old-school/party.ts";
import { record } from "./log.ts";
import { requireShip, SHIP, shipIn, vesselOf, type Berth, type Ship } from "./ship.ts";

export const MAX_CREW = 40;

/** Those of its crew who eat and suffer: not the dead, the away or the deleted. */
export function aboard(view: View, ship: Ref): Doc[] {
  const crew = shipIn(view.world.read(ship.uuid))?.crew ?? [];
  return crew
    .flatMap(({ uuid }) => view.world.read(uuid) ?? [])
    .filter((doc) => !isAway(doc) && !mortalOf(view, doc)?.isDead(doc));
}

/** Those aboard who are awake and on their feet. */
export function ableCrew(view: View, ship: Ref): Doc[] {
  return aboard(view, ship).filter((doc) => !suffers(view, doc, COMA) && !mortalOf(view, doc)?.isHelpless?.(doc));
}

/** Whoever is at the helm, if she is able to steer. */
export function helmOf(view: View, ship: Ref): Doc | undefined {
  const helm = shipIn(view.world.read(ship.uuid))?.helm;
  return ableCrew(view, ship).find(({ uuid }) => uuid === helm);
}

/** The vessel on which a step's home acts: itself, or the one in whose crew she is. */
export function homeVessel(play: Play): { doc: Doc; ship: Ship } {
  const home = play.require(play.home.uuid);
  if (home.type === SHIP) return requireShip(play, home);
  const vessel = vesselOf(play.draft, home.uuid);
  if (!vessel) throw new Refusal("PRIMROSE.Crew.Refused.Ashore", { name: home.name });
  if (!ableCrew(viewOf(play), vessel).some(({ uuid }) => uuid === home.uuid)) {
    throw new Refusal("PRIMROSE.Crew.Refused.Unable", { name: home.name });
  }
  return requireShip(play, vessel);
}

export function berthOf({ crew }: Ship, { uuid }: Pick<Ref, "uuid">): Berth | undefined {
  return crew.find((berth) => berth.uuid === uuid);
}

/** She keeps her place in the list. */
export function changeBerth(play: Play, ship: Ref, berth: Berth, changes: Partial<Berth>): void {
  play.draft.putEntry(ship.uuid, "crew", { ...berth, ...changes });
}

/** Takes her off a vessel and off its posts, even if she has been deleted. Returns whether she was on it. */
export function disembark(play: Play, from: Ref, who: Pick<Ref, "uuid">): boolean {
  const { doc, ship } = requireShip(play, from);
  const entry = berthOf(ship, who);
  if (!entry) return false;
  const { uuid } = doc;
  play.draft.apply({ op: "removeEntry", uuid, path: "crew", entry });
  if (ship.helm === who.uuid) play.draft.apply({ op: "set", uuid, path: "helm", value: "" });
  if (ship.orders.fisher === who.uuid) play.draft.apply({ op: "set", uuid, path: "orders.fisher", value: "" });
  const name = play.draft.read(who.uuid)?.name ?? entry.name;
  record(play, doc, say("PRIMROSE.Crew.Note.Left", { name, ship: doc.name }));
  return true;
}

export function mayBoard({ type }: Pick<Doc, "type">): boolean {
  return ![SHIP, PARTY, TABLE].includes(type);
}

/** She leaves any other vessel first, and takes the helm if nobody has it. Returns false if she was aboard already. */
export function embark(play: Play, onto: Ref, who: Doc): boolean {
  const { doc, ship } = requireShip(play, onto);
  const { uuid, name } = who;
  if (!mayBoard(who)) throw new Refusal("PRIMROSE.Crew.Refused.NoSailor", { name });
  if (berthOf(ship, who)) return false;
  if (ship.crew.length >= MAX_CREW)
    throw new Refusal("PRIMROSE.Crew.Refused.Full", { ship: doc.name, limit: MAX_CREW });
  const former = vesselOf(play.draft, uuid);
  if (former) disembark(play, former, who);
  const entry: Berth = { id: uuid, uuid, name, diet: "", hasEaten: false };
  play.draft.apply({ op: "addEntry", uuid: doc.uuid, path: "crew", entry });
  if (!ship.helm) play.draft.apply({ op: "set", uuid: doc.uuid, path: "helm", value: uuid });
  record(play, doc, say("PRIMROSE.Crew.Note.Joined", { name, ship: doc.name }));
  return true;
}
