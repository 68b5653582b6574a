import Handlebars from "handlebars";
import { Hooks } from "../core/hooks.ts";
import { notifications } from "../core/notifications.ts";
import { requirePhase } from "../core/phase.ts";
import { Roll } from "../core/roll.ts";
import { generation } from "../core/session.ts";
import { guard } from "../core/strictness.ts";
import { _del, ForcedReplacement } from "../documents/operators.ts";
import { fromUuid, fromUuidSync } from "../documents/uuid.ts";
import { CONFIG, CONST, coreDocuments } from "./config.ts";
import { foundry } from "./foundry.ts";
import { game } from "./game.ts";

const ui = guard("ui", {
  get notifications() {
    requirePhase("setup", "ui.notifications");
    return notifications;
  },
});

export function installGlobals(): void {
  Object.assign(globalThis, coreDocuments, { foundry, game, ui, CONFIG, CONST, Hooks, Handlebars, Roll });
  Object.assign(globalThis, { fromUuid, fromUuidSync });
  if (generation === 14)
    Object.assign(globalThis, { _del, _replace: (value: unknown) => new ForcedReplacement(value) });
}

/** Browsers trust loopback. Many Foundry hosts are plain HTTP on a home network, where these do not exist. */
export function withholdSecureApis(): void {
  for (const name of ["randomUUID", "subtle"]) Reflect.deleteProperty(Crypto.prototype, name);
  for (const name of ["clipboard", "locks", "storage"]) Reflect.deleteProperty(Navigator.prototype, name);
}
