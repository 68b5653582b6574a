import type { Feature } from "../common/feature.ts";
import { engines } from "./engines/feature.ts";
import { perils } from "./perils/feature.ts";
import { ship } from "./ship/feature.ts";

/** Their deeds, context and drops are for a vessel's sheet. */
export const SEA_FEATURES: Feature[] = [ship, perils, engines];
