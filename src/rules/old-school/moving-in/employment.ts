import { isJsonObject, type JsonObject } from "../../common/json.ts";
import { clamp } from "../../common/numbers.ts";
import { lookUp } from "../abilities.ts";
import { MAX_LOYALTY_SHIFT } from "../company/retainer.ts";
import type { Arrival } from "./arrival.ts";

export type Employer = { uuid: string; charisma: number };

/** `ose` does not say whom a retainer serves. Given that, she keeps her loyalty, and her wages run from now. */
export function inService({ system, retainer }: Arrival, { uuid, charisma }: Employer, time: number): JsonObject {
  const shift = retainer?.loyalty ? retainer.loyalty - lookUp("loyalty", charisma) : 0;
  const loyalty = clamp(shift, -MAX_LOYALTY_SHIFT, MAX_LOYALTY_SHIFT);
  const terms = isJsonObject(system.service) ? system.service : {};
  return { ...system, employer: uuid, service: { ...terms, loyalty, paidUntil: Math.floor(time) } };
}
