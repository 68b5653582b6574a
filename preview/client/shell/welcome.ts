import { WELCOME_JOURNAL } from "../../shared/world.ts";
import { userId } from "../core/session.ts";
import { journal } from "../documents/world-collections.ts";
import { openSheet } from "./controls.ts";

/** Once for each seat in a tab, so that a reload does not bring it back. */
export function showWelcome(): void {
  const [entry, key] = [journal.get(WELCOME_JOURNAL), `preview.welcomed.${userId}`];
  if (!entry?.visible || sessionStorage.getItem(key)) return;
  sessionStorage.setItem(key, "yes");
  openSheet(entry);
}
