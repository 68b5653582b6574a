import { capitalised } from "../../rules/common/text.ts";

/** A kith or a kin is stored as text that she may rewrite. Those of the chart are shown in the reader's language. */
export function folkName(stored: string): string {
  const key = `PRIMROSE.Folk.${stored.toLowerCase().replace(/\W/g, "-")}`;
  return stored && game.i18n.has(key) ? game.i18n.localize(key) : capitalised(stored);
}
