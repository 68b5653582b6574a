import type { Play } from "../common/play.ts";
import { say, type Text } from "../common/text.ts";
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

export function effectName(effect: Effect): Text {
  return say(`PRIMROSE.Effect.Name.${effect}`);
}

export function effectsOf({ system }: Pick<Doc, "system">): HeldEffect[] {
  return (system.effects ?? []) as HeldEffect[];
}

export function hasEffect(doc: Pick<Doc, "system">, effect: Effect): boolean {
  return effectsOf(doc).some(({ id }) => id === effect);
}

/** Someone of another game has no place for it, and is told of it on the card alone. */
export function giveEffect(play: Play, who: Ref, effect: Effect, source = ""): void {
  const doc = play.find(who);
  if (!doc || hasEffect(doc, effect)) return;
  if (doc.system.effects)
    play.draft.apply({ op: "addEntry", uuid: doc.uuid, path: "effects", entry: { id: effect, source } });
  play.note(say("PRIMROSE.Effect.Gained", { name: doc.name, effect: effectName(effect) }), doc);
}

export function endEffect(play: Play, { uuid, name }: Ref, effect: Effect): void {
  if (play.draft.apply({ op: "removeEntry", uuid, path: "effects", entry: { id: effect } })) {
    play.note(say("PRIMROSE.Effect.Ended", { name, effect: effectName(effect) }), { uuid, name });
  }
}
