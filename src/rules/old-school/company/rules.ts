import type { Procedure, Sequel } from "../../common/rulebook.ts";
import { award, bankXp, strikeXp } from "./award.ts";
import { hire } from "./hire.ts";
import { leavePlay, returnToPlay } from "./leaving.ts";
import { approveReport, fileReport, strikeReport } from "./reports.ts";
import { checkLoyalty, desert, dismiss, payWages, setTerms } from "./service.ts";

export const procedures: Procedure[] = [
  ...[award, bankXp, strikeXp],
  ...[hire, payWages, setTerms, checkLoyalty, dismiss],
  ...[leavePlay, returnToPlay],
  ...[fileReport, approveReport, strikeReport],
];
export const sequels: Sequel[] = [desert];
