import type { Feature } from "../common/feature.ts";
import { adventurers } from "./adventurers/feature.ts";
import { augments } from "./augments/feature.ts";
import { challenge } from "./challenge/feature.ts";
import { crawl } from "./crawl/feature.ts";
import { divination } from "./divination/feature.ts";
import { fate } from "./fate/feature.ts";
import { plagues } from "./plagues/feature.ts";

export const FEATURES: Feature[] = [fate, adventurers, augments, challenge, crawl, divination, plagues];
