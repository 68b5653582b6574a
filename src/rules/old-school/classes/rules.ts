import type { Procedure, Sequel } from "../../common/rulebook.ts";
import { levelUp } from "./level-up.ts";
import { takeClass } from "./take-class.ts";

export const procedures: Procedure[] = [takeClass, levelUp];
export const sequels: Sequel[] = [];
