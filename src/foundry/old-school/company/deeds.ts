import { say } from "../../../rules/common/text.ts";
import { award, strikeXp } from "../../../rules/old-school/company/award.ts";
import { returnToPlay } from "../../../rules/old-school/company/leaving.ts";
import { approveReport, strikeReport } from "../../../rules/old-school/company/reports.ts";
import { checkLoyalty, dismiss, payWages } from "../../../rules/old-school/company/service.ts";
import { actorAt } from "../../common/ledger/actors.ts";
import { ledger } from "../../common/ledger/connection.ts";
import type { Deed } from "../../common/windows/actor-sheet.ts";
import { dataOf } from "../../common/windows/controls.ts";
import { openSheet } from "../../common/windows/open-sheet.ts";
import { warn } from "../../common/words.ts";
import { sendRoll } from "../play/sending.ts";

const retainerAt = (control: HTMLElement): string => dataOf(control, "retainer");
const entryAt = (control: HTMLElement): { id: string } => ({ id: dataOf(control, "entry") });

export const companyDeeds: Record<string, Deed> = {
  shareSpoils: ({ uuid }) => ledger().start(award, uuid, {}),
  bankXp: async (party) => (await import("./prompts.ts")).askBank(party),
  strikeXp: ({ uuid }, control) => ledger().start(strikeXp, uuid, entryAt(control)),

  hireRetainer: async (employer) => (await import("./prompts.ts")).askHire(employer),
  setTerms: async (_actor, control) => (await import("./prompts.ts")).askTerms(retainerAt(control)),
  payWages: ({ uuid }, control) => ledger().start(payWages, uuid, { to: [retainerAt(control)] }),
  checkLoyalty: (_actor, control) => sendRoll(checkLoyalty, { uuid: retainerAt(control) }, {}),
  dismissRetainer: ({ uuid }, control) => ledger().start(dismiss, uuid, { retainer: retainerAt(control) }),

  leavePlay: async (actor) => (await import("./prompts.ts")).askHeir(actor),
  returnToPlay: ({ uuid }) => ledger().start(returnToPlay, uuid, {}),

  writeReport: async (author) => (await import("./report-prompt.ts")).writeReport(author),
  approveReport: ({ uuid }, control) => ledger().start(approveReport, uuid, entryAt(control)),
  strikeReport: ({ uuid }, control) => ledger().start(strikeReport, uuid, entryAt(control)),
};

export const openCompanion: Deed = async (_actor, control) => {
  const actor = actorAt(dataOf(control, "companion"));
  if (actor?.testUserPermission(game.user, "LIMITED")) await openSheet(actor);
  else warn(say("PRIMROSE.Company.Hidden"));
};
