import * as adventurers from "./adventurers/rules.ts";
import * as augments from "./augments/rules.ts";
import * as challenge from "./challenge/rules.ts";
import * as crawl from "./crawl/rules.ts";
import * as divination from "./divination/rules.ts";
import { callTest, test, testSequels } from "./fate-tests.ts";
import { fateSequels } from "./fate.ts";
import { drawCard, shuffleDeck } from "./free-draws.ts";
import * as plagues from "./plagues/rules.ts";
import * as weapons from "./weapons/rules.ts";
import { woundSequels } from "./wounds.ts";

const AREAS = [adventurers, augments, challenge, crawl, divination, plagues, weapons];

export const procedures = [test, callTest, drawCard, shuffleDeck, ...AREAS.flatMap((area) => area.procedures)];
export const sequels = [...fateSequels, ...testSequels, ...woundSequels, ...AREAS.flatMap((area) => area.sequels)];
