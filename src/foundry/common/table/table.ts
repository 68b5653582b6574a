import type { StartOptions } from "../../../ledger/ledger.ts";
import type { Outcome } from "../../../ledger/sender.ts";
import { deriveId } from "../../../rules/common/ids.ts";
import type { Startable } from "../../../rules/common/rulebook.ts";
import { ledger } from "../ledger/connection.ts";
import { findTable } from "./table-model.ts";

let making: Promise<unknown> | undefined;

/** The fixed id keeps two GMs from making one each. Callers in one tab share a request, since a second would be refused. */
function make(): Promise<unknown> {
  const data = { _id: deriveId("table"), name: game.i18n.localize("PRIMROSE.Table.Name"), type: "table" as const };
  making ??= Promise.allSettled([Actor.implementation.create(data, { keepId: true })]).finally(() => {
    making = undefined;
  });
  return making;
}

/** The world's table, made the first time that a GM needs it. */
export async function theTable(): Promise<Actor.Implementation> {
  if (!findTable()) await make();
  const table = findTable();
  if (!table) throw new Error(game.i18n.localize("PRIMROSE.Table.NotMade"));
  return table;
}

/** Starts an action that belongs to no one character. */
export async function startOnTable<Input>(
  procedure: Startable<Input>,
  input: NoInfer<Input>,
  options?: StartOptions,
): Promise<Outcome> {
  return ledger().start(procedure, (await theTable()).uuid, input, options);
}
