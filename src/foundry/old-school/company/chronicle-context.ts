import { timeInWords } from "../../../rules/common/clock.ts";
import type { Doc } from "../../../rules/common/world.ts";
import { isApproved, isWebLink, REPORT_XP, reportsBy } from "../../../rules/old-school/company/reports.ts";
import { partyIn, type Party, type Report } from "../../../rules/old-school/party.ts";
import { reportDraft } from "./report-draft.ts";

function headOf(party: Party, report: Report): object {
  const { id, title, author, time } = report;
  return { id, title, author: author.name, when: timeInWords(time), isApproved: isApproved(party, report) };
}

export function ownReports(author: Doc, home: Doc | undefined): object {
  const party = partyIn(home);
  const filed = party ? reportsBy(home, author).map((report) => headOf(party, report)) : [];
  return { filed: filed.toReversed(), hasDraft: !!reportDraft(author), xp: REPORT_XP };
}

export function chronicleContext(party: Party): object {
  const entries = party.reports.toReversed().map((report) => ({
    ...headOf(party, report),
    paragraphs: report.text.split(/[\r\n]+/).filter((line) => line.trim()),
    // Any player can edit the party's data, so the link is checked again where it is drawn.
    link: isWebLink(report.link) && report.link,
  }));
  return { chronicle: { entries, xp: REPORT_XP } };
}
