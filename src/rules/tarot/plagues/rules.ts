import type { Procedure, Sequel } from "../../common/rulebook.ts";
import { TRIGGERS } from "../challenge/triggers.ts";
import { CRAWL_HOOKS } from "../crawl/hooks.ts";
import { WATCHERS } from "../watchers.ts";
import { bite, courtInChallenge, courtInTest } from "./bites.ts";
import { vetPlague } from "./cast.ts";
import { atRest, onWound, spreadItch } from "./flare-ups.ts";
import { bringHawkers, dismissHawkers, hawking, hearOffer } from "./hawkers.ts";
import { drawReach } from "./onset.ts";
import { bringPlague, liftPlague } from "./visitation.ts";

// These import the rules that call them, so listing them over there would make a cycle.
TRIGGERS.push(courtInChallenge);
CRAWL_HOOKS.push(atRest, hawking);
WATCHERS.push(courtInTest, onWound);

export const procedures: Procedure[] = [bringPlague, liftPlague, bringHawkers, hearOffer, dismissHawkers];
export const sequels: Sequel[] = [vetPlague, drawReach, bite, spreadItch];
