import type { Procedure, Sequel } from "../../common/rulebook.ts";
import { buildAdventurer } from "./build.ts";
import { makeNpc } from "./denizen.ts";
import { dealNpc } from "./npc.ts";
import { laySpread } from "./spread.ts";

export const procedures: Procedure[] = [laySpread, buildAdventurer, dealNpc, makeNpc];
export const sequels: Sequel[] = [];
