import type { Action, Step } from "../../../ledger/records.ts";
import { reportStep, type StepReport } from "../../../ledger/step-report.ts";
import { isJsonObject } from "../../../rules/common/json.ts";
import { ledger, viewer } from "../ledger/connection.ts";
import { inWords } from "../words.ts";

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "primrose.stepApplied": (step: StepReport<string>) => void;
    }
  }
}

/** A write that is sent twice arrives twice in a row, so a short memory is enough. */
const REMEMBERED = 100;

let announced: string[] = [];

export function reportInWords(action: Action, step: Step): StepReport<string> | undefined {
  const report = reportStep(ledger().context, viewer(), action, step);
  if (!report) return undefined;
  const { title, notes, outcome } = report;
  return { ...report, title: inWords(title), notes: notes.map(inWords), outcome: outcome && inWords(outcome) };
}

/** A step is whole once its home has recorded it, which takes one slot. More at once are an import, and no step. */
export function announceSteps(): void {
  Hooks.on("updateActor", ({ uuid }, changed) => {
    const slots: unknown = foundry.utils.getProperty(changed, "flags.primrose.actions");
    if (!isJsonObject(slots) || Object.keys(slots).length !== 1) return;
    const action = ledger().context.archive.list(uuid, "actions")[0]?.record;
    const step = action?.steps.at(-1);
    if (!action || !step || announced.includes(step.id)) return;
    announced = [step.id, ...announced].slice(0, REMEMBERED);
    const report = reportInWords(action, step);
    if (report) Hooks.callAll("primrose.stepApplied", report);
  });
}
