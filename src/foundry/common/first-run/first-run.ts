import { isSetUp } from "../games.ts";
import { ledger } from "../ledger/connection.ts";
import { listen, ofEverything } from "../ledger/news.ts";
import type { Tool } from "../subject.ts";
import { PrimroseWindow } from "../windows/window.ts";
import { inBackground } from "../words.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "primrose.giveCharacters": boolean;
    "primrose.welcomePlayers": boolean;
  }
}

export function maySetUp(): boolean {
  return game.user.isGM && game.user.can("SETTINGS_MODIFY");
}

export const setUpTool: Tool = {
  label: "PRIMROSE.SetUp.Title",
  glyph: "sliders",
  isMinor: true,
  isOffered: maySetUp,
  open: async () => (await import("./set-up-window.ts")).openSetUp(),
};

export const guideTool: Tool = {
  label: "PRIMROSE.Guide.Title",
  glyph: "question",
  isMinor: true,
  open: async () => (await import("./guide-window.ts")).openGuide(),
};

/** Foundry wants a menu's class at `init`. This one stands in for the window, which loads on first use. */
class SetUpMenu extends PrimroseWindow {
  override async render(): Promise<this> {
    await setUpTool.open();
    return this;
  }
}

export function registerFirstRun(): void {
  for (const key of ["giveCharacters", "welcomePlayers"] as const) {
    game.settings.register("primrose", key, {
      scope: "world",
      config: false,
      type: Boolean,
      default: false,
      onChange: ofEverything,
    });
  }
  game.settings.registerMenu("primrose", "setUp", {
    name: "PRIMROSE.SetUp.Title",
    label: "PRIMROSE.SetUp.Open",
    hint: "PRIMROSE.SetUp.Hint",
    icon: "fa-solid fa-sliders",
    type: SetUpMenu,
    restricted: true,
  });
}

let isWelcoming = false;

function welcomeIfDue(): void {
  if (isWelcoming || game.user.isGM || game.user.flags.primrose?.welcomed) return;
  if (!isSetUp() || !game.settings.get("primrose", "welcomePlayers")) return;
  isWelcoming = true;
  const remember = (): Promise<unknown> =>
    game.user.update({ flags: { primrose: { welcomed: true } } }, { render: false });
  inBackground(guideTool.open().then(remember));
}

function tendIfDue(): void {
  const isKeeper = game.user.isActiveGM && ledger().isWritingTab;
  if (!isKeeper || !isSetUp() || !game.settings.get("primrose", "giveCharacters")) return;
  inBackground(import("./gifts.ts").then(({ tendGifts }) => tendGifts()));
}

export function beginFirstRun(): void {
  if (!isSetUp() && game.user.isActiveGM && maySetUp()) inBackground(setUpTool.open());
  const follow = (): void => {
    welcomeIfDue();
    tendIfDue();
  };
  listen(({ isPaperwork }) => {
    if (!isPaperwork) follow();
  });
  follow();
}
