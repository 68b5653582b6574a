import type { Feature } from "../feature.ts";

export const outfit: Feature = {};
