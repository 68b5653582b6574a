import type { Scale } from "../../common/intents.ts";
import type { Procedure, Sequel } from "../../common/rulebook.ts";
import { abandon } from "./abandoning.ts";
import { confirmDestruction, ruleOnVessel } from "./foundering.ts";
import { applyRising, offerRising } from "./rising.ts";
import { entryCheck, steer } from "./steering.ts";
import { disturbCarcass, judgeAmends, makeAmends, meetCarcass } from "./whales.ts";
import { cureSickness, touchWater } from "./zombies.ts";

export const procedures: Procedure[] = [
  ...[entryCheck, steer, ruleOnVessel, abandon],
  ...[touchWater, cureSickness, offerRising],
  ...[disturbCarcass, makeAmends],
];
export const sequels: Sequel[] = [confirmDestruction, applyRising, meetCarcass, judgeAmends];
export const scales: Scale[] = [];
