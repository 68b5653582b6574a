import { MAX_LINE } from "../../../rules/common/input.ts";
import { fileReport, MAX_REPORT, REPORT_XP, type Writing } from "../../../rules/old-school/company/reports.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { docOf } from "../../common/ledger/store.ts";
import { accepted, prompt, type Entries } from "../../common/windows/prompt.ts";
import { inBackground } from "../../common/words.ts";
import { keepReportDraft, reportDraft } from "./report-draft.ts";

function writingIn(entries: Entries): Writing {
  const text = entries.text("report").replaceAll("\r\n", "\n");
  return { title: entries.text("heading"), text, link: entries.text("address") };
}

export async function writeReport(actor: Actor.Implementation): Promise<void> {
  const draft = reportDraft(docOf(actor)) ?? { title: "", text: "", link: "" };
  await prompt({
    title: "PRIMROSE.Report.Title",
    template: "systems/primrose/templates/old-school/company/report.hbs",
    width: 560,
    context(entries) {
      const { length } = (entries ? writingIn(entries) : draft).text;
      return { draft, length, limit: MAX_REPORT, isOver: length > MAX_REPORT, maxTitle: MAX_LINE, xp: REPORT_XP };
    },
    onInput(entries) {
      inBackground(keepReportDraft(actor, writingIn(entries)));
    },
    submit: (entries) => accepted(ledger().start(fileReport, actor.uuid, writingIn(entries))),
  });
  // Her sheet says whether there is a draft, and no document tells it so.
  await actor.sheet?.render();
}
