import type { Peril } from "../peril.ts";
import type { Sea } from "../sea.ts";
import { maelstrom } from "./maelstrom.ts";
import { whales } from "./whales.ts";
import { zombies } from "./zombies.ts";

export const PERIL_HOOKS: Partial<Record<Sea["peril"], Peril>> = { maelstrom, zombies, whales };
