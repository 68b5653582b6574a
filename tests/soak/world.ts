/** A world in which every subject can be played, and each player has a character in each game. */
import { demoWorld } from "../support/fixtures.ts";

export const GMS = ["Gamemaster", "Second GM"];

const CLASSES = ["banshee", "amazon", "witch", "corpse-doll", "runaway-nun", "wounded-daughter"];
const KIT = ["dagger", "backpack", "torch", "rations", "waterskin", "holy-symbol"].map((slug) => `equipment/${slug}`);
const PLACES = { sword: "hand", torch: "hand", "light-armour": "belt", rations: "pack", rope: "pack" };

const idFor = (name: string) => name.replace(/\W/g, "").padEnd(16, "x").slice(0, 16);
const refTo = ({ _id, name }) => ({ id: `Actor.${_id}`, uuid: `Actor.${_id}`, name });
const full = (max: number) => ({ value: max, max });

function actor(name: string, type: string, ownership: object, system: object, itemsFromPacks: unknown[] = []) {
  return { _id: idFor(name), name, type, ownership, system, itemsFromPacks, prototypeToken: { name, actorLink: true } };
}

function charactersOf(user: string, number: number) {
  const hers = { default: 2, [user]: 3 };
  const items = ["Locket", "Candle"].map((name) => ({ _id: idFor(`${name}${number}`), name, type: "belonging" }));
  const moves = ["basic-moves", `dungeon-bitches-classes/${CLASSES[number % CLASSES.length]}`];
  const arms = ["mace", "leather-armour"].map((slug) => ({ from: `equipment/${slug}`, system: { equipped: true } }));
  const outfit = [`old-school-classes/${number % 2 ? "thief" : "cleric"}`, ...arms, ...KIT];
  const gear = Object.entries(PLACES).map(([slug, at]) => ({ from: `tarot-gear/${slug}`, system: { at } }));
  const attributes = { swords: 3, pentacles: 2, cups: 4, wands: 1 };
  return [
    { ...actor(`Witch ${number}`, "bitch", hers, { stats: { hard: 2, soft: -1, subtle: 1, queer: 0 } }, moves), items },
    actor(`Delver ${number}`, "delver", hers, { level: 2, hp: full(20), coins: { gp: 20, sp: 200, cp: 50 } }, outfit),
    actor(`Seeker ${number}`, "adventurer", hers, { attributes, motifs: ["Silent Friar"], gold: 80 }, gear),
  ];
}

export function soakWorld(players: string[]) {
  const [known, shared] = [{ default: 1 }, { default: 3 }];
  const users = [...GMS, ...players].map((name) => ({ _id: idFor(name), name, role: GMS.includes(name) ? 4 : 1 }));
  const characters = players.flatMap((name, index) => charactersOf(idFor(name), index + 1));
  const people = [
    ...characters,
    actor("Ferrywoman", "npc", known, {}),
    actor("Newt", "monster", known, { hp: full(60), attacks: [{ id: "bite", name: "Bite", damage: "1d6" }] }),
    actor("Warden", "denizen", known, { attributes: { swords: 3 }, health: full(3), defense: full(3) }),
  ];
  const crew = characters.filter(({ type }) => type === "delver").map(refTo);
  const stores = { hands: { count: 6 }, meals: 3000, timber: 40, ammunition: 40, distance: 90_000 };
  const groups = [
    actor("Band", "party", shared, { members: crew }),
    actor("Ship", "ship", shared, { crew, helm: crew[0].uuid, ...stores }, ["seas/lotus-sea"]),
  ];
  const tokens = people.map(({ _id, name }) => ({ _id: idFor(`t${name}`), name, actorId: _id, actorLink: true }));
  return { ...demoWorld, users, actors: [...people, ...groups], scenes: [{ ...demoWorld.scenes[0], tokens }] };
}
