import type { Peril } from "../peril.ts";
import type { Sea } from "../sea.ts";

export const PERIL_HOOKS: Partial<Record<Sea["peril"], Peril>> = {};
