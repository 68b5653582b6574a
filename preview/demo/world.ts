/** The world that `npm start` serves: the starter adventure from its compiled pack, as a GM would have set it up. */
import type { Plain } from "../data/objects.ts";
import { SetupError } from "../server/errors.ts";
import type { BuiltSystem } from "../server/system.ts";
import { parseWorld } from "../server/world-schema.ts";
import { OWNERSHIP, ROLES } from "../shared/permissions.ts";
import { listOf, type Source, type World } from "../shared/world.ts";
import { welcomeJournal } from "./welcome.ts";

const PACK = "starter-adventure";

const STAFF = [
  { _id: "userGamemaster00", name: "Gamemaster", role: ROLES.GAMEMASTER },
  { _id: "userSecondGM0000", name: "Second GM", role: ROLES.GAMEMASTER },
  { _id: "userAssistantGM0", name: "Assistant GM", role: ROLES.ASSISTANT },
];

const PLAYERS = [
  { _id: "userPlayerOne000", name: "Player One", plays: "sable" },
  { _id: "userPlayerTwo000", name: "Player Two", plays: "wren" },
  { _id: "userPlayerThree0", name: "Player Three", plays: "licinius" },
  { _id: "userPlayerFour00", name: "Player Four", plays: "isolde" },
];

const FOES = ["rook", "bandit-monster", "eye-monster", "understudy-denizen"];

const SETTINGS = { "primrose.games": ["dungeon-bitches", "old-school", "tarot"], "primrose.intimacy": "written" };

function marksOf({ flags }: Source): { slug?: string; readyMade?: { joins: string[] } } {
  return (flags as { primrose: object }).primrose;
}

function actorOf({ actors }: World, slug: string): Source {
  const actor = actors.find((candidate) => marksOf(candidate).slug === slug);
  if (!actor) throw new SetupError(`The demo world needs the actor "${slug}" from the pack "${PACK}"`);
  return actor;
}

/** Leaves what the system's own hand-out would. */
function handOut(world: World, actor: Source, userId: string): void {
  const uuid = `Actor.${actor._id}`;
  Object.assign(actor.ownership as Plain, { [userId]: OWNERSHIP.OWNER });
  Object.assign(actor.system as Plain, { away: false });
  for (const group of world.actors.filter(({ _id }) => marksOf(actor).readyMade?.joins.includes(`Actor.${_id}`))) {
    const system = group.system as { crew?: Plain[]; members?: Plain[]; helm?: string };
    (system.crew ?? system.members)?.push({ id: uuid, uuid, name: actor.name });
    if (system.helm === "") system.helm = uuid;
  }
}

function tokenOf(actor: Source, index: number): Plain {
  return { ...(actor.prototypeToken as Plain), _id: `token${String(index).padStart(11, "0")}`, actorId: actor._id };
}

export function demoWorld({ packs }: BuiltSystem): World {
  const [adventure] = packs[PACK] ?? [];
  if (!adventure) throw new SetupError(`The demo world is made from the pack "${PACK}", which the system lacks`);
  const world = parseWorld({ ...structuredClone(adventure), users: STAFF, settings: SETTINGS });

  for (const { plays, ...user } of PLAYERS) {
    const actor = actorOf(world, plays);
    handOut(world, actor, user._id);
    world.users.push({ ...user, role: ROLES.PLAYER, character: actor._id });
  }
  const tokens = [...PLAYERS.map(({ plays }) => plays), ...FOES].map((slug) => actorOf(world, slug)).map(tokenOf);
  world.scenes.push({ _id: "sceneIronDoor000", name: adventure.name, active: true, tokens });

  const link = (slug: string): string => `@UUID[Actor.${actorOf(world, slug)._id}]`;
  const [guide = "", handouts = ""] = listOf(world, "JournalEntry").map(({ _id }) => `@UUID[JournalEntry.${_id}]`);
  world.journal.push(welcomeJournal({ actor: link, guide, handouts }));
  return world;
}
