import type { Outcome } from "../../../ledger/sender.ts";
import type { Startable } from "../../../rules/common/rulebook.ts";
import { selectedRollMode } from "../compat.ts";
import { ledger } from "../ledger/connection.ts";
import { theTable } from "../table/table.ts";

/** What befalls one character is kept on her, and so needs no GM. */
export async function homeFor([first, second]: readonly string[]): Promise<string> {
  return first && !second ? first : (await theTable()).uuid;
}

export async function sendToGroup<Input extends { actors: string[] }>(
  procedure: Startable<Input>,
  input: NoInfer<Input>,
): Promise<Outcome> {
  return ledger().start(procedure, await homeFor(input.actors), input, { mode: selectedRollMode() });
}
