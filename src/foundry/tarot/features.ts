import type { Feature } from "../common/feature.ts";
import { adventurers } from "./adventurers/feature.ts";
import { augments } from "./augments/feature.ts";
import { challenge } from "./challenge/feature.ts";
import { crawl } from "./crawl/feature.ts";
import { divination } from "./divination/feature.ts";
import { fate } from "./fate/feature.ts";
import { plagues } from "./plagues/feature.ts";
import { weapons } from "./weapons/feature.ts";

/** The first to want a drop takes it, so an attachment meets a rifle before it meets the slot. */
export const FEATURES: Feature[] = [fate, weapons, adventurers, augments, challenge, crawl, divination, plagues];
