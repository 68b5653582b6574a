import { isJsonObject } from "../../rules/common/json.ts";
import { describeEdit, type Tracked } from "../../rules/dungeon-bitches/edits.ts";
import { html, list, text, whole } from "../common/fields.ts";
import { ledger } from "../common/ledger/connection.ts";
import { docOf } from "../common/ledger/store.ts";

/** What characters and NPCs have in common. */

export const personSchema = () => ({
  epithet: text(),
  bonds: list({ uuid: text(), name: text(), count: whole(1, { min: 0 }) }),
  notes: html(),
  gmNotes: html(),
});

/**
 * Adds a line of history to an update that no step made, so that the sheet can still explain its numbers.
 * `asStored` gives what her model would make of some data, since it clamps what is out of range.
 */
export function recordHandEdit(
  actor: Actor.Implementation,
  changes: object,
  asStored: (system: object) => Tracked,
): void {
  const system: unknown = foundry.utils.getProperty(changes, "system");
  if (!isJsonObject(system) || foundry.utils.hasProperty(changes, "flags.primrose")) return;
  const stored = (): object => structuredClone(docOf(actor).system);
  const notes = describeEdit(asStored(stored()), asStored(foundry.utils.mergeObject(stored(), system)));
  if (!notes.length) return;
  const by = { id: game.user.id, name: game.user.name };
  foundry.utils.setProperty(changes, "flags.primrose", ledger().recordEdit(actor.uuid, by, notes));
}
