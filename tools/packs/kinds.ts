import { MANIFEST_FILE, type Pack } from "../common/manifest.ts";
import { fail } from "../common/problems.ts";
import { actor } from "./actor.ts";
import { adventure } from "./adventure.ts";
import { cards } from "./cards.ts";
import type { DocumentKind } from "./document-kind.ts";
import { item } from "./item.ts";
import { journal } from "./journal.ts";
import { macro } from "./macro.ts";
import { rollTable } from "./roll-table.ts";
import { ADVENTURE, JOURNAL } from "./sources.ts";

const KINDS = new Map([
  ["Actor", actor],
  [ADVENTURE, adventure],
  ["Cards", cards],
  ["Item", item],
  [JOURNAL, journal],
  ["Macro", macro],
  ["RollTable", rollTable],
]);

export function kindOf({ name, type }: Pack): DocumentKind {
  const supported = [...KINDS.keys()].join(", ");
  return (
    KINDS.get(type) ?? fail(MANIFEST_FILE, `pack "${name}" holds ${type}, but the compiler knows only ${supported}`)
  );
}
