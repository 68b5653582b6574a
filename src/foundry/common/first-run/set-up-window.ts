import { say } from "../../../rules/common/text.ts";
import { isNewerWorld } from "../format.ts";
import { isSetUp } from "../games.ts";
import { SelfCheckWindow } from "../self-check/self-check-window.ts";
import { pressed } from "../windows/controls.ts";
import { isNamedField } from "../windows/field-values.ts";
import { LiveWindow } from "../windows/live-window.ts";
import type { RenderContext, RenderOptions } from "../windows/window.ts";
import { warn } from "../words.ts";
import { guideTool, maySetUp } from "./first-run.ts";
import { setUpContext } from "./set-up-context.ts";
import { SetUp } from "./set-up.ts";
import { importAdventure, isAdventureOnOffer } from "./starter-adventure.ts";
import { loadStarters } from "./starter.ts";

let shown: SetUpWindow | undefined;

/** Asks which games the table plays, and the few things that matter on the first evening. */
class SetUpWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "primrose-set-up",
    window: { title: "PRIMROSE.SetUp.Title", resizable: true },
    position: { width: 820, height: 660 },
    actions: {
      begin: pressed((_control, app: SetUpWindow) => app.#begin()),
    },
  };

  static override PARTS = { body: { template: "systems/primrose/templates/common/set-up.hbs" } };

  readonly #setUp: SetUp;

  constructor(setUp: SetUp) {
    super();
    this.#setUp = setUp;
  }

  async #begin(): Promise<void> {
    const setUp = this.#setUp;
    if (!setUp.chosen.length) return;
    const isFirst = !isSetUp();
    await setUp.save();
    await this.close();
    // The adventure opens at its own first page.
    if (setUp.takes("adventure") && isAdventureOnOffer()) await importAdventure();
    else if (isFirst) await guideTool.open();
    if (setUp.takes("selfCheck")) await new SelfCheckWindow().primroseRun();
  }

  protected override primroseContext(): object {
    return setUpContext(this.#setUp);
  }

  protected override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", ({ target }) => {
      if (!isNamedField(target)) return;
      this.#setUp.enter(target.name, target.type === "checkbox" ? target.matches(":checked") : target.value);
      this.primroseRefresh();
    });
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    shown = undefined;
  }
}

export async function openSetUp(): Promise<void> {
  if (isNewerWorld()) warn(say("PRIMROSE.Format.Locked"));
  else if (!maySetUp()) warn(say("PRIMROSE.SetUp.NoRight"));
  else {
    const starters = await loadStarters();
    await (shown ??= new SetUpWindow(new SetUp(starters))).render({ force: true });
  }
}
