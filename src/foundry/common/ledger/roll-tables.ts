import type { RollTable as Rows, Row } from "../../../rules/common/world.ts";
import { shippedTables } from "../shipped.ts";

declare module "fvtt-types/configuration" {
  interface FlagConfig {
    RollTable: { primrose: { slug?: string; scratch?: boolean } };
  }
}

const CONTENT_LINK = /@UUID\[([^\]]*)\](?:\{([^}]*)\})?/g;
const INLINE_ROLL = /\[\[(?:\/\w+ )?([^\]#]*)[^\]]*\]\](?:\{[^}]*\})?/g;
const LINE_END = /<\/(p|li|div|td|h\d)>|<br\s*\/?>/gi;

function nameAt(uuid: string): string {
  const found = foundry.utils.fromUuidSync(uuid, { strict: false });
  return found && "name" in found && typeof found.name === "string" ? found.name : "";
}

/** A link leaves its label behind, and an inline roll its dice. */
function plainText(html: string): string {
  const { body } = new DOMParser().parseFromString(html.replace(LINE_END, "$& "), "text/html");
  return body.textContent
    .replace(CONTENT_LINK, (_link, uuid: string, label: string | undefined) => label ?? nameAt(uuid))
    .replace(INLINE_ROLL, "$1")
    .replace(/\s+/g, " ")
    .trim();
}

function rowOf({ id, range, name, description, documentUuid }: TableResult.Implementation): Row {
  const [low = 0, high = low] = range.flat();
  const [linked] = description.matchAll(CONTENT_LINK);
  return { id: id ?? "", low, high, name, text: plainText(description), link: documentUuid ?? linked?.[1] ?? "" };
}

export function rowsOf({ uuid, name, formula, results }: RollTable.Implementation): Rows {
  const rows = results.map(rowOf).sort((a, b) => a.low - b.low || a.high - b.high);
  return { uuid, name, formula: formula ?? "", rows };
}

export async function table(uuid: string): Promise<Rows | undefined> {
  const found = /(^|\.)RollTable\.\w+$/.test(uuid) ? await foundry.utils.fromUuid(uuid) : undefined;
  return found instanceof RollTable ? rowsOf(found) : undefined;
}

/** A rule that asks for several tables at once fetches the compendia once. */
let loading: Promise<RollTable.Implementation[]> | undefined;

/** Of several copies, the first by name counts, which puts "Omens" before "Omens (Copy)". */
export async function shippedTable(slug: string): Promise<Rows | undefined> {
  const isIt = ({ flags }: RollTable.Implementation): boolean => flags.primrose?.slug === slug;
  const [copy] = game.tables.filter(isIt).sort((a, b) => a.name.localeCompare(b.name, "en"));
  if (copy) return rowsOf(copy);
  loading ??= shippedTables().finally(() => {
    loading = undefined;
  });
  const ours = (await loading).find(isIt);
  return ours && rowsOf(ours);
}
