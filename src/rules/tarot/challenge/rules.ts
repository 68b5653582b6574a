import type { Procedure, Sequel } from "../../common/rulebook.ts";

export const procedures: Procedure[] = [];
export const sequels: Sequel[] = [];
