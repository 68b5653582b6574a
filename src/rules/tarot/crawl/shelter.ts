import type { Answer, Field } from "../../common/choice.ts";
import type { Play } from "../../common/play.ts";
import { say } from "../../common/text.ts";
import type { Doc } from "../../common/world.ts";
import { isDown, setCondition } from "../adventurer.ts";
import { useUp } from "../adventurers/stacks.ts";
import { carriedWith } from "../traits.ts";

const COMFORTS_NEEDED = 2;

/** A bedroll is her own, and anyone's tent is the guild's. */
function comfortsOf(doc: Doc, guild: Doc[]): number {
  return Number(!!carriedWith(doc, "bedroll")) + Number(guild.some((each) => carriedWith(each, "tent")));
}

/** The fire starts ticked if it would save anyone a bad night. */
export function shelterFields(guild: Doc[]): Field[] {
  const carrier = guild.find((doc) => carriedWith(doc, "fire"));
  const initial = guild.some((doc) => comfortsOf(doc, guild) === COMFORTS_NEEDED - 1);
  const fire: Field[] = carrier
    ? [{ id: "fire", type: "checkbox", label: say("PRIMROSE.Camp.Fire", { name: carrier.name }), initial }]
    : [];
  return [...fire, { id: "sheltered", type: "checkbox", label: say("PRIMROSE.Camp.Sheltered"), initial: false }];
}

/** Returns whether there was anything to burn. */
function burnFuel(play: Play, guild: Doc[]): boolean {
  for (const doc of guild) {
    const fuel = carriedWith(doc, "fire");
    if (!fuel) continue;
    useUp(play, doc, fuel);
    play.note(say("PRIMROSE.Camp.Note.Fire", { name: doc.name, item: fuel.name }), doc);
    return true;
  }
  return false;
}

export function wake(play: Play, guild: Doc[], { fire, sheltered }: Answer["values"]): void {
  const hasFire = !!fire && burnFuel(play, guild);
  const cold = guild.filter(
    (doc) => !sheltered && !isDown(doc) && comfortsOf(doc, guild) + Number(hasFire) < COMFORTS_NEEDED,
  );
  if (!cold.length) play.note(say("PRIMROSE.Camp.Note.SleptWell"));
  for (const doc of cold) {
    play.note(say("PRIMROSE.Camp.Note.SleptBadly", { name: doc.name }), doc);
    setCondition(play, doc, "stressed", true);
  }
}
