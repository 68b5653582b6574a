import { MAX_DICE, requireFormula } from "../common/formula.ts";
import { mortalOf } from "../common/hazards.ts";
import { sendIntent } from "../common/intents.ts";
import { sum } from "../common/numbers.ts";
import type { Play } from "../common/play.ts";
import type { Doc, Ref } from "../common/world.ts";
import { requireShip } from "./ship.ts";

/** One healing for each of them who is hurt. Their dice are thrown together, which keeps a long passage's record small. */
export async function rest(play: Play, vessel: Ref, crew: Doc[]): Promise<void> {
  const hurt = crew.map(({ uuid }) => play.require(uuid)).filter((doc) => mortalOf(play, doc)?.needsRest(doc));
  if (!hurt.length) return;
  const { count, sides, bonus, times } = requireFormula(requireShip(play, vessel).ship.dice.rest);
  const faces: number[] = [];
  for (let wanted = count * hurt.length; wanted > 0; wanted -= MAX_DICE) {
    faces.push(...(await play.dice.roll({ count: Math.min(wanted, MAX_DICE), sides })));
  }
  for (const doc of hurt) {
    const amount = (sum(faces.splice(0, count)) + bonus) * times;
    if (amount > 0) sendIntent(play, doc, { type: "heal", amount });
  }
}
