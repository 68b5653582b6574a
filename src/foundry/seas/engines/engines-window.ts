import type { Startable } from "../../../rules/common/rulebook.ts";
import { braveRings, douseBrazier, fuelBrazier, FUELS, lightBrazier } from "../../../rules/seas/engines/brazier.ts";
import { SETTINGS } from "../../../rules/seas/engines/engines.ts";
import { placeLever, pullLever, revealLevers, setRange } from "../../../rules/seas/engines/levers.ts";
import { rerollAbilities } from "../../../rules/seas/engines/reroll.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { theTable } from "../../common/table/table.ts";
import { dataOf, whileBusy } from "../../common/windows/controls.ts";
import { LiveWindow } from "../../common/windows/live-window.ts";
import type { RenderContext, RenderOptions } from "../../common/windows/window.ts";
import { actingCharacter, currentEngines, enginesContext } from "./engines-context.ts";
import { handleLevers } from "./lever-handling.ts";

/** The UUID of the character whom this user has picked to act, or blank for nobody. */
let chosen: string | undefined;

async function onTheTable<Input>(procedure: Startable<Input>, input: NoInfer<Input>): Promise<unknown> {
  return ledger().start(procedure, (await theTable()).uuid, input);
}

function inPerson<Input>(procedure: Startable<Input>, input: NoInfer<Input>): Promise<unknown> {
  const doc = actingCharacter(chosen);
  return doc ? ledger().start(procedure, doc.uuid, input) : onTheTable(procedure, input);
}

function isPressed(control: HTMLElement): boolean {
  return control.getAttribute("aria-pressed") === "true";
}

/** While the engine is still, the GM's hand sets a starting position. */
async function pull(control: HTMLElement): Promise<unknown> {
  const setting = SETTINGS.find((id) => id === dataOf(control, "setting"));
  if (!setting || isPressed(control)) return undefined;
  const input = { lever: Number(dataOf(control, "place")), setting };
  const isPreparing = game.user.isGM && currentEngines()?.fire !== "burning";
  return isPreparing ? onTheTable(placeLever, input) : inPerson(pullLever, input);
}

function action(work: (control: HTMLElement) => Promise<unknown>): (event: PointerEvent, control: HTMLElement) => void {
  return (event, control) => {
    whileBusy(event, control, () => work(control));
  };
}

class EnginesWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "primrose-engines",
    window: { title: "PRIMROSE.Engines.Title" },
    position: { width: 780, top: 40 },
    actions: {
      pull: action(pull),
      fuel: action((control) =>
        inPerson(fuelBrazier, { fuel: FUELS.find((id) => id === control.dataset.key) ?? "wood" }),
      ),
      shoot: action(() => inPerson(lightBrazier, { by: "arrow" })),
      kindle: action(() => inPerson(lightBrazier, { by: "hand" })),
      braveRings: action(() => inPerson(braveRings, {})),
      reroll: action(() => inPerson(rerollAbilities, {})),
      douse: action(() => onTheTable(douseBrazier, {})),
      range: action((control) => onTheTable(setRange, { inRange: !isPressed(control) })),
      reveal: action((control) => {
        const lever = Number(dataOf(control, "place")) || undefined;
        return onTheTable(revealLevers, { lever, revealed: !isPressed(control) });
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

let engines: EnginesWindow | undefined;

export function openEngines(): Promise<unknown> {
  return (engines ??= new EnginesWindow()).render({ force: true });
}
