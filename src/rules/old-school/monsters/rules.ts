import type { Procedure, Sequel } from "../../common/rulebook.ts";
import { setFled } from "./flight.ts";
import { rollMonsterHitPoints } from "./hit-points.ts";
import { forgetPasses, morale } from "./morale.ts";
import { react } from "./reaction.ts";

export const procedures: Procedure[] = [react, morale, forgetPasses, setFled, rollMonsterHitPoints];
export const sequels: Sequel[] = [];
