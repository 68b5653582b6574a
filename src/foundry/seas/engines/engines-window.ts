import type { Startable } from "../../../rules/common/rulebook.ts";
import { braveRings, douseBrazier, fuelBrazier, FUELS, lightBrazier } from "../../../rules/seas/engines/brazier.ts";
import { SETTINGS } from "../../../rules/seas/engines/engines.ts";
import { placeLever, pullLever, revealLevers, setRange } from "../../../rules/seas/engines/levers.ts";
import { rerollAbilities } from "../../../rules/seas/engines/reroll.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { startOnTable } from "../../common/table/table.ts";
import { dataOf, isPressed, pressed } from "../../common/windows/controls.ts";
import { LiveWindow } from "../../common/windows/live-window.ts";
import { oneWindow } from "../../common/windows/one-window.ts";
import type { RenderContext, RenderOptions } from "../../common/windows/window.ts";
import { actingCharacter, currentEngines, enginesContext } from "./engines-context.ts";
import { handleLevers } from "./lever-handling.ts";

/** The UUID of the character whom this user has picked to act, or blank for nobody. */
let chosen: string | undefined;

function inPerson<Input>(procedure: Startable<Input>, input: NoInfer<Input>): Promise<unknown> {
  const doc = actingCharacter(chosen);
  return doc ? ledger().start(procedure, doc.uuid, input) : startOnTable(procedure, input);
}

/** While the engine is still, the GM's hand sets a starting position. */
async function pull(control: HTMLElement): Promise<unknown> {
  const setting = SETTINGS.find((id) => id === dataOf(control, "setting"));
  if (!setting || isPressed(control)) return undefined;
  const input = { lever: Number(dataOf(control, "place")), setting };
  const isPreparing = game.user.isGM && currentEngines()?.fire !== "burning";
  return isPreparing ? startOnTable(placeLever, input) : inPerson(pullLever, input);
}

class EnginesWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "primrose-engines",
    window: { title: "PRIMROSE.Engines.Title" },
    position: { width: 780, top: 40 },
    actions: {
      pull: pressed(pull),
      fuel: pressed((control) =>
        inPerson(fuelBrazier, { fuel: FUELS.find((id) => id === control.dataset.key) ?? "wood" }),
      ),
      shoot: pressed(() => inPerson(lightBrazier, { by: "arrow" })),
      kindle: pressed(() => inPerson(lightBrazier, { by: "hand" })),
      braveRings: pressed(() => inPerson(braveRings, {})),
      reroll: pressed(() => inPerson(rerollAbilities, {})),
      douse: pressed(() => startOnTable(douseBrazier, {})),
      range: pressed((control) => startOnTable(setRange, { inRange: !isPressed(control) })),
      reveal: pressed((control) => {
        const lever = Number(dataOf(control, "place")) || undefined;
        return startOnTable(revealLevers, { lever, revealed: !isPressed(control) });
      }),
    },
  };

  static override PARTS = { body: { template: "systems/primrose/templates/seas/engines/window.hbs" } };

  protected override primroseContext(): object {
    return enginesContext(chosen);
  }

  protected override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    handleLevers(this.element);
    this.element.addEventListener("change", () => {
      chosen = this.element.querySelector("select")?.value;
      this.primroseRefresh();
    });
  }
}

export const openEngines = oneWindow(() => new EnginesWindow());
