import type { Feature } from "../feature.ts";

export const load: Feature = {
  partials: {
    "primrose-gear": "systems/primrose/templates/old-school/load/gear.hbs",
    "primrose-pace": "systems/primrose/templates/old-school/load/pace.hbs",
    "primrose-party-deeds": "systems/primrose/templates/old-school/load/party-deeds.hbs",
  },
};
