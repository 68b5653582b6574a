import { html, nothing, type TemplateResult } from "lit-html";
import { getDragEventData } from "../applications/drag-data.ts";
import { Hooks } from "../core/hooks.ts";
import { guard } from "../core/strictness.ts";
import { Macro } from "../documents/macro.ts";
import { fromUuid } from "../documents/uuid.ts";
import { currentUser, macros } from "../documents/world-collections.ts";

const SLOTS = [1, 2, 3, 4, 5];

/** What the `hotbarDrop` hook is handed in place of Foundry's hotbar application. */
const application = guard("ui.hotbar", {});

export function hotbar(): TemplateResult {
  return html`<div id="hotbar" role="group" aria-label="Hotbar">${SLOTS.map(slotButton)}</div>`;
}

function slotButton(slot: number): TemplateResult {
  const user = currentUser();
  const macro = macros.get(user.hotbar[slot]);
  const clear = (event: Event): void => {
    event.preventDefault();
    void user.assignHotbarMacro(null, slot);
  };
  return html`<button
    type="button"
    data-slot=${slot}
    aria-label=${macro?.name ?? `Empty slot ${slot}`}
    data-tooltip-text=${macro ? `${macro.name} (right-click to clear)` : "Drag something here from a sheet"}
    @click=${() => macro?.execute()}
    @contextmenu=${clear}
    @dragover=${(event: DragEvent) => event.preventDefault()}
    @drop=${(event: DragEvent) => drop(event, slot)}
  >
    ${macro?.img ? html`<img src=${macro.img} alt="" draggable="false" />` : nothing}<span>${slot}</span>
  </button>`;
}

/** Unless a handler returns `false` at once, the slot gets a copy of a macro, or one that opens any other document. */
async function drop(event: DragEvent, slot: number): Promise<void> {
  event.preventDefault();
  const data = getDragEventData(event);
  if (!Hooks.call("hotbarDrop", application, data, slot)) return;
  const dropped = await fromUuid(data.uuid as string | undefined);
  if (!dropped) return;
  const { name, img } = dropped._source;
  const opening = `(await fromUuid("${dropped.uuid}"))?.sheet.render({ force: true });`;
  const made =
    dropped instanceof Macro
      ? { name, command: dropped.command }
      : { name: `Display ${String(name)}`, command: opening };
  const macro = await Macro.create({ ...made, img, type: "script" });
  if (macro instanceof Macro) await currentUser().assignHotbarMacro(macro, slot);
}
