/** A world in which every subject is under way, and each player has a character in each game. */
import demo from "../../preview/demo/world.json" with { type: "json" };
import { demoWorld } from "../support/fixtures.ts";

export const GMS = ["Gamemaster", "Second GM"];

const CLASSES = ["banshee", "amazon", "witch", "corpse-doll", "runaway-nun", "wounded-daughter"];

const idFor = (name: string) => name.replace(/\W/g, "").padEnd(16, "x").slice(0, 16);
const refTo = ({ _id, name }) => ({ id: `Actor.${_id}`, uuid: `Actor.${_id}`, name });

/** A copy of one of the demo's actors. */
function copyOf(original: string, name: string, system: object = {}, more: object = {}) {
  const actor = demo.actors.find((each) => each.name === original);
  if (!actor) throw new Error(`The demo world has no actor named "${original}"`);
  const prototypeToken = { name, actorLink: true };
  return { ...actor, _id: idFor(name), name, prototypeToken, system: { ...actor.system, ...system }, ...more };
}

function charactersOf(user: string, index: number) {
  const ownership = { default: 2, [user]: 3 };
  const items = ["Locket", "Candle"].map((name) => ({ _id: idFor(`${name}${index}`), name, type: "belonging" }));
  const itemsFromPacks = ["basic-moves", `dungeon-bitches-classes/${CLASSES[index % CLASSES.length]}`];
  const purse = { coins: { gp: 20, sp: 200, cp: 50 }, hp: { value: 20, max: 20 } };
  return [
    copyOf("Isolde", `Witch ${index}`, {}, { ownership, items, itemsFromPacks }),
    copyOf(index % 2 ? "Wren" : "Sister Odile", `Delver ${index}`, purse, { ownership }),
    copyOf("Licinius", `Seeker ${index}`, {}, { ownership }),
  ];
}

export function soakWorld(players: string[]) {
  const users = [...GMS, ...players].map((name) => ({ _id: idFor(name), name, role: GMS.includes(name) ? 4 : 1 }));
  const characters = players.flatMap((name, index) => charactersOf(idFor(name), index + 1));
  const delvers = characters.filter(({ type }) => type === "delver").map(refTo);
  const voyage = { crew: delvers, helm: delvers[0].uuid, meals: 3000, timber: 40, ammunition: 40, distance: 90_000 };
  const people = [
    ...characters,
    copyOf("The Ferrywoman", "Ferrywoman"),
    copyOf("Cellar Newt", "Newt", { hp: { value: 60, max: 60 } }),
    copyOf("Sump Warden", "Warden"),
  ];
  const groups = [copyOf("The Lamplighters", "Band", { members: delvers }), copyOf("The Primrose", "Ship", voyage)];
  const tokens = people.map(({ _id, name }) => ({ _id: idFor(`t${name}`), name, actorId: _id, actorLink: true }));
  return { ...demoWorld, users, actors: [...people, ...groups], scenes: [{ ...demoWorld.scenes[0], tokens }] };
}
