import * as v from "valibot";
import { equal } from "../../../rules/common/json.ts";
import { hasLimit, limitSchema, withLimit, withoutLimit, type Limit } from "../../../rules/common/limits.ts";
import { say } from "../../../rules/common/text.ts";
import { channel } from "../broadcast.ts";
import { listen } from "../ledger/news.ts";
import { Queue } from "../queue.ts";
import { findTable, TableModel } from "../table/table-model.ts";
import { theTable } from "../table/table.ts";
import { inBackground, inform } from "../words.ts";
import { keepUnsent, registerUnsent, unsentLimits } from "./unsent-limits.ts";

/**
 * Lines and veils go round the ledger, which would record who asked. They are sent over the socket, and the active GM's
 * tab writes them to the Table, so that the only name on the write is that GM's.
 */

const requests = channel(
  "limits",
  v.variant("type", [
    v.object({ type: v.picklist(["add", "remove"]), limit: limitSchema }),
    v.object({ type: v.literal("gmReady") }),
  ]),
);
const writing = new Queue();

export function listedLimits(): Limit[] {
  const system = findTable()?.system;
  return system instanceof TableModel ? system.limits.map(({ kind, text }) => ({ kind, text })) : [];
}

export async function addLimit(limit: Limit): Promise<void> {
  await keepUnsent(withLimit(unsentLimits(), limit));
  sendUnsent();
}

export function removeLimit(limit: Limit): void {
  requests.send({ type: "remove", limit });
}

/** Adding one twice changes nothing, so they are sent again whenever a GM might newly be listening. */
function sendUnsent(): void {
  if (game.users.activeGM) for (const limit of unsentLimits()) requests.send({ type: "add", limit });
}

function forgetListed(): void {
  const [listed, unsent] = [listedLimits(), unsentLimits()];
  const left = unsent.filter((limit) => !hasLimit(listed, limit));
  if (left.length < unsent.length) inBackground(keepUnsent(left));
}

function write(change: (limits: Limit[]) => Limit[]): void {
  if (!game.user.isActiveGM) return;
  inBackground(
    writing.run(async () => {
      const table = await theTable();
      const limits = change(listedLimits());
      if (!equal(limits, listedLimits())) await table.update({ system: { limits } });
    }),
  );
}

export function joinLimits(): void {
  registerUnsent();
  requests.listen((request, sender) => {
    if (request.type === "gmReady") sendUnsent();
    else if (request.type === "add") write((limits) => withLimit(limits, request.limit));
    else if (game.users.get(sender)?.isGM) write((limits) => withoutLimit(limits, request.limit));
  });

  let known = listedLimits();
  listen(({ actors }) => {
    if (!actors.has(findTable()?.uuid ?? "")) return;
    if (listedLimits().some((limit) => !hasLimit(known, limit))) inform(say("PRIMROSE.Limits.Added"));
    known = listedLimits();
    forgetListed();
  });
  // Another GM may have taken over from one who left.
  Hooks.on("userConnected", (user, isConnected) => {
    if (user.isGM && !isConnected) sendUnsent();
  });

  forgetListed();
  if (game.user.isGM) requests.send({ type: "gmReady" });
  else sendUnsent();
}
