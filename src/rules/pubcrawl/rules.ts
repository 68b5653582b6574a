import { AFTER_SLEEP } from "../common/revels.ts";
import { CRAWL_HOOKS } from "../tarot/crawl/hooks.ts";
import { blackoutSequels } from "./blackout.ts";
import { crawlHook } from "./crawl-hook.ts";
import { joinCrew, leaveCrew } from "./crew.ts";
import { brace, drinkWater, orderDrink } from "./drinks.ts";
import { drawHangover, hangoverSequels } from "./hangover.ts";
import { endNight, sleepItOff, startNight } from "./hours.ts";
import { addPub, layOutInns, removePub, setRoutes } from "./map.ts";
import { arrival, startSetback } from "./setbacks.ts";
import { sobrietySequels } from "./sobriety-tests.ts";
import { setSobriety, sleepOff } from "./sobriety.ts";
import { headFor, leadCrew } from "./travel.ts";
import { playTurn } from "./turn.ts";

CRAWL_HOOKS.push(crawlHook);
AFTER_SLEEP.push(sleepOff);

export const procedures = [
  ...[layOutInns, addPub, removePub, setRoutes],
  ...[startNight, playTurn, startSetback, endNight, drawHangover, sleepItOff],
  ...[joinCrew, leaveCrew, headFor, leadCrew, orderDrink, drinkWater, brace, setSobriety],
];
export const sequels = [arrival, ...sobrietySequels, ...blackoutSequels, ...hangoverSequels];
