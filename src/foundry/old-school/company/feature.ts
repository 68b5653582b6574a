import type { Feature } from "../feature.ts";

export const company: Feature = {
  partials: {
    "primrose-company": "systems/primrose/templates/old-school/company/company.hbs",
    "primrose-party-spoils": "systems/primrose/templates/old-school/company/party-spoils.hbs",
    "primrose-party-chronicle": "systems/primrose/templates/old-school/company/party-chronicle.hbs",
  },
};
