import * as v from "valibot";
import { announce, describeAnnouncement } from "../../common/announcement.ts";
import { line, nonEmptyLine } from "../../common/input.ts";
import { sendIntent } from "../../common/intents.ts";
import type { Play } from "../../common/play.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { Refusal, say } from "../../common/text.ts";
import { refTo, type Doc } from "../../common/world.ts";
import { requireDelver } from "../delver.ts";
import { houseRules } from "../house-rules.ts";
import { partyIn, partyOf, requireParty, type Party, type Report } from "../party.ts";

const ICON = "systems/primrose/icons/quill-ink.svg";

export const REPORT_XP = 100;
/** In characters. Even if each needs escaping twice over, the request stays inside the ledger's limit. */
export const MAX_REPORT = 10_000;
export const MAX_LINK = 1_000;
/** Filing one writes the whole list. */
export const MAX_REPORTS = 500;

export type Writing = Pick<Report, "title" | "text" | "link">;

/** Nothing else may become a link, since other schemes run code or open files. */
export function isWebLink(link: string): boolean {
  return link.length <= MAX_LINK && /^https?:\/\/[^\s\p{C}/\\?#][^\s\p{C}]*$/iu.test(link);
}

export function isSameWriting(a: Writing, b: Writing): boolean {
  return a.title === b.title && a.text === b.text && a.link === b.link;
}

export function isApproved({ unapproved }: Party, report: Report): boolean {
  return !unapproved.some(({ id }) => id === report.id);
}

export function reportsBy(party: Doc | undefined, author: Doc): Report[] {
  return partyIn(party)?.reports.filter((report) => report.author.uuid === author.uuid) ?? [];
}

function requireReports(play: Play): void {
  if (!houseRules(play.campaign).playReports) throw new Refusal("PRIMROSE.Report.Refused.Off");
}

function checkWriting({ text, link }: Writing): void {
  if (!text && !link) throw new Refusal("PRIMROSE.Report.Refused.Empty");
  if (text.length > MAX_REPORT) {
    throw new Refusal("PRIMROSE.Report.Refused.TooLong", { length: text.length, limit: MAX_REPORT });
  }
  if (link && !isWebLink(link)) throw new Refusal("PRIMROSE.Report.Refused.BadLink", { limit: MAX_LINK });
}

const plain = v.optional(v.pipe(v.string(), v.trim()), "");

export const fileReport = defineProcedure(v.object({ title: nonEmptyLine, text: plain, link: plain }), {
  id: "old-school.fileReport",
  start(play, writing) {
    requireReports(play);
    checkWriting(writing);
    const { doc: author } = requireDelver(play, play.home.uuid);
    const home = partyOf(play.draft, author.uuid);
    if (!home) throw new Refusal("PRIMROSE.Report.Refused.NoParty", { name: author.name });
    const { doc, party } = requireParty(play, home.uuid);
    const values = { name: author.name, party: doc.name, title: writing.title };
    const isRepeat = reportsBy(doc, author).some(({ text, link }) => text === writing.text && link === writing.link);
    if (isRepeat) throw new Refusal("PRIMROSE.Report.Refused.Repeat", values);
    if (party.reports.length >= MAX_REPORTS) {
      throw new Refusal("PRIMROSE.Report.Refused.Full", { ...values, limit: MAX_REPORTS });
    }
    const entry: Report = { id: play.newId(), author: refTo(author), ...writing, time: Math.floor(play.draft.time) };
    play.draft.apply({ op: "addEntry", uuid: doc.uuid, path: "reports", entry });
    play.draft.apply({ op: "addEntry", uuid: doc.uuid, path: "unapproved", entry: { id: entry.id } });
    play.note(say("PRIMROSE.Report.Note.Filed", values));
    return announce(play, writing.title, ICON, say("PRIMROSE.Report.By", values));
  },
  describe: describeAnnouncement,
});

function requireReport(play: Play, id: string): Report {
  const report = requireParty(play, play.home.uuid).party.reports.find((filed) => filed.id === id);
  if (!report) throw new Refusal("PRIMROSE.Report.Refused.Gone");
  return report;
}

/** Returns whether it was still waiting. */
function endWait(play: Play, { id }: Report): boolean {
  return !!play.draft.apply({ op: "removeEntry", uuid: play.home.uuid, path: "unapproved", entry: { id } });
}

export const approveReport = defineProcedure(v.object({ id: line }), {
  id: "old-school.approveReport",
  gmOnly: true,
  start(play, { id }) {
    requireReports(play);
    const report = requireReport(play, id);
    if (!endWait(play, report)) throw new Refusal("PRIMROSE.Report.Refused.Approved", { title: report.title });
    sendIntent(play, report.author, { type: "gainXp", amount: REPORT_XP });
    return announce(play, report.title, ICON, say("PRIMROSE.Report.ApprovedBy", { name: report.author.name }));
  },
  describe: describeAnnouncement,
});

/** Any XP that it gave stays given. */
export const strikeReport = defineProcedure(v.object({ id: line }), {
  id: "old-school.strikeReport",
  gmOnly: true,
  start(play, { id }) {
    const entry = requireReport(play, id);
    const values = { title: entry.title, name: entry.author.name };
    play.warnings.push(say("PRIMROSE.Report.StrikeWarning", values));
    endWait(play, entry);
    play.draft.apply({ op: "removeEntry", uuid: play.home.uuid, path: "reports", entry });
    play.note(say("PRIMROSE.Report.Note.Struck", values));
    return say("PRIMROSE.Field.reports");
  },
});
