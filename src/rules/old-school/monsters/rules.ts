import type { Procedure, Sequel } from "../../common/rulebook.ts";
import { rollAppearing } from "./appearing.ts";
import { setFled } from "./flight.ts";
import { rollMonsterHitPoints } from "./hit-points.ts";
import { breakTie, clearSides, rollSides } from "./initiative.ts";
import { forgetPasses, morale } from "./morale.ts";
import { react } from "./reaction.ts";

export const procedures: Procedure[] = [
  ...[react, morale, forgetPasses, setFled],
  ...[rollMonsterHitPoints, rollAppearing, rollSides, clearSides],
];
export const sequels: Sequel[] = [breakTie];
