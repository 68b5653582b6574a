import type { Feature } from "../feature.ts";

export const travel: Feature = {
  partials: {
    "primrose-party-members": "systems/primrose/templates/old-school/travel/party-members.hbs",
    "primrose-party-journey": "systems/primrose/templates/old-school/travel/party-journey.hbs",
  },
};
