import * as v from "valibot";
import type { Doc, Ref } from "../../../rules/common/world.ts";
import { isSameWriting, reportsBy, type Writing } from "../../../rules/old-school/company/reports.ts";
import { store } from "../../common/ledger/store.ts";

/** A report in the writing. It is kept in her browser at every keystroke, so it outlasts the window and the tab. */

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "primrose.reportDrafts": string;
  }
}

const writing = v.object({ title: v.string(), text: v.string(), link: v.string() });
const byAuthor = v.pipe(v.string(), v.parseJson(), v.record(v.string(), writing));

function everyones(): Partial<Record<string, Writing>> {
  const parsed = v.safeParse(byAuthor, game.settings.get("primrose", "reportDrafts"));
  return parsed.success ? parsed.output : {};
}

/** One browser may serve several users and worlds. */
function keyOf({ uuid }: Ref): string {
  return `${game.user.id} ${uuid}`;
}

export function registerReportDrafts(): void {
  game.settings.register("primrose", "reportDrafts", { scope: "client", config: false, type: String, default: "" });
}

/** Filing never clears it: it only rests while a chronicle has it, and is back if that step is refused or undone. */
export function reportDraft(author: Doc): Writing | undefined {
  const draft = everyones()[keyOf(author)];
  if (!draft || !Object.values(draft).some(Boolean)) return undefined;
  const filed = store.actors().flatMap((party) => reportsBy(party, author));
  return filed.some((report) => isSameWriting(report, draft)) ? undefined : draft;
}

export function keepReportDraft(author: Ref, draft: Writing): Promise<unknown> {
  return game.settings.set("primrose", "reportDrafts", JSON.stringify({ ...everyones(), [keyOf(author)]: draft }));
}
