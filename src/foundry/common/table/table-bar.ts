import { timeInWords } from "../../../rules/common/clock.ts";
import { callPause } from "../safety/pause.ts";
import { subjects, type Tool } from "../subject.ts";
import { dataOf, whileBusy } from "../windows/controls.ts";
import { LiveWindow } from "../windows/live-window.ts";
import { openSheet } from "../windows/open-sheet.ts";
import { theTable } from "./table.ts";
import { useTool } from "./tool-windows.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "primrose.barFolded": boolean;
  }
}

const CLOCK_TOOL: Tool = {
  label: "PRIMROSE.Clock.Open",
  glyph: "clock",
  open: async () => (await import("./clock-window.ts")).openClock(),
};

const COMMON_TOOLS: Tool[] = [
  {
    label: "PRIMROSE.Table.Open",
    glyph: "table",
    isOffered: () => game.user.isGM,
    open: async () => openSheet(await theTable()),
  },
  {
    label: "PRIMROSE.Limits.Title",
    glyph: "limits",
    open: async () => (await import("../safety/limits-window.ts")).openLimits(),
  },
];

function tools(): Tool[] {
  return [...subjects.flatMap((subject) => subject.tools), ...COMMON_TOOLS].filter(
    (tool) => tool.isOffered?.() ?? true,
  );
}

function isFolded(): boolean {
  return game.settings.get("primrose", "barFolded");
}

export function registerBar(): void {
  game.settings.register("primrose", "barFolded", { scope: "client", config: false, type: Boolean, default: false });
}

/** Everyone's tools. They float on their own, since scene controls need a scene and the sidebar is not ours to patch. */
export class TableBar extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "primrose-bar",
    classes: ["primrose-bar-frame"],
    window: { frame: false, positioned: false },
    actions: {
      use(event: PointerEvent, control: HTMLElement): void {
        const tool = tools().find(({ label }) => label === dataOf(control, "key"));
        if (tool) whileBusy(event, control, () => useTool(tool));
      },
      openClock(event: PointerEvent, control: HTMLElement): void {
        whileBusy(event, control, () => useTool(CLOCK_TOOL));
      },
      pause: callPause,
      fold: TableBar.#fold,
    },
  };

  static override PARTS = { body: { template: "systems/primrose/templates/common/table-bar.hbs" } };

  static #fold(this: TableBar, event: PointerEvent, control: HTMLElement): void {
    whileBusy(event, control, async () => {
      await game.settings.set("primrose", "barFolded", !isFolded());
      this.primroseRefresh();
    });
  }

  protected override primroseContext(): object {
    const offered = isFolded() ? [] : tools().map(({ label, glyph }) => ({ label, glyph }));
    return {
      time: timeInWords(game.time.worldTime),
      isGM: game.user.isGM,
      isFolded: isFolded(),
      tools: offered,
    };
  }
}
