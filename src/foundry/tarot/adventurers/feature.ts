import type { Feature } from "../../common/feature.ts";

export const adventurers: Feature = {};
