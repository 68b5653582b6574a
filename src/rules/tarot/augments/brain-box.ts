import { spanInWords, UNITS } from "../../common/clock.ts";
import type { Play } from "../../common/play.ts";
import { say, type Text } from "../../common/text.ts";
import type { Ref } from "../../common/world.ts";
import type { Condition } from "../adventurer.ts";
import { augmentsThat, fire, secondsLeft, type Augment } from "./augment.ts";

export function ejectSkull(play: Play, who: Ref, condition: Condition): void {
  if (condition !== "deathsDoor") return;
  for (const box of augmentsThat(play.require(who.uuid), "ejects").filter(({ system }) => !system.fired)) {
    fire(play, who, box);
    play.note(say("PRIMROSE.Augment.Note.Ejects", { name: who.name, item: box.name }), who);
    if (box.system.does.deluxe) play.note(say("PRIMROSE.Augment.Note.Deluxe"), who);
  }
}

/** What a skull that has ejected is signalling. */
export function skullSignal(box: Augment, time: number): Text | undefined {
  if (!box.does.ejects || !box.fired) return undefined;
  const left = secondsLeft(box, UNITS.days, time);
  return left
    ? say("PRIMROSE.Augment.State.Signalling", { span: spanInWords(left) })
    : say("PRIMROSE.Augment.State.Flat");
}
