import { say } from "../../rules/common/text.ts";
import type { Ref } from "../../rules/common/world.ts";
import { ofEverything } from "./ledger/news.ts";
import { byName, inWords } from "./words.ts";

/** The world's tables, and the chosen one if it lies in a compendium or is gone. */
export function tablesFor(chosen: string): Ref[] {
  const listed = game.tables.map(({ uuid, name }) => ({ uuid, name })).sort(byName);
  if (!chosen || listed.some(({ uuid }) => uuid === chosen)) return listed;
  const found = foundry.utils.fromUuidSync(chosen, { strict: false });
  const name =
    found && "name" in found && typeof found.name === "string"
      ? found.name
      : inWords(say("PRIMROSE.RollTable.Deleted"));
  return [{ uuid: chosen, name }, ...listed];
}

let edits = 0;

/** Rises with every change to a RollTable, so that a window which has kept some rows knows to read them again. */
export function tableEdits(): number {
  return edits;
}

/** A GM's windows list the tables, and say what is wrong with one. */
export function followTables(): void {
  if (!game.user.isGM) return;
  const heard = (): void => {
    edits++;
    ofEverything();
  };
  for (const verb of ["create", "update", "delete"] as const) {
    Hooks.on(`${verb}RollTable`, heard);
    Hooks.on(`${verb}TableResult`, heard);
  }
}
