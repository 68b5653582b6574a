import { attack, attackSequels } from "./attack.ts";
import { attempt } from "./attempt.ts";
import * as classes from "./classes/rules.ts";
import * as company from "./company/rules.ts";
import { dilemmaSequels } from "./dilemma.ts";
import * as load from "./load/rules.ts";
import * as monsters from "./monsters/rules.ts";
import * as outfit from "./outfit/rules.ts";
import * as travel from "./travel/rules.ts";
import { halvedMagic } from "./natures.ts";
import { befall, dropModifier, takeModifier } from "./referee.ts";
import { saveAgainstSickness, sicken } from "./sickness.ts";
import { cast, memorise, study } from "./spells.ts";
import { turningSequels, turnUndead } from "./turning.ts";
import { setDead } from "./vitals.ts";
import { workingSequels } from "./workings.ts";

const AREAS = [classes, outfit, load, travel, company, monsters];

export const procedures = [
  ...[attempt, attack, cast, memorise, study, turnUndead, befall, takeModifier, dropModifier, setDead],
  ...AREAS.flatMap((area) => area.procedures),
];

export const sequels = [
  sicken,
  saveAgainstSickness,
  ...attackSequels,
  ...dilemmaSequels,
  ...turningSequels,
  ...workingSequels,
  ...AREAS.flatMap((area) => area.sequels),
];

export const scales = [halvedMagic];
