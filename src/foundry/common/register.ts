import type { Rulebook } from "../../rules/common/rulebook.ts";
import type { dataModels as Models } from "../models.ts";
import { followImports } from "./adventure/importing.ts";
import { announceSteps } from "./api/step-hook.ts";
import { BelongingSheet } from "./belonging-sheet.ts";
import { registerCallLinks } from "./calls/links.ts";
import { CardElement } from "./cards/card-element.ts";
import { PrimroseCombat } from "./combat.ts";
import { PrimroseActor, PrimroseItem, PrimroseMessage } from "./documents.ts";
import { beginFirstRun, registerFirstRun } from "./first-run/first-run.ts";
import { isNewerWorld, lockWorld, registerFormat, stampFormat } from "./format.ts";
import { registerGames } from "./games.ts";
import { connectLedger, openLedger } from "./ledger/connection.ts";
import { gatherNews } from "./ledger/news.ts";
import { registerMenus } from "./menus.ts";
import { mirrorOwnership } from "./presence/ownership.ts";
import { awaitSummons } from "./self-check/summons.ts";
import { mirrorStatuses, registerStatuses } from "./statuses.ts";
import { subjects, type Subject } from "./subject.ts";
import { followTables } from "./table-options.ts";
import { TableSheet } from "./table/table-sheet.ts";
import { openTableTools } from "./table/table-tools.ts";
import { registerTemplates } from "./templates.ts";
import { keepKeysFromFoundry } from "./windows/keys.ts";
import { registerActorSheet, registerItemSheet } from "./windows/register-sheet.ts";
import { inBackground } from "./words.ts";

export interface System {
  subjects: Subject[];
  dataModels: typeof Models;
  rulebook: Rulebook;
  /** The members of `game.primrose` that are no one subject's. */
  api: object;
}

function registerDocuments({ dataModels }: System): void {
  CONFIG.Actor.documentClass = PrimroseActor;
  CONFIG.Item.documentClass = PrimroseItem;
  CONFIG.ChatMessage.documentClass = PrimroseMessage;
  CONFIG.Combat.documentClass = PrimroseCombat;
  Object.assign(CONFIG.Actor.dataModels, dataModels.Actor);
  Object.assign(CONFIG.Item.dataModels, dataModels.Item);
  Object.assign(CONFIG.ChatMessage.dataModels, dataModels.ChatMessage);

  registerActorSheet("table", TableSheet);
  registerItemSheet("belonging", BelongingSheet);
}

function init(system: System): void {
  subjects.push(...system.subjects);
  connectLedger(system.rulebook);
  registerDocuments(system);
  registerFormat();
  registerGames();
  registerFirstRun();
  registerMenus();
  registerStatuses();
  registerTemplates();
  gatherNews();
  followImports();
  CardElement.register();
  registerCallLinks();
  for (const subject of subjects) subject.register();
  const api = subjects.reduce<object>((all, subject) => ({ ...all, ...subject.api }), system.api);
  Object.assign(game, { primrose: api });
}

function ready(): void {
  keepKeysFromFoundry();
  if (isNewerWorld()) {
    lockWorld();
    return;
  }
  mirrorStatuses();
  mirrorOwnership();
  followTables();
  announceSteps();
  openLedger();
  awaitSummons();
  inBackground(stampFormat());
  inBackground(openTableTools());
  for (const subject of subjects) subject.ready();
  beginFirstRun();
}

export function registerSystem(system: System): void {
  Hooks.once("init", () => {
    init(system);
  });
  Hooks.once("ready", ready);
}
