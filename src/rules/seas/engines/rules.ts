import type { Scale } from "../../common/intents.ts";
import type { Procedure, Sequel } from "../../common/rulebook.ts";
import { braveRings, douseBrazier, fuelBrazier, lightBrazier } from "./brazier.ts";
import { scaleOfTheEngines } from "./effects.ts";
import { placeLever, pullLever, revealLevers, setRange } from "./levers.ts";
import { rerollAbilities } from "./reroll.ts";

export const procedures: Procedure[] = [
  ...[fuelBrazier, lightBrazier, braveRings, douseBrazier],
  ...[pullLever, placeLever, setRange, revealLevers, rerollAbilities],
];
export const sequels: Sequel[] = [];
export const scales: Scale[] = [scaleOfTheEngines];
