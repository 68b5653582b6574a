import type { Plain } from "../../data/objects.ts";
import { ROLES } from "../../shared/permissions.ts";
import { listOf, WORLD_DOCUMENTS, type WorldDocumentName } from "../../shared/world.ts";
import { userId, world } from "../core/session.ts";
import { fail } from "../core/strictness.ts";
import type { Actor } from "./actor.ts";
import type { ChatMessage } from "./chat-message.ts";
import { DocumentCollection } from "./collection.ts";
import type { Combat } from "./combat.ts";
import type { Document } from "./document.ts";
import type { Folder } from "./folder.ts";
import type { Item } from "./item.ts";
import type { JournalEntry } from "./journal.ts";
import type { Macro } from "./macro.ts";
import { documentClasses } from "./registry.ts";
import type { RollTable } from "./roll-table.ts";
import type { Scene } from "./scene.ts";
import type { User } from "./user.ts";

class WorldCollection<Member extends Document> extends DocumentCollection<Member> {
  readonly documentName: WorldDocumentName;

  constructor(documentName: WorldDocumentName) {
    super((source) => new documentClasses[documentName](source, { unprepared: true }));
    this.documentName = documentName;
  }

  fromCompendium(document: Document, { keepId = false, clearSort = true } = {}): Plain {
    const { _id, folder, sort, ownership, ...data } = document.toObject();
    const _stats = { ...(data._stats as object), ...(document.pack && { compendiumSource: document.uuid }) };
    return { ...data, ...(keepId && { _id }), ...(!clearSort && { sort }), _stats };
  }
}

class Users extends WorldCollection<User> {
  /** Every client picks the same one: a full GM before an assistant, and then the lowest id. */
  get activeGM(): User | null {
    const candidates = this.filter(({ active, role }) => active && role >= ROLES.ASSISTANT);
    return candidates.sort((a, b) => b.role - a.role || (String(a.id) < String(b.id) ? -1 : 1))[0] ?? null;
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }
}

class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  /** Everyone views the active scene. */
  get current(): Scene | undefined {
    return this.active;
  }
}

export const users = new Users("User");
export const actors = new WorldCollection<Actor>("Actor");
export const items = new WorldCollection<Item>("Item");
export const scenes = new Scenes("Scene");
export const macros = new WorldCollection<Macro>("Macro");
export const tables = new WorldCollection<RollTable>("RollTable");
export const journal = new WorldCollection<JournalEntry>("JournalEntry");
export const folders = new WorldCollection<Folder>("Folder");
export const combats = new WorldCollection<Combat>("Combat");
export const messages = new WorldCollection<ChatMessage>("ChatMessage");

export const worldCollections: Record<WorldDocumentName, DocumentCollection> = {
  User: users,
  Actor: actors,
  Item: items,
  Scene: scenes,
  Macro: macros,
  RollTable: tables,
  JournalEntry: journal,
  Folder: folders,
  Combat: combats,
  ChatMessage: messages,
};

export function currentUser(): User {
  return users.get(userId) ?? fail("game.user is not available before the world's documents are built");
}

/** Each kind is prepared before the next is built, so preparation cannot rely on other collections. */
export function loadWorldDocuments(): void {
  for (const name of WORLD_DOCUMENTS) {
    worldCollections[name]._follow(listOf(world, name));
    for (const document of worldCollections[name]) document._prepareSafely();
  }
}
