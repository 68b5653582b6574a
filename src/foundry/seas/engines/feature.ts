import type { Feature } from "../../common/feature.ts";

export const engines: Feature = {};
