import type { Play } from "../common/play.ts";
import { say, signed } from "../common/text.ts";
import type { Ref } from "../common/world.ts";
import type { Forward } from "./character.ts";
import { forwardModifier } from "./roll-setup.ts";

export function giveForward(play: Play, who: Ref, forward: Omit<Forward, "id">): void {
  const entry = { id: play.newId(), ...forward };
  const { value, source } = forwardModifier(entry);
  play.draft.apply({ op: "addEntry", uuid: who.uuid, path: "forward", entry });
  play.note(say("PRIMROSE.Note.ForwardGained", { name: who.name, value: signed(value), source }), who);
}
