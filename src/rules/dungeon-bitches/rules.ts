import { liftAffliction } from "./afflictions.ts";
import { burnSequels } from "./burn.ts";
import { setCondition } from "./conditions.ts";
import { consequenceSequels } from "./consequences.ts";
import { effectSequels } from "./effects.ts";
import { followUpSequels } from "./follow-ups.ts";
import { askForMove, give } from "./gm-moves.ts";
import { growthProcedures } from "./growth.ts";
import { helplessSequels } from "./helpless.ts";
import { hurtSequels } from "./hurt.ts";
import { immunitySequels } from "./immunity.ts";
import { intimacyProcedures, intimacySequels } from "./intimacy/rules.ts";
import { hookSequels } from "./move-hooks.ts";
import { introduceNpc, returnAsNpc } from "./npcs.ts";
import { fleshSequels } from "./powers/flesh.ts";
import { researchSequels } from "./powers/research.ts";
import { endLasting, usePower } from "./powers/use.ts";
import { adjustmentSequels } from "./roll-adjustments.ts";
import { roll } from "./roll.ts";
import { offerSequels, spendBond } from "./spend-bond.ts";
import { violenceSequels } from "./violence.ts";

export const procedures = [
  roll,
  spendBond,
  usePower,
  endLasting,
  liftAffliction,
  setCondition,
  introduceNpc,
  returnAsNpc,
  give,
  askForMove,
  ...growthProcedures,
  ...intimacyProcedures,
];

export const sequels = [
  ...adjustmentSequels,
  ...consequenceSequels,
  ...effectSequels,
  ...followUpSequels,
  ...hookSequels,
  ...burnSequels,
  ...fleshSequels,
  ...helplessSequels,
  ...hurtSequels,
  ...immunitySequels,
  ...researchSequels,
  ...intimacySequels,
  ...offerSequels,
  ...violenceSequels,
];
