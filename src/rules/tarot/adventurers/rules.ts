import type { Procedure, Sequel } from "../../common/rulebook.ts";
import { bestow } from "./bestow.ts";
import { markBond } from "./bonds.ts";
import { concentrationSequels } from "./concentration.ts";
import { setLit } from "./lights.ts";
import { bidLore, loreSequels } from "./lore.ts";
import { maleficenceSequels } from "./maleficence.ts";
import { addSway, dropSway, markCondition, markEffect, markPoints } from "./marks.ts";
import { addGear, discardGear, moveGear, passGear, passGold } from "./packing.ts";
import { endQuest, takeQuest } from "./quests.ts";
import { applyPoultice, notchGear, remedySequels, tinker } from "./remedies.ts";
import { castSpell, miscast, spellSequels, stopConcentrating } from "./spells.ts";
import { markTalent, useTalent } from "./talents.ts";
import { applyTemplate } from "./templates.ts";

export const procedures: Procedure[] = [
  ...[markCondition, markEffect, markPoints, markBond, addSway, dropSway, applyTemplate, bestow],
  ...[addGear, moveGear, passGear, discardGear, passGold, setLit, notchGear, applyPoultice, tinker],
  ...[bidLore, takeQuest, endQuest, useTalent, markTalent, castSpell, miscast, stopConcentrating],
];

export const sequels: Sequel[] = [
  ...concentrationSequels,
  ...loreSequels,
  ...maleficenceSequels,
  ...remedySequels,
  ...spellSequels,
];
