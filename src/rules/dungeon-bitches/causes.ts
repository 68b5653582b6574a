import * as v from "valibot";
import type { Answer, Field } from "../common/choice.ts";
import { line } from "../common/input.ts";
import type { Cause } from "../common/intents.ts";
import { checked } from "../common/rulebook.ts";
import { say } from "../common/text.ts";

const PHYSICAL = { physical: true, harmsOnlyLiving: false };
const BODILY = { physical: true, harmsOnlyLiving: true };
const MENTAL = { physical: false, harmsOnlyLiving: false };

const TAGS = {
  monsters: PHYSICAL,
  traps: PHYSICAL,
  beating: PHYSICAL,
  fire: PHYSICAL,
  heat: PHYSICAL,
  fall: PHYSICAL,
  bodyHorror: PHYSICAL,
  poison: BODILY,
  sleep: BODILY,
  hunger: BODILY,
  drowning: BODILY,
  taintedFood: BODILY,
  cold: BODILY,
  seeingHorror: MENTAL,
  past: MENTAL,
  passing: MENTAL,
  heartbreak: MENTAL,
  grief: MENTAL,
};

export type CauseId = keyof typeof TAGS;
export const CAUSE_IDS = Object.keys(TAGS) as CauseId[];
export const USUAL_CAUSE: CauseId = "monsters";

export function listedCause(id: CauseId): Cause {
  return { id, label: say(`PRIMROSE.Cause.${id}`), ...TAGS[id] };
}

/** A cause from the list, unless one is typed. */
export const causeInput = v.object({
  cause: v.optional(v.picklist(CAUSE_IDS), USUAL_CAUSE),
  otherCause: v.optional(line, ""),
  physical: v.optional(v.boolean(), true),
  harmsOnlyLiving: v.optional(v.boolean(), false),
});

export function causeOf({ cause, otherCause, physical, harmsOnlyLiving }: v.InferOutput<typeof causeInput>): Cause {
  return otherCause ? { id: "other", label: otherCause, physical, harmsOnlyLiving } : listedCause(cause);
}

export function causeFields(initial: CauseId = USUAL_CAUSE): Field[] {
  const options = CAUSE_IDS.map((id) => ({ id, label: listedCause(id).label }));
  return [
    { id: "cause", type: "select", label: say("PRIMROSE.CauseField.Listed"), options, initial },
    { id: "otherCause", type: "text", label: say("PRIMROSE.CauseField.Other"), folded: true },
    { id: "physical", type: "checkbox", label: say("PRIMROSE.CauseField.Physical"), initial: true, folded: true },
    { id: "harmsOnlyLiving", type: "checkbox", label: say("PRIMROSE.CauseField.Living"), initial: false, folded: true },
  ];
}

export function answeredCause({ values }: Answer): Cause {
  return causeOf(checked(causeInput, values));
}
