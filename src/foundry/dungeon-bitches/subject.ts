import { BITCH, conditionOf, CONDITIONS, NPC } from "../../rules/dungeon-bitches/character.ts";
import { CLASS } from "../../rules/dungeon-bitches/class.ts";
import { setCondition } from "../../rules/dungeon-bitches/conditions.ts";
import { MOVE } from "../../rules/dungeon-bitches/move.ts";
import { SPELL } from "../../rules/dungeon-bitches/spell.ts";
import { ledger } from "../common/ledger/connection.ts";
import { docOf } from "../common/ledger/store.ts";
import type { MirroredStatus, Subject } from "../common/subject.ts";
import { registerActorSheet } from "../common/windows/register-sheet.ts";
import { BitchSheet } from "./bitch-sheet.ts";
import { builderTool } from "./growth/openers.ts";
import { acceptMovesOnHotbar, rollMove } from "./hotbar.ts";
import { readyIntimacy, registerIntimacy } from "./intimacy/register.ts";
import { itemPartials, registerItemSheets } from "./items/register.ts";
import { NpcSheet } from "./npc-sheet.ts";
import { introduce, takeUp } from "./rolling.ts";
import { webTool } from "./web/tool.ts";

const CONDITION_ICONS = {
  deathsDoor: "systems/primrose/icons/tombstone.svg",
  broken: "systems/primrose/icons/broken-skull.svg",
};

const statuses = CONDITIONS.map((condition): MirroredStatus => ({
  id: condition,
  name: `PRIMROSE.Condition.Name.${condition}`,
  img: CONDITION_ICONS[condition],
  isOn: (actor) => (actor.type === BITCH ? conditionOf(docOf(actor)) === condition : undefined),
  toggle: ({ uuid }, active) => ledger().start(setCondition, uuid, { condition, active }),
}));

export const dungeonBitches: Subject = {
  id: "dungeon-bitches",
  game: "dungeon-bitches",
  register() {
    registerActorSheet(BITCH, BitchSheet);
    registerActorSheet(NPC, NpcSheet);
    registerItemSheets();
    CONFIG.Actor.trackableAttributes = { ...CONFIG.Actor.trackableAttributes, [BITCH]: { bar: ["hurt"], value: [] } };
    acceptMovesOnHotbar();
    registerIntimacy();
  },
  ready: readyIntimacy,
  partials: {
    ...itemPartials,
    "primrose-bonds": "systems/primrose/templates/dungeon-bitches/bonds.hbs",
    "primrose-lasting": "systems/primrose/templates/dungeon-bitches/lasting.hbs",
    "primrose-powers": "systems/primrose/templates/dungeon-bitches/powers.hbs",
    "primrose-masthead": "systems/primrose/templates/dungeon-bitches/masthead.hbs",
    "primrose-moves": "systems/primrose/templates/dungeon-bitches/moves.hbs",
    "primrose-vitals": "systems/primrose/templates/dungeon-bitches/vitals.hbs",
  },
  artwork: {
    [BITCH]: "systems/primrose/icons/woman-elf-face.svg",
    [NPC]: "systems/primrose/icons/cowled.svg",
    [MOVE]: "systems/primrose/icons/rolling-dices.svg",
    [CLASS]: "systems/primrose/icons/domino-mask.svg",
    [SPELL]: "systems/primrose/icons/spell-book.svg",
  },
  statuses,
  tools: [
    {
      label: "PRIMROSE.Give.Open",
      glyph: "hurt",
      isOffered: () => game.user.isGM,
      open: async () => (await import("./gm-window.ts")).openGmWindow(),
    },
    webTool,
    builderTool,
  ],
  api: { rollMove },
  starter: async () => (await import("./starter.ts")).starter,
  outlook: async () => (await import("../../rules/dungeon-bitches/outlook.ts")).outlook,
  selfChecks: async () => (await import("./self-checks.ts")).selfChecks,
  takeUp,
  introduce,
};
