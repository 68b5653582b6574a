import { classes } from "./classes/feature.ts";
import { company } from "./company/feature.ts";
import { load } from "./load/feature.ts";
import { monsters } from "./monsters/feature.ts";
import { movingIn } from "./moving-in/feature.ts";
import { outfit } from "./outfit/feature.ts";
import { travel } from "./travel/feature.ts";
import type { Feature } from "../common/feature.ts";
import { play } from "./play/feature.ts";

export const FEATURES: Feature[] = [play, classes, outfit, load, travel, company, monsters, movingIn];
