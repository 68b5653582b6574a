import { joinLimits } from "../safety/limits.ts";
import { joinPause } from "../safety/pause.ts";
import { registerBar, TableBar } from "./table-bar.ts";
import { theTable } from "./table.ts";

/** Every tab calls this at `ready`. */
export async function openTableTools(): Promise<void> {
  joinPause();
  joinLimits();
  registerBar();
  await new TableBar().render({ force: true });
  // Players cannot create actors, and their requests need the Table as a home.
  if (game.user.isActiveGM) await theTable();
}
