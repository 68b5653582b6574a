import { maySee, type Viewer } from "../rules/common/audience.ts";
import type { Tone } from "../rules/common/parts.ts";
import type { Text } from "../rules/common/text.ts";
import type { Context } from "./context.ts";
import { partsOf, visible } from "./history-view.ts";
import type { Action, Step } from "./records.ts";

/** What the public API tells of a step. `Words` are stored text here, and the user's own language there. */
export interface StepReport<Words = Text> {
  home: string;
  action: string;
  step: string;
  type: Step["type"];
  user: string;
  actors: string[];
  title: Words;
  notes: Words[];
  total: number | undefined;
  tone: Tone | undefined;
  outcome: Words | undefined;
}

/** Only what her card would show her, and so nothing of an action that is hidden from her. */
export function reportStep(context: Context, viewer: Viewer, action: Action, step: Step): StepReport | undefined {
  if (!maySee(viewer, action)) return undefined;
  const parts = partsOf(context, viewer, action);
  const outcome = parts.find((part) => part.type === "outcome");
  return {
    home: action.home.uuid,
    action: action.id,
    step: step.id,
    type: step.type,
    user: step.by.id,
    actors: step.touches.map(({ uuid }) => uuid),
    title: action.title,
    notes: visible(viewer, step.notes),
    total: parts.find((part) => part.type === "dice" || part.type === "cards")?.total,
    tone: outcome?.tone,
    outcome: outcome?.label,
  };
}
