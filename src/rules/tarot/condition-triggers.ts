import type { Play } from "../common/play.ts";
import type { Ref } from "../common/world.ts";
import type { Condition } from "./adventurer.ts";
import { ejectSkull } from "./augments/brain-box.ts";

/** What happens by itself as a condition is marked. The step may post no card, so none of them may ask a choice. */
export const ON_MARKED: ((play: Play, who: Ref, condition: Condition) => void)[] = [ejectSkull];
