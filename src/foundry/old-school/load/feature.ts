import { bodyOf } from "../../../rules/old-school/fighter.ts";
import { partyIn } from "../../../rules/old-school/party.ts";
import { docOf } from "../../common/ledger/store.ts";
import type { Feature } from "../../common/feature.ts";
import { rulesInForce } from "../settings.ts";
import { dropGear, listenForCoins } from "./dropping.ts";
import { gearContext } from "./gear-context.ts";
import { gearDeeds, listenForQuantities } from "./gear-deeds.ts";
import { paceContext } from "./pace-context.ts";
import { reputationContext, reputationDeeds } from "./reputation.ts";

/** Gear, load and pace, the shop, and the deeds that a party haggles on. */
export const load: Feature = {
  partials: {
    "primrose-gear": "systems/primrose/templates/old-school/load/gear.hbs",
    "primrose-gear-list": "systems/primrose/templates/old-school/load/gear-list.hbs",
    "primrose-load": "systems/primrose/templates/old-school/load/load.hbs",
    "primrose-pace": "systems/primrose/templates/old-school/load/pace.hbs",
    "primrose-party-deeds": "systems/primrose/templates/old-school/load/party-deeds.hbs",
    "primrose-visit": "systems/primrose/templates/old-school/load/visit.hbs",
  },
  deeds: { ...gearDeeds, ...reputationDeeds },
  context(actor, tab) {
    const [doc, rules] = [docOf(actor), rulesInForce()];
    const party = partyIn(doc);
    return {
      ownPace: bodyOf(doc) && paceContext(doc, rules),
      gear: (tab === "gear" || tab === "spoils") && gearContext(doc, rules),
      reputation: party && tab === "deeds" && reputationContext(party),
    };
  },
  listen(actor, sheet) {
    listenForQuantities(actor, sheet);
    listenForCoins(actor, sheet);
  },
  dropItem: dropGear,
};
