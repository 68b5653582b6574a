import { SelfCheckWindow } from "./self-check/self-check-window.ts";
import { PrimroseWindow } from "./windows/window.ts";

class Credits extends PrimroseWindow {
  static override DEFAULT_OPTIONS = {
    id: "primrose-credits",
    window: { title: "PRIMROSE.Credits.Title" },
    position: { width: 480 },
  };
  static override PARTS = { body: { template: "systems/primrose/templates/common/credits.hbs" } };
}

export function registerMenus(): void {
  game.settings.registerMenu("primrose", "selfCheck", {
    name: "PRIMROSE.SelfCheck.Title",
    label: "PRIMROSE.SelfCheck.Title",
    hint: "PRIMROSE.SelfCheck.Hint",
    icon: "fa-solid fa-stethoscope",
    type: SelfCheckWindow,
    restricted: true,
  });
  game.settings.registerMenu("primrose", "credits", {
    name: "PRIMROSE.Credits.Title",
    label: "PRIMROSE.Credits.Open",
    hint: "PRIMROSE.Credits.Hint",
    icon: "fa-solid fa-scroll",
    type: Credits,
    restricted: false,
  });
}
