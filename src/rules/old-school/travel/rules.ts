import type { Procedure, Sequel } from "../../common/rulebook.ts";
import { encounter } from "./encounter.ts";
import { kindle, tendLight } from "./light.ts";
import { addMember, removeMember, ride } from "./muster.ts";
import { restATurn, restTheNight } from "./rest.ts";
import { countAfresh, pressOn } from "./travel.ts";

export const procedures: Procedure[] = [
  ...[addMember, removeMember, ride],
  ...[pressOn, countAfresh, restATurn, restTheNight, encounter],
  ...[kindle, tendLight],
];
export const sequels: Sequel[] = [];
