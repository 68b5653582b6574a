import { FAVOR_ON_D20 } from "../common/conversion.ts";
import { afflict, lift, suffers, viewOf } from "../common/hazards.ts";
import type { Play } from "../common/play.ts";
import { say, type Phrase } from "../common/text.ts";
import type { Doc, Ref } from "../common/world.ts";

/** The Effects that last until someone Recovers. Stun, Disarm and the like happen at once, and are never stored. */
export const EFFECTS = [
  "blind",
  "deafen",
  "silence",
  "exhaust",
  "knockout",
  "root",
  "trip",
  "shroud",
  "control",
  "curse",
  "inspire",
  "grow",
  "shrink",
  "burn",
  "disrupt",
] as const;
export type Effect = (typeof EFFECTS)[number];

/** She has each at most once. */
export type HeldEffect = { id: Effect; source: string };

export function effectName(effect: Effect): Phrase {
  return say(`PRIMROSE.Effect.Name.${effect}`);
}

export function effectsOf({ system }: Pick<Doc, "system">): HeldEffect[] {
  return (system.effects ?? []) as HeldEffect[];
}

export function hasEffect(doc: Pick<Doc, "system">, effect: Effect): boolean {
  return effectsOf(doc).some(({ id }) => id === effect);
}

/** The Effects that are disfavor on everything. */
export const HAMPERING: readonly Effect[] = ["blind", "exhaust"];

/** In another game, one that hampers is an affliction. Any other is told of on the card alone. */
export function giveEffect(play: Play, who: Ref, effect: Effect, source = ""): void {
  const doc = play.find(who);
  if (!doc || hasEffect(doc, effect)) return;
  const name = effectName(effect);
  const gained = say("PRIMROSE.Effect.Gained", { name: doc.name, effect: name });
  if (doc.system.effects) {
    play.draft.apply({ op: "addEntry", uuid: doc.uuid, path: "effects", entry: { id: effect, source } });
  } else if (HAMPERING.includes(effect) && !suffers(viewOf(play), doc, name.key)) {
    afflict(play, doc, { key: name.key, value: -FAVOR_ON_D20, length: 0 }, gained);
    return;
  }
  play.note(gained, doc);
}

export function endEffect(play: Play, { uuid, name }: Ref, effect: Effect): void {
  const [who, named] = [{ uuid, name }, effectName(effect)];
  const wasAffliction = suffers(viewOf(play), who, named.key);
  lift(play, who, named.key);
  if (wasAffliction || play.draft.apply({ op: "removeEntry", uuid, path: "effects", entry: { id: effect } })) {
    play.note(say("PRIMROSE.Effect.Ended", { name, effect: named }), who);
  }
}
