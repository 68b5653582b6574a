import type { Feature } from "../../common/feature.ts";

export const challenge: Feature = {};
