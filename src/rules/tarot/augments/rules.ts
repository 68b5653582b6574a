import type { Procedure, Sequel } from "../../common/rulebook.ts";
import { joinChannel } from "./cipher.ts";
import { embedWeapon, linkDrone, loadChip, resetAugment, thickenPlating } from "./fittings.ts";
import { installAugment, removeAugment } from "./surgery.ts";
import { useAugment, useInterface } from "./uses.ts";

export const procedures: Procedure[] = [
  ...[installAugment, removeAugment, useAugment, useInterface],
  ...[loadChip, linkDrone, embedWeapon, thickenPlating, resetAugment],
];
export const sequels: Sequel[] = [joinChannel];
