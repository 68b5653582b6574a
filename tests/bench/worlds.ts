/** The worlds that are measured: a new one with all three games, and campaigns that are grown from it. */
import { SHELF_SIZES } from "../../src/ledger/archive.ts";
import { soakWorld } from "../soak/world.ts";
import type { Table } from "../support/fixtures.ts";

export const PLAYERS = ["Player One", "Player Two"];
export const SCRATCH_PAD = "scratchPad000000";

const USUAL = { actors: 50, cards: 500, characters: 4 };
const BONDS_EACH = 3;

const idOf = (kind: string, number: number) => kind + String(number).padStart(16 - kind.length, "0");

export function newWorld() {
  const pad = { _id: SCRATCH_PAD, name: "0", ownership: { default: 3 } };
  return { ...soakWorld(PLAYERS), journal: [pad] };
}

/** A copy with every mention of some ids and names replaced, even inside the JSON strings that it holds. */
function recast<Data>(data: Data, swaps: Record<string, string>): Data {
  const pattern = new RegExp(Object.keys(swaps).join("|"), "g");
  return JSON.parse(JSON.stringify(data).replace(pattern, (found) => swaps[found]));
}

/** Files a record as the ledger does: in a ring, where the oldest gives way. */
function file(actor, shelf: "steps" | "actions", slot: string, counts: Map<string, number>): void {
  const key = `${actor._id} ${shelf}`;
  const count = counts.get(key) ?? 0;
  counts.set(key, count + 1);
  const ring = (((actor.flags ??= {}).primrose ??= {})[shelf] ??= {});
  const order = (counts.get(`${actor._id} steps`) ?? 0) + (shelf === "actions" ? 1 : 0);
  ring[`s${count % SHELF_SIZES[shelf]}`] = JSON.stringify({ ...JSON.parse(slot), order });
}

/** Gives each pair in turn a copy of the one action, of two steps, that was really played at `played`. */
export function relive(played: Table, pairs: { _id: string; name: string }[][]): object[] {
  const [first, second] = ["Witch 1", "Witch 2"].map((name) => played.world.actors.find((each) => each.name === name));
  const slots = (actor, shelf: string): string[] => Object.values(actor.flags.primrose[shelf]);
  const [action] = slots(first, "actions");
  const ids = [played.world.messages[0]._id, ...JSON.parse(action).record.steps.map(({ id }) => id)];
  const original = { action, hers: slots(first, "steps"), theirs: slots(second, "steps") };
  const counts = new Map<string, number>();
  return pairs.map(([roller, target], number) => {
    const copy = recast(
      { ...original, card: played.world.messages[0] },
      {
        ...Object.fromEntries(ids.map((id) => [id, idOf(`past${ids.indexOf(id)}x`, number)])),
        ...{ [first._id]: roller._id, [second._id]: target._id, "Witch 1": roller.name, "Witch 2": target.name },
      },
    );
    file(roller, "actions", copy.action, counts);
    for (const slot of copy.hers) file(roller, "steps", slot, counts);
    for (const slot of copy.theirs) file(target, "steps", slot, counts);
    return copy.card;
  });
}

/** `size` times the usual campaign, which has 50 actors, 500 cards, 1,000 steps and 4 characters with Bonds. */
export function campaign(played: Table, size: number) {
  const world = newWorld();
  const copies = (names: string[], count: number, kind: string) =>
    Array.from({ length: count }, (_, number) => {
      const model = world.actors.find(({ name }) => name === names[number % names.length]);
      return { ...structuredClone(model), _id: idOf(kind, number), name: `${kind} ${number}` };
    });
  const witches = world.actors.filter(({ type }) => type === "bitch");
  const joiners = copies(["Witch 1", "Witch 2"], USUAL.characters * size - witches.length, "Character");
  const cast = [...witches, ...joiners];
  const after = (index: number, by: number) => cast[(index + by) % cast.length];
  for (const [index, { system }] of cast.entries()) {
    const others = Array.from({ length: BONDS_EACH }, (_, by) => after(index, by + 1));
    system.bonds = others.map(({ _id, name }) => ({ uuid: `Actor.${_id}`, name, count: 1 }));
  }
  const room = USUAL.actors * size - world.actors.length - joiners.length;
  const extras = copies(["Ferrywoman", "Newt", "Warden"], room, "Extra");
  const pairs = Array.from({ length: USUAL.cards * size }, (_, index) => [after(index, 0), after(index, 1)]);
  const messages = relive(played, pairs);
  return { ...world, actors: [...world.actors, ...joiners, ...extras], messages };
}
