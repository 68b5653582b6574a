import type { Outcome } from "../../../ledger/sender.ts";
import type { Startable } from "../../../rules/common/rulebook.ts";
import { targeted } from "../../common/acquaintances.ts";
import { selectedRollMode } from "../../common/compat.ts";
import { ledger } from "../../common/ledger/connection.ts";

/** Starts a roll in the visibility that she chose. A secret one is blind, as long as a GM is there to see it. */
export function sendRoll<Input>(
  procedure: Startable<Input>,
  { uuid }: { uuid: string },
  input: NoInfer<Input>,
  isSecret = false,
): Promise<Outcome> {
  const mode = isSecret && game.users.activeGM ? "blind" : selectedRollMode();
  return ledger().start(procedure, uuid, input, { mode });
}

export function targetUuids(): string[] {
  return targeted().map(({ uuid }) => uuid);
}

/** Her own token is no target for her sword. */
export function foesOf(actor: { uuid: string }): string[] {
  return targetUuids().filter((uuid) => uuid !== actor.uuid);
}
