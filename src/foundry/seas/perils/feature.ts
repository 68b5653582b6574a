import { attack } from "../../../rules/old-school/attack.ts";
import { aboard, helmOf } from "../../../rules/seas/crew.ts";
import { ruleOnVessel, VERDICTS } from "../../../rules/seas/perils/foundering.ts";
import { entryCheck, steer } from "../../../rules/seas/perils/steering.ts";
import { disturbCarcass } from "../../../rules/seas/perils/whales.ts";
import { cureSickness } from "../../../rules/seas/perils/zombies.ts";
import { shipIn } from "../../../rules/seas/ship.ts";
import type { Feature } from "../../common/feature.ts";
import { actorAt } from "../../common/ledger/actors.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { docOf } from "../../common/ledger/store.ts";
import { dataOf, isElement } from "../../common/windows/controls.ts";
import { valueIn } from "../../common/windows/field-values.ts";
import { openSheet } from "../../common/windows/open-sheet.ts";
import { inBackground } from "../../common/words.ts";
import { sicknessContext, whalesContext } from "./curse-context.ts";
import { chosenDice, maelstromContext } from "./maelstrom-context.ts";

function helmsHome(actor: Actor.Implementation): string {
  return helmOf(ledger().context, docOf(actor))?.uuid ?? actor.uuid;
}

/** The Maelstrom, the Zombie Sea and the Whale Cemetery. */
export const perils: Feature = {
  partials: {
    "primrose-perils": "systems/primrose/templates/seas/perils/panels.hbs",
    "primrose-maelstrom": "systems/primrose/templates/seas/perils/maelstrom.hbs",
    "primrose-spiral": "systems/primrose/templates/seas/perils/spiral.hbs",
  },

  context(actor, tab) {
    const doc = docOf(actor);
    const ship = tab === "voyage" ? shipIn(doc) : undefined;
    return (
      ship && {
        maelstrom: maelstromContext(doc, ship),
        sickness: sicknessContext(doc, ship),
        whales: whalesContext(doc, ship),
      }
    );
  },

  listen(actor, sheet) {
    sheet.addEventListener("input", ({ target }) => {
      if (!isElement(target) || !("helmDice" in target.dataset)) return;
      chosenDice.set(actor.uuid, Number(valueIn(target)));
      const window = foundry.applications.instances.get(sheet.id);
      if (window) inBackground(window.render());
    });
  },

  deeds: {
    entryCheck: (actor) => ledger().start(entryCheck, helmsHome(actor), {}),
    // The button holds the numbers that its odds were drawn for.
    steer: (actor, control) =>
      ledger().start(steer, helmsHome(actor), {
        dice: Number(dataOf(control, "dice")),
        hours: Number(dataOf(control, "hours")),
      }),
    async ruleOnVessel({ uuid }, control) {
      const verdict = VERDICTS.find((each) => each === dataOf(control, "verdict"));
      if (verdict) await ledger().start(ruleOnVessel, uuid, { verdict });
    },
    abandonVessel: async (actor) => (await import("./prompts.ts")).askToAbandon(actor),
    touchWater: async (actor) => (await import("./prompts.ts")).askWhoTouched(actor),
    cureSickness: ({ uuid }, control) => ledger().start(cureSickness, uuid, { who: dataOf(control, "patient") }),
    disturbCarcass: ({ uuid }) => ledger().start(disturbCarcass, uuid, {}),
    makeAmends: async (actor) => (await import("./prompts.ts")).askForAmends(actor),
    openGhost: (_actor, control) => openSheet(actorAt(dataOf(control, "ghost"))),
    sweepDeck(actor, control) {
      const targets = aboard(ledger().context, docOf(actor)).map(({ uuid }) => uuid);
      return ledger().start(attack, dataOf(control, "ghost"), { with: dataOf(control, "sweep"), targets });
    },
  },
};
