import { fireCannon } from "./cannon.ts";
import { addCargo, gather, jettison, sendCargo } from "./cargo.ts";
import { applyDue, offerDue } from "./dues.ts";
import * as engines from "./engines/rules.ts";
import { enterSea } from "./entering.ts";
import { repair } from "./hull.ts";
import { afterBlackLotus } from "./lotus.ts";
import { board, chooseDiet, putAshore } from "./muster.ts";
import * as perils from "./perils/rules.ts";
import { trade } from "./port.ts";
import { fineDining, healingWaters } from "./scales.ts";
import { afterDose, eat, useDose } from "./using.ts";
import { sail } from "./voyage.ts";

const AREAS = [perils, engines];

export const procedures = [
  ...[sail, enterSea, offerDue, repair, fireCannon, trade, board, putAshore, chooseDiet],
  ...[gather, addCargo, jettison, sendCargo, eat, useDose],
  ...AREAS.flatMap((area) => area.procedures),
];
export const sequels = [afterBlackLotus, afterDose, applyDue, ...AREAS.flatMap((area) => area.sequels)];
export const scales = [healingWaters, fineDining, ...AREAS.flatMap((area) => area.scales)];
