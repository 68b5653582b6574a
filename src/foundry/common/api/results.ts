import { stepIdOf, type Order } from "../../../ledger/orders.ts";
import type { Outcome } from "../../../ledger/sender.ts";
import type { StepReport } from "../../../ledger/step-report.ts";
import type { RollMode } from "../../../rules/common/audience.ts";
import type { Procedure } from "../../../rules/common/rulebook.ts";
import type { Text } from "../../../rules/common/text.ts";
import { selectedRollMode } from "../compat.ts";
import { ledger } from "../ledger/connection.ts";
import { inWords, warn } from "../words.ts";
import { reportInWords } from "./step-hook.ts";

/** What became of a call. docs/api.md lists its members. */
export type Result = { status: Outcome["status"]; reason?: string } & Partial<StepReport<string>>;

export function refusal(reason: Text): Result {
  warn(reason);
  return { status: "refused", reason: inWords(reason) };
}

export async function send(order: Order): Promise<Result> {
  const outcome = await ledger().send(order);
  if (outcome.status === "refused") return { status: "refused", reason: inWords(outcome.reason) };
  const pointer = { home: order.home, action: order.action, step: stepIdOf(order) };
  const action = ledger().context.archive.action(order.home, order.action);
  const step = action?.steps.find(({ id }) => id === pointer.step);
  return { status: outcome.status, ...pointer, ...(action && step && reportInWords(action, step)) };
}

export function start({ id }: Procedure, home: string, input: object, mode?: RollMode): Promise<Result> {
  const action = foundry.utils.randomID();
  return send({ type: "start", home, action, procedure: id, input, mode: mode ?? selectedRollMode() });
}
