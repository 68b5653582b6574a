import { clone, valueAt } from "../../../rules/common/json.ts";
import { say } from "../../../rules/common/text.ts";
import { actorUuid } from "../../../rules/common/world.ts";
import type { Thing } from "../../../rules/old-school/moving-in/arrival.ts";
import { inService, type Employer } from "../../../rules/old-school/moving-in/employment.ts";
import { docOf, subtype } from "../../common/ledger/store.ts";
import { inform, warn } from "../../common/words.ts";
import { stampFor } from "./batches.ts";
import type { Judged } from "./waiting-list.ts";

/** Documents in one write. */
const LOT = 25;
const PICTURE_PATIENCE = 10_000;

type Data = Omit<Thing, "pictures"> & { img?: string };
type Planned = Judged & { id: string };

async function isOnServer(path: string): Promise<boolean> {
  if (path.startsWith(`systems/${game.system.id}/`)) return true;
  const asked = fetch(path, { method: "HEAD", signal: AbortSignal.timeout(PICTURE_PATIENCE) });
  return asked.then(
    ({ ok }) => ok,
    () => false,
  );
}

async function picturesFound(things: Thing[]): Promise<Set<string>> {
  const paths = [...new Set(things.flatMap(({ pictures }) => pictures))];
  const answers = await Promise.all(paths.map(isOnServer));
  return new Set(paths.filter((_, index) => answers[index]));
}

/** With no picture, Foundry asks for the system's own. */
function dataOf({ pictures, name, type, system }: Thing, found: Set<string>): Data {
  const img = pictures.find((path) => found.has(path));
  // Foundry may write into what it is given, and some of this is the catalogue's.
  return { name, type, system: clone(system), ...(img && { img }) };
}

function employerOf({ employer }: Planned, all: Planned[]): Employer | undefined {
  const newcomer = all.find(({ key }) => key === employer);
  const resident = game.actors.find(({ uuid }) => uuid === employer);
  const found = newcomer ? { ...newcomer.arrival, uuid: actorUuid(newcomer.id) } : resident && docOf(resident);
  return found && { uuid: found.uuid, charisma: Number(valueAt(found.system, "abilities.cha")) };
}

async function create(lot: Planned[], all: Planned[], batch: string): Promise<void> {
  const found = await picturesFound(lot.flatMap(({ arrival }) => [arrival, ...(arrival.items ?? [])]));
  const itemData = (thing: Thing): Data & { type: Item.SubType } => ({
    ...dataOf(thing, found),
    type: subtype(game.documentTypes.Item, thing.type),
  });
  const stamped = (id: string): { _id: string; flags: ReturnType<typeof stampFor> } => ({
    _id: id,
    flags: stampFor(batch, id),
  });
  const items = lot.flatMap(({ id, arrival }) => (arrival.items ? [] : [{ ...itemData(arrival), ...stamped(id) }]));
  const actors = lot.flatMap((row) => {
    const { id, arrival } = row;
    if (!arrival.items) return [];
    const [data, employer] = [dataOf(arrival, found), employerOf(row, all)];
    return {
      ...data,
      ...stamped(id),
      type: subtype(game.documentTypes.Actor, arrival.type),
      ...(employer && { system: inService(arrival, employer, game.time.worldTime) }),
      ...(data.img && { prototypeToken: { texture: { src: data.img } } }),
      items: arrival.items.map((item) => ({ ...itemData(item), _id: item._id })),
    };
  });
  // The ids are kept because retainers and the contents of containers point to them.
  if (actors.length) await Actor.implementation.createDocuments(actors, { keepId: true });
  if (items.length) await Item.implementation.createDocuments(items, { keepId: true });
}

/** Creates them as one batch, and returns the keys of those that now exist. */
export async function bringIn(rows: Judged[]): Promise<string[]> {
  const batch = String(Date.now());
  const employersFirst = rows.toSorted((a, b) => Number(!!a.employer) - Number(!!b.employer));
  const all = employersFirst.map((row) => ({ ...row, id: foundry.utils.randomID() }));
  let message = "";
  for (let start = 0; start < all.length; start += LOT) {
    await create(all.slice(start, start + LOT), all, batch).catch((error: unknown) => {
      message = error instanceof Error ? error.message : String(error);
    });
  }
  const made = all.filter(({ id }) => game.actors.has(id) || game.items.has(id));
  if (made.length) inform(say("PRIMROSE.MovingIn.Done", { count: made.length }));
  if (made.length < all.length) warn(say("PRIMROSE.MovingIn.Failed", { count: all.length - made.length, message }));
  return made.map(({ key }) => key);
}
