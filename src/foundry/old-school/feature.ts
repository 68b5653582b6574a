export type { Drop, Feature } from "../common/feature.ts";
