import { delverOf } from "../../../rules/old-school/delver.ts";
import { partyIn } from "../../../rules/old-school/party.ts";
import { docOf } from "../../common/ledger/store.ts";
import type { Feature } from "../../common/feature.ts";
import { chronicleContext } from "./chronicle-context.ts";
import { companyContext, isNormalHuman } from "./company-context.ts";
import { companyDeeds, openCompanion } from "./deeds.ts";
import { registerReportDrafts } from "./report-draft.ts";
import { spoilsContext } from "./spoils-context.ts";

/** The award, retainers, leaving play and play reports. */
export const company: Feature = {
  register: registerReportDrafts,
  partials: {
    "primrose-company": "systems/primrose/templates/old-school/company/company.hbs",
    "primrose-party-spoils": "systems/primrose/templates/old-school/company/party-spoils.hbs",
    "primrose-party-chronicle": "systems/primrose/templates/old-school/company/party-chronicle.hbs",
    "primrose-retainer": "systems/primrose/templates/old-school/company/retainer.hbs",
    "primrose-terms-fields": "systems/primrose/templates/old-school/company/terms-fields.hbs",
  },
  deeds: companyDeeds,
  openDeeds: { openCompanion },
  context(actor, tab) {
    const doc = docOf(actor);
    const [delver, party] = [delverOf(doc), partyIn(doc)];
    if (delver) return { isNormalHuman: isNormalHuman(doc), ...(tab === "company" && companyContext(doc, delver)) };
    if (party && tab === "spoils") return spoilsContext(doc, party);
    return party && tab === "chronicle" ? chronicleContext(party) : undefined;
  },
};
