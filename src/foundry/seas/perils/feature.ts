import type { Feature } from "../../common/feature.ts";

export const perils: Feature = { partials: { "primrose-perils": "systems/primrose/templates/seas/perils/panels.hbs" } };
