import { Play, type PlaySetup } from "./play.ts";
import type { Ref } from "./world.ts";

/** A play that is never written, for showing what a step would do. It has no dice. */
export function rehearsal(setting: Pick<PlaySetup, "world" | "campaign" | "rulebook">, home: Ref): Play {
  const { world, campaign, rulebook } = setting;
  return new Play({
    ...{ step: "rehearsal", asker: { id: "", isGM: false }, home, world, campaign, rulebook },
    story: { facts: [], settledBy: () => undefined },
    recall: () => undefined,
    dice: { roll: () => Promise.reject(new Error("A rehearsal rolls no dice.")) },
  });
}
