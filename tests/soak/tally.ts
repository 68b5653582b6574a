import type { Audit } from "./audit.ts";

const COLUMNS = ["start", "answer", "skip", "close", "undo", "refused", "withdrawn"];

/** The requests by subject: those that were applied by their type, and the rest by their fate. */
export function bySubject({ requests, applied }: Audit): Record<string, Record<string, number>> {
  const procedures = new Map(
    requests.flatMap(({ order }) => (order.procedure ? [[order.action, order.procedure]] : [])),
  );
  const rows: Record<string, Record<string, number>> = {};
  for (const { key, order, fate } of requests) {
    const [subject] = (procedures.get(order.action) ?? "common").split(".");
    rows[subject] ??= Object.fromEntries(COLUMNS.map((column) => [column, 0]));
    rows[subject][fate === "cleared" && applied.has(key) ? order.type : fate === "withdrawn" ? fate : "refused"]++;
  }
  return rows;
}

/** How often each procedure was started, the commonest first. */
export function byProcedure({ requests, applied }: Audit): [string, number][] {
  const counts = new Map<string, number>();
  for (const { key, order } of requests) {
    if (order.procedure && applied.has(key)) counts.set(order.procedure, (counts.get(order.procedure) ?? 0) + 1);
  }
  return [...counts].sort(([, a], [, b]) => b - a);
}
