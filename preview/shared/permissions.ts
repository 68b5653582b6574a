/** Foundry's default permissions. The server enforces them, and documents answer `canUserModify` with them. */
import type { Plain } from "../data/objects.ts";
import type { Action, Located } from "./writes.ts";

export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 } as const;
export const OWNERSHIP = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;

/** The lowest role that has each permission. */
export const PERMISSIONS: Record<string, number> = {
  ACTOR_CREATE: ROLES.ASSISTANT,
  CARDS_CREATE: ROLES.ASSISTANT,
  FILES_UPLOAD: ROLES.ASSISTANT,
  ITEM_CREATE: ROLES.ASSISTANT,
  SETTINGS_MODIFY: ROLES.ASSISTANT,
  TOKEN_CREATE: ROLES.ASSISTANT,
  DRAWING_CREATE: ROLES.TRUSTED,
  FILES_BROWSE: ROLES.TRUSTED,
  JOURNAL_CREATE: ROLES.TRUSTED,
  MACRO_SCRIPT: ROLES.PLAYER,
  MESSAGE_WHISPER: ROLES.PLAYER,
  QUERY_USER: ROLES.PLAYER,
};

export interface Asker {
  _id: string | null;
  role: number;
}

export function isGM(user: Asker): boolean {
  return user.role >= ROLES.ASSISTANT;
}

export function ownershipLevel(user: Asker, { type, source, parent, actor }: Located): number {
  if (isGM(user)) return OWNERSHIP.OWNER;
  if (type === "User") return source._id === user._id ? OWNERSHIP.OWNER : OWNERSHIP.NONE;
  if (type === "ChatMessage") return source.author === user._id ? OWNERSHIP.OWNER : OWNERSHIP.NONE;
  if (type === "JournalEntryPage") {
    const levels = source.ownership as Partial<Record<string, number>> | undefined;
    const level = levels?.[user._id ?? ""] ?? levels?.default ?? OWNERSHIP.INHERIT;
    if (level !== OWNERSHIP.INHERIT) return level;
  }
  const standsForActor = type === "Token" || type === "Combatant";
  if (parent && type !== "Actor" && !standsForActor) return ownershipLevel(user, parent);
  const ownership = (standsForActor ? actor : source)?.ownership as Record<string, number> | undefined;
  return ownership?.[user._id ?? ""] ?? ownership?.default ?? OWNERSHIP.NONE;
}

const GM_ONLY_KEYS = ["ownership", "author", "role", "hidden", "actorId", "actorLink", "tokenId", "sceneId"];

export function mayWrite(user: Asker, action: Action, target: Located, changes: Plain = {}): boolean {
  const { type, source, parent } = target;
  if (type === "User" && (action !== "update" || Number(changes.role) > user.role)) return false;
  if (isGM(user)) return true;

  const owns = ownershipLevel(user, target) === OWNERSHIP.OWNER;
  if (action === "update") {
    return owns && !Object.keys(changes).some((key) => GM_ONLY_KEYS.includes(key.replace(/^[-=]=/, "")));
  }
  if (type === "ChatMessage" || type === "Macro") return source.author === user._id;
  return owns && (parent?.type === "Actor" || parent?.type === "Item" || parent?.type === "JournalEntry");
}
