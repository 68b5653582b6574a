import { say } from "../../../rules/common/text.ts";
import { addCargo, sendCargo } from "../../../rules/seas/cargo.ts";
import { enterSea } from "../../../rules/seas/entering.ts";
import { GOOD } from "../../../rules/seas/good.ts";
import { board, chooseDiet } from "../../../rules/seas/muster.ts";
import { SEA } from "../../../rules/seas/sea.ts";
import { shipIn } from "../../../rules/seas/ship.ts";
import type { Drop, Feature } from "../../common/feature.ts";
import { actorAt } from "../../common/ledger/actors.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { ofEverything } from "../../common/ledger/news.ts";
import { docOf } from "../../common/ledger/store.ts";
import { dataOf, isElement } from "../../common/windows/controls.ts";
import { openSheet } from "../../common/windows/open-sheet.ts";
import { inBackground, warn } from "../../common/words.ts";
import { watchGoods } from "../shelf.ts";
import { shipDeeds } from "./deeds.ts";
import { watchDues } from "./dues.ts";
import { holdContext } from "./hold-context.ts";
import { readingsOf } from "./readings.ts";
import { fittingsContext, logContext } from "./records-context.ts";
import { voyageContext } from "./voyage-context.ts";

/** A good from another vessel's hold moves, where Foundry would copy it. */
function dropItem({ actor, dropped }: Drop<Item.Implementation>): Promise<unknown> | undefined {
  const { type, uuid, parent, id } = dropped;
  if (actor.pack || (type !== SEA && type !== GOOD)) return undefined;
  if (parent === actor) return Promise.resolve();
  if (type === SEA) return ledger().start(enterSea, actor.uuid, { sea: uuid });
  if (parent && !parent.pack) return ledger().start(sendCargo, parent.uuid, { to: actor.uuid, what: id ?? "" });
  return ledger().start(addCargo, actor.uuid, { good: uuid });
}

async function dropActor({ actor, dropped }: Drop<Actor.Implementation>): Promise<void> {
  if (dropped.pack) warn(say("PRIMROSE.Crew.Refused.InCompendium", { name: dropped.name }));
  else await ledger().start(board, actor.uuid, { who: [dropped.uuid] });
}

/** Neither a diet nor a button's number is a field of the vessel, so the form must not try to save them. */
function listenForChanges(_actor: Actor.Implementation, sheet: HTMLElement): void {
  const onChange = (event: Event): void => {
    const { target } = event;
    if (!isElement(target) || !target.matches("[data-diet], .primrose-counted > input")) return;
    event.stopPropagation();
    if (!target.matches("[data-diet]") || !("value" in target)) return;
    const chosen = ledger().start(chooseDiet, dataOf(target, "berth"), { diet: String(target.value) });
    // If it was refused or must wait, only a redraw puts the stored choice back.
    inBackground(chosen.then(ofEverything));
  };
  sheet.addEventListener("change", onChange, { capture: true });
}

export const ship: Feature = {
  register: watchGoods,
  ready: watchDues,
  partials: {
    "primrose-sea-banner": "systems/primrose/templates/seas/banner.hbs",
    "primrose-sea-controls": "systems/primrose/templates/seas/controls.hbs",
    "primrose-ship-crew": "systems/primrose/templates/seas/ship/crew.hbs",
    "primrose-ship-hold": "systems/primrose/templates/seas/ship/hold.hbs",
    "primrose-ship-readings": "systems/primrose/templates/seas/ship/readings.hbs",
    "primrose-ship-voyage": "systems/primrose/templates/seas/ship/voyage.hbs",
  },
  deeds: shipDeeds,
  openDeeds: { openBerth: (_actor, control) => openSheet(actorAt(dataOf(control, "berth"))) },
  context(actor, tab) {
    const doc = { ...docOf(actor) };
    const vessel = shipIn(doc);
    return (
      vessel && {
        readings: readingsOf(doc, vessel),
        voyage: tab === "voyage" && voyageContext(doc, vessel),
        hold: tab === "hold" && holdContext(doc, vessel),
        shipsLog: tab === "log" && logContext(vessel),
        fittings: tab === "fittings" && fittingsContext(doc),
      }
    );
  },
  listen: listenForChanges,
  dropItem,
  dropActor,
};
