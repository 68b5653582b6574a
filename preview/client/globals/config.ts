/** The `CONFIG` and `CONST` globals. */
import { OWNERSHIP, ROLES } from "../../shared/permissions.ts";
import type { DocumentName } from "../../shared/world.ts";
import { requireRegistrationOpen } from "../core/phase.ts";
import { diceConfig } from "../core/roll.ts";
import { generation, manifest } from "../core/session.ts";
import { enrichers } from "../applications/text-editor.ts";
import { guard } from "../core/strictness.ts";
import { ACTIVE_EFFECT_SHOW_ICON, ActiveEffect } from "../documents/active-effect.ts";
import { Actor } from "../documents/actor.ts";
import { Adventure } from "../documents/adventure.ts";
import { CHAT_MESSAGE_STYLES, ChatMessage } from "../documents/chat-message.ts";
import { Combat } from "../documents/combat.ts";
import { Combatant } from "../documents/combatant.ts";
import type { Document } from "../documents/document.ts";
import { Folder } from "../documents/folder.ts";
import { Item } from "../documents/item.ts";
import { JournalEntry, JournalEntryPage } from "../documents/journal.ts";
import { Macro } from "../documents/macro.ts";
import { dataModels, documentClasses, type Models } from "../documents/registry.ts";
import { RollTable, TableResult } from "../documents/roll-table.ts";
import { Scene } from "../documents/scene.ts";
import { statusConfig, type StatusEffect } from "../documents/statuses.ts";
import { TOKEN_DISPLAY_MODES, TOKEN_DISPOSITIONS } from "../documents/token-fields.ts";
import { TokenDocument } from "../documents/token.ts";
import { User } from "../documents/user.ts";

export const coreDocuments = {
  ActiveEffect,
  Actor,
  Adventure,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  RollTable,
  Scene,
  TableResult,
  TokenDocument,
  User,
};

for (const documentClass of Object.values(coreDocuments)) documentClasses[documentClass.documentName] = documentClass;

function documentConfig(name: DocumentName): object {
  return {
    get documentClass(): typeof Document {
      return documentClasses[name];
    },
    set documentClass(documentClass: typeof Document) {
      requireRegistrationOpen(`Setting CONFIG.${name}.documentClass`);
      documentClasses[name] = documentClass;
    },
  };
}

function typedDocumentConfig(name: keyof typeof dataModels): object {
  return Object.defineProperty(documentConfig(name), "dataModels", {
    get: () => dataModels[name],
    set(models: Models) {
      requireRegistrationOpen(`Setting CONFIG.${name}.dataModels`);
      dataModels[name] = models;
    },
  });
}

export const CONFIG = guard("CONFIG", {
  Actor: guard("CONFIG.Actor", Object.assign(typedDocumentConfig("Actor"), { trackableAttributes: {} })),
  Item: guard("CONFIG.Item", typedDocumentConfig("Item")),
  ChatMessage: guard("CONFIG.ChatMessage", typedDocumentConfig("ChatMessage")),
  ActiveEffect: guard("CONFIG.ActiveEffect", documentConfig("ActiveEffect")),
  Combat: guard("CONFIG.Combat", documentConfig("Combat")),
  Macro: guard("CONFIG.Macro", documentConfig("Macro")),
  Scene: guard("CONFIG.Scene", documentConfig("Scene")),
  Token: guard("CONFIG.Token", documentConfig("Token")),
  User: guard("CONFIG.User", documentConfig("User")),
  Dice: diceConfig,
  TextEditor: guard("CONFIG.TextEditor", { enrichers }),
  sounds: guard("CONFIG.sounds", { dice: "sounds/dice.wav" }),
  specialStatusEffects: statusConfig.specialStatusEffects,
  get statusEffects(): StatusEffect[] {
    return statusConfig.statusEffects;
  },
  set statusEffects(effects: StatusEffect[]) {
    statusConfig.statusEffects = effects;
  },
  // By custom a system keeps its own configuration here.
  [manifest.id.toUpperCase()]: undefined,
});

export const CONST = guard("CONST", {
  ...(generation === 14 && { ACTIVE_EFFECT_SHOW_ICON }),
  CHAT_MESSAGE_STYLES,
  JOURNAL_ENTRY_PAGE_FORMATS: guard("CONST.JOURNAL_ENTRY_PAGE_FORMATS", { HTML: 1 }),
  DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP,
  TOKEN_DISPLAY_MODES,
  TOKEN_DISPOSITIONS,
  USER_ROLES: ROLES,
});
