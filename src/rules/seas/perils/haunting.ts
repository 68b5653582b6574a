import { GMS_ONLY } from "../../common/audience.ts";
import { countOn } from "../../common/changes.ts";
import type { Play } from "../../common/play.ts";
import { listOf, say } from "../../common/text.ts";
import type { Doc, Ref } from "../../common/world.ts";
import { bodyOf, isDead } from "../../old-school/fighter.ts";
import { rollChance, type Chance } from "../chance.ts";
import { readTable, summon, summonedAs } from "../library.ts";
import { record } from "../log.ts";
import { requireShip, STORES, type Ship } from "../ship.ts";
import { addStores, storesInWords } from "../stow.ts";
import type { Watch } from "../watch.ts";

export const GHOST = "whale-ghost";

const TALLY = "haunting";
export const GHOST_CHANCE: Chance = { name: say("PRIMROSE.Whales.GhostCheck"), chance: 1, sides: 6, tally: TALLY };

/** One part in this many of each store is lost, rounded up. */
const TITHE = 10;

function setHaunting(play: Play, { uuid }: Ref, field: keyof Ship["haunting"], value: boolean): boolean {
  return !!play.draft.apply({ op: "set", uuid, path: `haunting.${field}`, value });
}

/** The ghost as it stands in the directory, if it has ever come. */
async function ghostAbroad(play: Play): Promise<Doc | undefined> {
  const shipped = await play.campaign.shippedActor(GHOST);
  return shipped && (play.draft.read(shipped.uuid) ?? play.draft.read(summonedAs(shipped.uuid)));
}

/** Every carcass takes its tithe. Only the first starts the haunting, with a ghost that is whole. */
export async function disturb(play: Play, vessel: Ref): Promise<void> {
  const { doc, ship } = requireShip(play, vessel);
  const isNew = setHaunting(play, doc, "isOn", true);
  record(play, doc, say(isNew ? "PRIMROSE.Whales.Haunted" : "PRIMROSE.Whales.Again", { name: doc.name }));
  const lost = STORES.filter((store) => ship[store] > 0).map((store) =>
    storesInWords(store, -addStores(play, doc, store, -Math.ceil(ship[store] / TITHE))),
  );
  if (lost.length) record(play, doc, say("PRIMROSE.Whales.Tithe", { lost: listOf(lost) }));
  record(play, doc, await readTable(play, "the-crew-grow-restless"));
  const ghost = isNew ? await ghostAbroad(play) : undefined;
  if (ghost) play.draft.add({ uuid: ghost.uuid, path: "hp.value", by: bodyOf(ghost)?.hp.max ?? 0 });
}

export function endHaunting(play: Play, vessel: Ref): void {
  const { doc, ship } = requireShip(play, vessel);
  setHaunting(play, doc, "isOn", false);
  setHaunting(play, doc, "isGhostSlain", false);
  play.draft.add({ uuid: doc.uuid, path: "tallies", on: { uuid: TALLY, name: "" }, by: -countOn(ship.tallies, TALLY) });
  record(play, doc, say("PRIMROSE.Whales.Appeased", { name: doc.name }));
}

/** On any sea. The ghost's end is kept on the vessel, so that it holds once the GM has deleted the actor. */
export async function haunt(play: Play, { ship: vessel, isDay, halts }: Watch): Promise<void> {
  const { haunting } = requireShip(play, vessel).ship;
  if (!haunting.isOn || haunting.isGhostSlain) return;
  const abroad = await ghostAbroad(play);
  if (abroad && isDead(abroad)) {
    setHaunting(play, vessel, "isGhostSlain", true);
    record(play, vessel, say("PRIMROSE.Whales.Slain"));
    return;
  }
  if (!isDay || !(await rollChance(play, vessel, GHOST_CHANCE))) return;
  const shipped = await play.campaign.shippedActor(GHOST);
  const ghost = shipped && (await summon(play, shipped.uuid));
  record(play, vessel, say("PRIMROSE.Whales.Attacks"));
  const aside = ghost ? "PRIMROSE.Sea.Check.Place" : "PRIMROSE.Sea.Missing.monsters";
  play.note(say(aside, { name: ghost?.name ?? GHOST }), undefined, GMS_ONLY);
  halts.push(GHOST_CHANCE.name);
}
