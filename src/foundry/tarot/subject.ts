import { ADVENTURER, DENIZEN } from "../../rules/tarot/adventurer.ts";
import { AUGMENT } from "../../rules/tarot/augments/augment.ts";
import { GEAR, SPELL, TALENT } from "../../rules/tarot/items.ts";
import { AFFLICTION } from "../../rules/tarot/plagues/afflictions.ts";
import { gathered } from "../common/feature.ts";
import type { Subject } from "../common/subject.ts";
import { registerActorSheet, registerItemSheet } from "../common/windows/register-sheet.ts";
import { FEATURES } from "./features.ts";
import { WormItemSheet } from "./items/item-sheet.ts";
import { AdventurerSheet, DenizenSheet } from "./sheets.ts";

const features = gathered(FEATURES);

export const tarot: Subject = {
  ...features,
  id: "tarot",
  game: "tarot",
  register() {
    registerActorSheet(ADVENTURER, AdventurerSheet);
    registerActorSheet(DENIZEN, DenizenSheet);
    for (const type of [GEAR, TALENT, SPELL] as const) registerItemSheet(type, WormItemSheet);
    CONFIG.Actor.trackableAttributes = {
      ...CONFIG.Actor.trackableAttributes,
      [ADVENTURER]: { bar: ["resolve"], value: [] },
      [DENIZEN]: { bar: ["health", "defense"], value: [] },
    };
    features.register();
  },
  artwork: {
    [ADVENTURER]: "systems/primrose/icons/hood.svg",
    [DENIZEN]: "systems/primrose/icons/spectre.svg",
    [GEAR]: "systems/primrose/icons/swap-bag.svg",
    [AFFLICTION]: "systems/primrose/icons/cursed-star.svg",
    [TALENT]: "systems/primrose/icons/laurel-crown.svg",
    [AUGMENT]: "systems/primrose/icons/microchip.svg",
    [SPELL]: "systems/primrose/icons/crystal-ball.svg",
  },
  api: {},
  starter: async () => (await import("./starter.ts")).starter,
  outlook: async () => (await import("../../rules/tarot/outlook.ts")).outlook,
  selfChecks: async () => (await import("./self-checks.ts")).gatherChecks(),
};
