import type { Feature } from "../feature.ts";

export const monsters: Feature = {};
