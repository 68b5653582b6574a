import { suffers, viewOf } from "../common/hazards.ts";
import type { Scale } from "../common/intents.ts";
import { isAway } from "../common/presence.ts";
import { say } from "../common/text.ts";
import { DOUBLE_XP } from "./eating.ts";
import { seaOf } from "./sea.ts";
import { vesselOf } from "./ship.ts";

/** A sea multiplies all healing aboard, by rest or by spell. */
export const healingWaters: Scale = ({ draft }, doc, { type }) => {
  const vessel = type === "heal" && !isAway(doc) ? vesselOf(draft, doc.uuid) : undefined;
  const sea = vessel && seaOf(vessel);
  return sea && sea.system.healing !== 1 ? { factor: sea.system.healing, source: sea.name } : undefined;
};

export const fineDining: Scale = (play, doc, { type }) =>
  type === "gainXp" && suffers(viewOf(play), doc, DOUBLE_XP) ? { factor: 2, source: say(DOUBLE_XP) } : undefined;
