import type { Feature } from "../../common/feature.ts";

export const crawl: Feature = {};
