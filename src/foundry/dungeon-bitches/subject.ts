import { BITCH, conditionAt, CONDITIONS, NPC } from "../../rules/dungeon-bitches/character.ts";
import { setCondition } from "../../rules/dungeon-bitches/conditions.ts";
import { MOVE } from "../../rules/dungeon-bitches/move.ts";
import { ledger } from "../common/ledger/connection.ts";
import type { MirroredStatus, Subject } from "../common/subject.ts";
import { BitchModel } from "./bitch-model.ts";
import { BitchSheet } from "./bitch-sheet.ts";
import { acceptMovesOnHotbar, rollMove } from "./hotbar.ts";
import { MoveSheet } from "./move-sheet.ts";
import { NpcSheet } from "./npc-sheet.ts";
import { introduce, takeUp } from "./rolling.ts";

const CONDITION_ICONS = {
  deathsDoor: "systems/primrose/icons/tombstone.svg",
  broken: "systems/primrose/icons/broken-skull.svg",
};

const statuses = CONDITIONS.map((condition): MirroredStatus => ({
  id: condition,
  name: `PRIMROSE.Condition.Name.${condition}`,
  img: CONDITION_ICONS[condition],
  isOn: ({ system }) => (system instanceof BitchModel ? conditionAt(system.hurt.value) === condition : undefined),
  toggle: ({ uuid }, active) => ledger().start(setCondition, uuid, { condition, active }),
}));

export const dungeonBitches: Subject = {
  id: "dungeon-bitches",
  register() {
    const { Actors, Items } = foundry.documents.collections;
    Actors.registerSheet("primrose", BitchSheet, { types: [BITCH], makeDefault: true, label: "TYPES.Actor.bitch" });
    Actors.registerSheet("primrose", NpcSheet, { types: [NPC], makeDefault: true, label: "TYPES.Actor.npc" });
    Items.registerSheet("primrose", MoveSheet, { types: [MOVE], makeDefault: true, label: "TYPES.Item.move" });
    CONFIG.Actor.trackableAttributes = { ...CONFIG.Actor.trackableAttributes, [BITCH]: { bar: ["hurt"], value: [] } };
    acceptMovesOnHotbar();
  },
  partials: {
    "primrose-bonds": "systems/primrose/templates/dungeon-bitches/bonds.hbs",
    "primrose-masthead": "systems/primrose/templates/dungeon-bitches/masthead.hbs",
    "primrose-moves": "systems/primrose/templates/dungeon-bitches/moves.hbs",
    "primrose-vitals": "systems/primrose/templates/dungeon-bitches/vitals.hbs",
  },
  artwork: {
    [BITCH]: "systems/primrose/icons/woman-elf-face.svg",
    [NPC]: "systems/primrose/icons/cowled.svg",
    [MOVE]: "systems/primrose/icons/rolling-dices.svg",
  },
  statuses,
  tools: [
    { label: "PRIMROSE.Give.Open", glyph: "hurt", open: async () => (await import("./gm-window.ts")).openGmWindow() },
  ],
  api: { rollMove },
  selfChecks: async () => (await import("./self-checks.ts")).selfChecks,
  takeUp,
  introduce,
};
