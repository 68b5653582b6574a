import { timeInWords } from "../../../rules/common/clock.ts";
import type { Game } from "../../../rules/common/games.ts";
import { unclaimed } from "../adventure/marks.ts";
import { guideTool, setUpTool } from "../first-run/first-run.ts";
import { playedGames } from "../games.ts";
import { callPause } from "../safety/pause.ts";
import { playedSubjects, type Tool } from "../subject.ts";
import { dataOf, pressed, whileBusy } from "../windows/controls.ts";
import { LiveWindow } from "../windows/live-window.ts";
import type { RenderContext, RenderOptions } from "../windows/window.ts";
import { BarMenus, fitBar } from "./bar-menus.ts";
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
    label: "PRIMROSE.ReadyMade.Title",
    glyph: "hand-out",
    isMinor: true,
    isOffered: () => game.user.isGM && unclaimed().length > 0,
    open: async () => (await import("../adventure/hand-out.ts")).openHandOut(),
  },
  {
    label: "PRIMROSE.Call.Open",
    glyph: "call",
    isMinor: true,
    isOffered: () => game.user.isGM,
    open: async () => (await import("../calls/call-window.ts")).openCall(),
  },
  {
    label: "PRIMROSE.Screen.Title",
    glyph: "table",
    isOffered: () => game.user.isGM,
    open: async () => (await import("../screen/screen-window.ts")).openScreen(),
  },
  {
    label: "PRIMROSE.Limits.Title",
    glyph: "limits",
    // A player must be able to find it without asking.
    get isMinor() {
      return game.user.isGM;
    },
    open: async () => (await import("../safety/limits-window.ts")).openLimits(),
  },
  setUpTool,
  guideTool,
];

const isOffered = (tool: Tool): boolean => tool.isOffered?.() ?? true;

function toolsOf(which: Game): Tool[] {
  return playedSubjects()
    .flatMap((subject) => (subject.game === which ? subject.tools : []))
    .filter(isOffered);
}

function tools(): Tool[] {
  return [...playedGames().flatMap(toolsOf), ...COMMON_TOOLS.filter(isOffered)];
}

function drawn({ label, glyph, isMinor }: Tool): object {
  return { label, glyph, isMinor };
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
      use(this: TableBar, event: PointerEvent, control: HTMLElement): void {
        this.#menus.close();
        const tool = tools().find(({ label }) => label === dataOf(control, "key"));
        if (tool) whileBusy(event, control, () => useTool(tool));
      },
      openClock: pressed(() => useTool(CLOCK_TOOL)),
      pause: callPause,
      fold: TableBar.#fold,
    },
  };

  static override PARTS = { body: { template: "systems/primrose/templates/common/table-bar.hbs" } };

  protected override readonly primroseShowsPaperwork = false;
  readonly #menus = new BarMenus();

  static #fold(this: TableBar, event: PointerEvent, control: HTMLElement): void {
    whileBusy(event, control, async () => {
      await game.settings.set("primrose", "barFolded", !isFolded());
      this.primroseRefresh();
    });
  }

  protected override primroseContext(): object {
    const groups = playedGames().map((id) => ({ id, name: `PRIMROSE.Game.${id}.Name`, tools: toolsOf(id).map(drawn) }));
    return {
      time: timeInWords(game.time.worldTime),
      isGM: game.user.isGM,
      isFolded: isFolded(),
      groups: groups.filter((group) => group.tools.length),
      tools: COMMON_TOOLS.filter(isOffered).map(drawn),
    };
  }

  protected override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const refit = (): void => {
      fitBar(this.element);
    };
    this.#menus.follow(this.element);
    globalThis.addEventListener("resize", refit);
    this.element.ownerDocument.fonts.addEventListener("loadingdone", refit);
  }

  protected override async _onRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.#menus.draw();
    fitBar(this.element);
  }
}
