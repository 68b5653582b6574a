/** Worlds of delvers, built from a few lines each. Data models fill in whatever is left out. */
import { demoWorld } from "../support/fixtures.ts";

const idFor = (kind: string, name: string) => `${kind}${name.replace(/\W/g, "")}`.padEnd(16, "0").slice(0, 16);

const PLAYERS = { "Player One": "userPlayerOne000", "Player Two": "userPlayerTwo000" };

interface Extras {
  /** Shipped Items, as `<pack>/<slug>`. */
  itemsFromPacks?: string[];
  items?: object[];
}

export const uuidOf = (name: string) => `Actor.${idFor("a", name)}`;

export function item(name: string, type: string, system: object = {}) {
  return { _id: idFor("i", name), name, type, system: { slug: name.toLowerCase(), ...system } };
}

function actor(name: string, type: string, system: object, ownership: object, actorLink: boolean, extras: Extras) {
  const prototypeToken = { name, actorLink, bar1: { attribute: "hp" } };
  return { _id: idFor("a", name), name, type, system, ownership, prototypeToken, ...extras };
}

export function delver(name: string, player: keyof typeof PLAYERS, system: object = {}, extras: Extras = {}) {
  const ownership = { default: 2, [PLAYERS[player]]: 3 };
  return actor(name, "delver", { hp: { value: 8, max: 8 }, ...system }, ownership, true, extras);
}

/** Unlinked, and hidden from the players' directory. */
export function monster(name: string, system: object = {}, extras: Extras = {}) {
  return actor(name, "monster", { hp: { value: 5, max: 5 }, ...system }, { default: 0 }, false, extras);
}

export function party(name: string, members: string[], system: object = {}, extras: Extras = {}) {
  const entries = members.map((member) => ({ id: uuidOf(member), uuid: uuidOf(member), name: member }));
  return actor(name, "party", { members: entries, ...system }, { default: 3 }, true, extras);
}

/** The demo's users with these actors alone. Each but a party has a token in the scene. */
export function worldOf(...actors: ReturnType<typeof actor>[]) {
  const tokens = actors
    .filter(({ type }) => type !== "party")
    .map(({ _id, name, prototypeToken }) => ({ _id: idFor("t", name), actorId: _id, ...prototypeToken }));
  return {
    ...demoWorld,
    users: demoWorld.users.map(({ _id, name, role }) => ({ _id, name, role })),
    actors,
    scenes: [{ ...demoWorld.scenes[0], tokens }],
  };
}
