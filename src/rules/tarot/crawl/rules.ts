import type { Procedure, Sequel } from "../../common/rulebook.ts";
import { chooseTable, crossRow, markDin, restock, setWatch } from "./arranging.ts";
import { campActionSequels } from "./camp-actions.ts";
import { camp, campSequels } from "./camp.ts";
import { takeCityAction } from "./carousing.ts";
import { city, leaveCity } from "./city.ts";
import { crawlOn } from "./crawling.ts";
import { relight } from "./guttering.ts";
import { mealSequels } from "./meals.ts";
import { readOut } from "./meatgrinder.ts";
import { burnBond, burnResolve } from "./recovery.ts";
import { payUpkeep } from "./upkeep.ts";
import { lastBreath } from "./watch.ts";

export const procedures: Procedure[] = [crawlOn, camp, city, chooseTable, setWatch, crossRow, restock, markDin];
export const sequels: Sequel[] = [
  readOut,
  relight,
  lastBreath,
  ...campSequels,
  ...campActionSequels,
  ...mealSequels,
  burnBond,
  burnResolve,
  payUpkeep,
  takeCityAction,
  leaveCity,
];
