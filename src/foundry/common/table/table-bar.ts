import { subjects, type Tool } from "../subject.ts";
import { dataOf, whileBusy } from "../windows/controls.ts";
import { openSheet } from "../windows/open-sheet.ts";
import { PrimroseWindow } from "../windows/window.ts";
import { theTable } from "./table.ts";

const TABLE_TOOL: Tool = {
  label: "PRIMROSE.Table.Open",
  glyph: "table",
  isOffered: () => game.user.isGM,
  open: async () => openSheet(await theTable()),
};

function tools(): Tool[] {
  return [...subjects.flatMap((subject) => subject.tools), TABLE_TOOL].filter((tool) => tool.isOffered?.() ?? true);
}

/** The GM's controls. They float on their own, since scene controls need a scene and the sidebar is not ours to patch. */
export class TableBar extends PrimroseWindow {
  static override DEFAULT_OPTIONS = {
    id: "primrose-bar",
    classes: ["primrose-bar-frame"],
    window: { frame: false, positioned: false },
    actions: {
      use(event: PointerEvent, control: HTMLElement): void {
        const tool = tools()[Number(dataOf(control, "tool"))];
        if (tool) whileBusy(event, control, () => tool.open());
      },
    },
  };

  static override PARTS = { body: { template: "systems/primrose/templates/common/table-bar.hbs" } };

  protected override primroseContext(): object {
    return { tools: tools() };
  }
}
