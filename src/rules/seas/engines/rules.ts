import type { Scale } from "../../common/intents.ts";
import type { Procedure, Sequel } from "../../common/rulebook.ts";

export const procedures: Procedure[] = [];
export const sequels: Sequel[] = [];
export const scales: Scale[] = [];
