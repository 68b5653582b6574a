import { maySee, type Viewer } from "../rules/common/audience.ts";
import { isBygone } from "../rules/common/game-night.ts";
import type { Ref } from "../rules/common/world.ts";
import { undoOrder } from "./card-view.ts";
import type { Context } from "./context.ts";
import { editLine, resultOf, visible, type HistoryLine } from "./history-view.ts";
import type { Action, Step } from "./records.ts";
import { liveSteps } from "./story.ts";
import type { Survey } from "./survey.ts";

export type TableLine = HistoryLine & { key: string; home: Ref; isBygone: boolean };

/** A line that is worked out only if it proves to be among the newest. */
type Candidate = { at: number; key: string; home: Ref; line(): HistoryLine };

function stepLine(context: Context, viewer: Viewer, action: Action, step: Step): HistoryLine {
  const stands = liveSteps(action).includes(step);
  const undone = action.steps.filter(({ id }) => step.undoes.includes(id));
  return {
    type: step.undoes.length ? "undo" : stands ? "step" : "undone",
    title: action.title,
    by: step.by.name,
    label: step.type === "start" && stands ? resultOf(context, viewer, action) : step.label,
    notes: visible(
      viewer,
      [...undone, step].flatMap(({ notes }) => notes),
    ),
    undo: stands ? undoOrder(context, viewer, action, step) : undefined,
  };
}

function candidatesOn(context: Context, viewer: Viewer, survey: Survey, uuid: string): Candidate[] {
  const home = { uuid, name: context.world.read(uuid)?.name ?? "" };
  const actions = survey.actionsOn(context, uuid).filter((action) => maySee(viewer, action));
  const steps = actions.flatMap((action) =>
    action.steps.toReversed().map((step) => ({ ...step, line: () => stepLine(context, viewer, action, step) })),
  );
  const edits = context.archive
    .list(uuid, "edits")
    .map(({ record }) => ({ ...record, line: () => editLine(viewer, record) }));
  return [...steps, ...edits].map(({ at = 0, id, line }) => ({ at, key: `${uuid} ${id}`, home, line }));
}

/** The newest steps and hand edits of everyone, without those that are private from this viewer. */
export function viewTableHistory(
  context: Context,
  viewer: Viewer,
  { survey, homes }: { survey: Survey; homes: readonly string[] },
  limit: number,
): TableLine[] {
  let newest: Candidate[] = [];
  for (const { uuid, stamp } of survey.dated(context, homes)) {
    // Neither she nor anyone after her has a line that is new enough.
    if (stamp <= (newest[limit - 1]?.at ?? -1)) break;
    newest = [...newest, ...candidatesOn(context, viewer, survey, uuid)].sort((a, b) => b.at - a.at).slice(0, limit);
  }
  const night = context.gameNight();
  return newest.map((each) => ({ ...each.line(), key: each.key, home: each.home, isBygone: isBygone(night, each) }));
}
