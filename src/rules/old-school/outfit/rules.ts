import type { Procedure, Sequel } from "../../common/rulebook.ts";
import { buildDelver } from "./build.ts";
import { rollAbilities, rollFortune } from "./rolls.ts";

export const procedures: Procedure[] = [rollAbilities, rollFortune, buildDelver];
export const sequels: Sequel[] = [];
