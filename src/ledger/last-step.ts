import type { Viewer } from "../rules/common/audience.ts";
import type { Context } from "./context.ts";
import type { OrderOf } from "./orders.ts";
import { liveSteps } from "./story.ts";
import { Survey } from "./survey.ts";

/** The order that would undo this user's newest standing step. Whether she may is left to the ledger, which says why not. */
export function undoOfLastStep(context: Context, user: Viewer, homes: readonly string[]): OrderOf<"undo"> | undefined {
  const survey = new Survey();
  let last: { at: number; order: OrderOf<"undo"> } | undefined;
  for (const { uuid, stamp } of survey.dated(context, homes)) {
    if (last && stamp < last.at) break;
    for (const action of survey.actionsOn(context, uuid)) {
      const step = liveSteps(action).findLast(({ by }) => by.id === user.id);
      if (!step || (last && (step.at ?? 0) <= last.at)) continue;
      last = { at: step.at ?? 0, order: { type: "undo", home: uuid, action: action.id, step: step.id } };
    }
  }
  return last?.order;
}
