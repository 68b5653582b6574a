import { isJsonObject } from "../../rules/common/json.ts";
import type { Note } from "../../rules/common/parts.ts";
import { ledger } from "./ledger/connection.ts";
import { docOf } from "./ledger/store.ts";

/**
 * Adds a line of history to an update that no step made, so that the sheet can still explain its numbers.
 * `asStored` gives what her model would make of some data, since it clamps what is out of range.
 */
export function recordHandEdit<Tracked>(
  actor: Actor.Implementation,
  changes: object,
  asStored: (system: object) => Tracked,
  describe: (before: Tracked, after: Tracked) => Note[],
): void {
  const system: unknown = foundry.utils.getProperty(changes, "system");
  if (!isJsonObject(system) || foundry.utils.hasProperty(changes, "flags.primrose")) return;
  const stored = (): object => structuredClone(docOf(actor).system);
  const notes = describe(asStored(stored()), asStored(foundry.utils.mergeObject(stored(), system)));
  if (!notes.length) return;
  const by = { id: game.user.id, name: game.user.name };
  foundry.utils.setProperty(changes, "flags.primrose", ledger().recordEdit(actor.uuid, by, notes));
}
