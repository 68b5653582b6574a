/** The `game` global, each member of which is there only from the phase in which Foundry provides it. */
import { BUILDS } from "../../shared/world.ts";
import { i18n } from "../core/i18n.ts";
import { hasReached, requirePhase, type Phase } from "../core/phase.ts";
import { generation, manifest, userId } from "../core/session.ts";
import { settings } from "../core/settings.ts";
import { socket } from "../core/socket.ts";
import { guard } from "../core/strictness.ts";
import { time } from "../core/time.ts";
import { Collection } from "../documents/collection.ts";
import { packs } from "../documents/compendium.ts";
import {
  actors,
  combats,
  currentUser,
  folders,
  items,
  journal,
  macros,
  messages,
  scenes,
  tables,
  users,
} from "../documents/world-collections.ts";

const version = `${generation}.${BUILDS[generation]}`;

const subtypesOf = (name: string): string[] => ["base", ...Object.keys(manifest.documentTypes[name] ?? {})];

const fromInit = {
  version,
  release: guard("game.release", { generation, build: BUILDS[generation], version }),
  system: guard("game.system", { id: manifest.id, title: manifest.title, version: manifest.version }),
  modules: new Collection<never>(),
  documentTypes: guard("game.documentTypes", {
    Actor: subtypesOf("Actor"),
    Item: subtypesOf("Item"),
    ChatMessage: subtypesOf("ChatMessage"),
  }),
  userId,
  settings,
  socket,
  i18n,
  dice3d: undefined,
  get ready(): boolean {
    return hasReached("ready");
  },
};

const fromDocuments = {
  actors,
  combats,
  folders,
  items,
  journal,
  macros,
  messages,
  packs,
  scenes,
  tables,
  users,
  time,
  get user() {
    return currentUser();
  },
};

function availableFrom(phase: Phase, members: object): PropertyDescriptorMap {
  const descriptors = Object.keys(members).map((key) => {
    const get = (): unknown => {
      requirePhase(phase, `game.${key}`);
      return Reflect.get(members, key);
    };
    return [key, { get }] as const;
  });
  return Object.fromEntries(descriptors);
}

// The one member that a system may add is the one named after it.
const ownMember = { [manifest.id]: undefined };
const members = { ...availableFrom("init", fromInit), ...availableFrom("documents", fromDocuments) };

export const game = guard("game", Object.defineProperties(ownMember, members));
