/** The shape of a stored world. The server holds one, and each client holds a mirror of it. */
import type { Plain } from "../data/objects.ts";

export type Generation = 13 | 14;

/** The newest known build of each version. */
export const BUILDS: Record<Generation, number> = { 13: 351, 14: 367 };

/** The key under which each kind of document is listed, in the world or in its parent. */
export const COLLECTION_KEYS = {
  Actor: "actors",
  Item: "items",
  ActiveEffect: "effects",
  User: "users",
  ChatMessage: "messages",
  Macro: "macros",
  Scene: "scenes",
  Token: "tokens",
  JournalEntry: "journal",
  JournalEntryPage: "pages",
  RollTable: "tables",
  TableResult: "results",
  Combat: "combats",
  Combatant: "combatants",
  Folder: "folders",
  Adventure: "adventures",
} as const;

export type DocumentName = keyof typeof COLLECTION_KEYS;

export const WORLD_DOCUMENTS = [
  "User",
  "Folder",
  "Actor",
  "Item",
  "Scene",
  "Macro",
  "RollTable",
  "JournalEntry",
  "Combat",
  "ChatMessage",
] as const;
export type WorldDocumentName = (typeof WORLD_DOCUMENTS)[number];

/** What an Adventure may hold, in the order in which it is imported. */
export const ADVENTURE_CONTENT = ["Folder", "Actor", "Item", "RollTable", "JournalEntry", "Macro", "Scene"] as const;

export const EMBEDDED_DOCUMENTS: Partial<Record<DocumentName, DocumentName[]>> = {
  Actor: ["Item", "ActiveEffect"],
  Item: ["ActiveEffect"],
  Scene: ["Token"],
  JournalEntry: ["JournalEntryPage"],
  RollTable: ["TableResult"],
  Combat: ["Combatant"],
};

/** The id of the journal that the preview opens when a seat is taken, in a world that has one. */
export const WELCOME_JOURNAL = "journalWelcome00";

export type Source = Plain & { _id: string };
export type UserSource = Source & { name: string; role: number };

export interface World {
  users: UserSource[];
  actors: Source[];
  items: Source[];
  scenes: Source[];
  macros: Source[];
  tables: Source[];
  journal: Source[];
  folders: Source[];
  combats: Source[];
  messages: Source[];
  settings: Plain;
}

export function isWorldDocument(type: string): type is WorldDocumentName {
  return (WORLD_DOCUMENTS as readonly string[]).includes(type);
}

/** The documents of one kind inside a world or a parent. A list that is absent is added. */
export function listOf(holder: World | Plain, type: DocumentName): Source[] {
  return ((holder as Plain)[COLLECTION_KEYS[type]] ??= []) as Source[];
}

export function joinUuid(parentUuid: string | null | undefined, type: string, id: string | null): string {
  return `${parentUuid ? `${parentUuid}.` : ""}${type}.${String(id)}`;
}

/** `Scene.a.Token.b` gives `[["Scene", "a"], ["Token", "b"]]`. */
export function uuidSteps(uuid: string): [type: string, id: string][] {
  return Array.from(uuid.matchAll(/([^.]+)\.?([^.]*)/g), ([, type = "", id = ""]) => [type, id]);
}
