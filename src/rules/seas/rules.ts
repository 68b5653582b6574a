import { applyDue, offerDue } from "./dues.ts";
import * as engines from "./engines/rules.ts";
import { enterSea } from "./entering.ts";
import { repair } from "./hull.ts";
import * as perils from "./perils/rules.ts";
import { fineDining, healingWaters } from "./scales.ts";
import { sail } from "./voyage.ts";

const AREAS = [perils, engines];

export const procedures = [...[sail, enterSea, offerDue, repair], ...AREAS.flatMap((area) => area.procedures)];
export const sequels = [applyDue, ...AREAS.flatMap((area) => area.sequels)];
export const scales = [healingWaters, fineDining, ...AREAS.flatMap((area) => area.scales)];
