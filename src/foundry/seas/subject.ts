import { GOOD } from "../../rules/seas/good.ts";
import { board } from "../../rules/seas/muster.ts";
import { SEA } from "../../rules/seas/sea.ts";
import { SHIP, shipIn } from "../../rules/seas/ship.ts";
import { gathered } from "../common/feature.ts";
import { ledger } from "../common/ledger/connection.ts";
import type { Subject } from "../common/subject.ts";
import { registerActorSheet, registerItemSheet } from "../common/windows/register-sheet.ts";
import { SEA_FEATURES } from "./features.ts";
import { GoodSheet, SeaSheet } from "./items/sheets.ts";
import { ShipSheet } from "./ship/ship-sheet.ts";

const features = gathered(SEA_FEATURES);

export const seas: Subject = {
  ...features,
  id: "seas",
  game: "old-school",
  register() {
    registerActorSheet(SHIP, ShipSheet);
    registerItemSheet(SEA, SeaSheet);
    registerItemSheet(GOOD, GoodSheet);
    CONFIG.Actor.trackableAttributes = { ...CONFIG.Actor.trackableAttributes, [SHIP]: { bar: ["hull"], value: [] } };
    features.register();
  },
  artwork: {
    [SHIP]: "systems/primrose/icons/galleon.svg",
    [SEA]: "systems/primrose/icons/waves.svg",
    [GOOD]: "systems/primrose/icons/wooden-crate.svg",
  },
  api: {},
  membersOf: (group) => shipIn(group)?.crew,
  enlist: ({ type, uuid }, who) => (type === SHIP ? ledger().start(board, uuid, { who: [who] }) : undefined),
  outlook: async () => (await import("../../rules/seas/outlook.ts")).outlook,
  selfChecks: async () => (await import("./self-checks.ts")).gatherChecks(),
};
