import { COURSES, MOST_DAYS, SYMPTOMS, type Affliction } from "../../../rules/tarot/plagues/afflictions.ts";
import { named, number, select, tick, words, type Control } from "../../common/windows/form-controls.ts";

export function afflictionControls({ lasts }: Affliction): (Control | false)[] {
  return [
    select("symptom", named(SYMPTOMS, "PRIMROSE.Plague.Symptom.")),
    select("lasts", named(COURSES, "PRIMROSE.Plague.Course.")),
    lasts === "days" && number("days", 1, MOST_DAYS),
    words("horror"),
    tick("grim"),
  ];
}
