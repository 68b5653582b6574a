import { bodyOf } from "../../../rules/old-school/fighter.ts";
import { partyIn } from "../../../rules/old-school/party.ts";
import { docOf } from "../../common/ledger/store.ts";
import type { Feature } from "../../common/feature.ts";
import { dropMember, openMember, travelDeeds } from "./deeds.ts";
import { dropEncounterTable } from "./encounter-tables.ts";
import { journeyContext } from "./journey-context.ts";
import { lighting } from "./light-rows.ts";
import { mirrorLights, reportBurnouts } from "./mirror-light.ts";

/** A party's Journey tab, and the lights that delvers carry. */
export const travel: Feature = {
  ready() {
    mirrorLights();
    reportBurnouts();
  },
  partials: {
    "primrose-encounters": "systems/primrose/templates/old-school/travel/encounters.hbs",
    "primrose-lights": "systems/primrose/templates/old-school/travel/lights.hbs",
    "primrose-party-members": "systems/primrose/templates/old-school/travel/party-members.hbs",
    "primrose-party-journey": "systems/primrose/templates/old-school/travel/party-journey.hbs",
  },
  deeds: travelDeeds,
  openDeeds: { openMember },
  context(actor, tab) {
    const doc = docOf(actor);
    const party = partyIn(doc);
    if (party) return tab === "journey" ? journeyContext(doc, party) : undefined;
    const own = tab === "gear" && bodyOf(doc) ? lighting([doc], false) : undefined;
    return own && own.flames.length + own.lamps.length > 0 ? { lighting: own } : undefined;
  },
  dropActor: dropMember,
  dropTable: dropEncounterTable,
  selfChecks: async () => (await import("./self-checks.ts")).travelChecks,
};
