import type { Procedure, Sequel } from "../../common/rulebook.ts";
import { fitAttachment, removeAttachment } from "./attachments.ts";
import { disperseCloud, stepInside } from "./clouds.ts";
import { setOff } from "./fuses.ts";
import { takeLure } from "./grenades.ts";
import { notchObject, tearAway } from "./hits.ts";
import { reloadAtLeisure } from "./loading.ts";
import { markWet, notchTank, powderExplodes, scorchPowder } from "./powder.ts";
import { tankExplodes } from "./tank.ts";

export const procedures: Procedure[] = [
  ...[fitAttachment, removeAttachment, reloadAtLeisure, markWet, scorchPowder, notchTank],
  ...[setOff, stepInside, disperseCloud],
];
export const sequels: Sequel[] = [notchObject, tearAway, powderExplodes, tankExplodes, takeLure];
