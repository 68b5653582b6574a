import type { Procedure, Sequel } from "../../common/rulebook.ts";

export const intimacyProcedures: Procedure[] = [];
export const intimacySequels: Sequel[] = [];
