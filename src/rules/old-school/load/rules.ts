import type { Procedure, Sequel } from "../../common/rulebook.ts";
import { forgetDeed, recordDeed } from "./deeds.ts";
import { giveCoins, giveGear } from "./giving.ts";
import { haggle, newVisit } from "./haggling.ts";
import { addLot, equip, pack, recount, throwAway } from "./keeping.ts";
import { buy, sell } from "./trade.ts";

export const procedures: Procedure[] = [
  ...[addLot, recount, throwAway, equip, pack, giveGear, giveCoins],
  ...[buy, sell, haggle, newVisit, recordDeed, forgetDeed],
];
export const sequels: Sequel[] = [];
