import type { Effect } from "../move.ts";

export type EffectPart = Exclude<keyof Effect, "type" | "who">;

/** What each effect reads, besides `who`. The rest of its fields are kept, in case its type is changed back. */
const PARTS: Record<Effect["type"], EffectPart[]> = {
  hurt: ["amount", "stake", "price"],
  heal: ["amount", "stake"],
  experience: ["amount", "stake"],
  bond: ["amount", "on"],
  forward: ["amount", "text"],
  injury: [],
  loseBelonging: [],
  gainBelonging: [],
  endure: ["amount", "stake"],
  runOrBreak: [],
  seizeBonds: ["amount", "on"],
  mend: [],
  graft: [],
  helpless: [],
};

export function takesStake(effect: Effect): boolean {
  return effect.stake && PARTS[effect.type].includes("stake");
}

export function uses(effect: Effect, part: EffectPart): boolean {
  return PARTS[effect.type].includes(part) && !(part === "amount" && takesStake(effect));
}
