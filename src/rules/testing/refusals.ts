import strings from "../../../lang/en.json" with { type: "json" };
import type { Order, Request } from "../../ledger/orders.ts";
import type { Table } from "../../ledger/testing/table.ts";
import type { User } from "../../ledger/testing/user.ts";
import { words } from "../../ledger/testing/words.ts";
import { valueAt } from "../common/json.ts";
import type { Phrase } from "../common/text.ts";

/** Whether a refusal has a sentence of its own, with a value for each of its slots. */
export function isClear({ key, values = {} }: Phrase): boolean {
  const sentence = valueAt(strings, key);
  if (typeof sentence !== "string" || key === "PRIMROSE.Refused.Fault") return false;
  return [...sentence.matchAll(/{(\w+)}/g)].every(([, slot]) => values[slot] !== undefined);
}

/** Has `send` put something on her desk, and returns why the writer refused it, or else what went wrong. */
export async function refusalOf(table: Table, user: User, send: () => Promise<unknown>): Promise<string> {
  await table.settle();
  const { actors, cards, time } = table.server.state;
  user.tab.told.length = 0;
  await send();
  const { state } = table.server;
  const [reason, ...others] = user.tab.told;
  if (state.actors !== actors || state.cards !== cards || state.time !== time) return "The world was changed.";
  if (table.paperwork().length) return "It was left on her desk.";
  return reason && !others.length && isClear(reason) ? words(reason) : `Unclear: ${user.told.join(", ")}`;
}

/** As from a client that skips its own checks. */
export function forged(table: Table, user: User, order: Order, request: Partial<Request> = {}): Promise<string> {
  return refusalOf(table, user, () => user.forge(order, { confirmed: true, ...request }));
}
