import { show } from "../common/announcement.ts";
import { spanInWords } from "../common/clock.ts";
import { viewOf } from "../common/hazards.ts";
import { lawsOf, type Laws } from "../common/laws.ts";
import type { Play } from "../common/play.ts";
import { say } from "../common/text.ts";
import type { Working } from "./workings.ts";

type MindLaw = NonNullable<Laws["mindMagic"]>;

/** A length of 0 is for ever, which only a limit can shorten. */
function lasting(length: number, { factor, longest }: MindLaw): number {
  return length ? Math.min(length * factor, longest ?? Infinity) : (longest ?? 0);
}

function underLaw(play: Play, working: Working, law: MindLaw): Working {
  const { allowsSave, factor, longest, source } = law;
  const lasts = longest
    ? say("PRIMROSE.Law.Mind.LastsAtMost", { factor, longest: spanInWords(longest) })
    : say("PRIMROSE.Law.Mind.Lasts", { factor });
  const text = say(allowsSave ? "PRIMROSE.Law.Mind.Save" : "PRIMROSE.Law.Mind.NoSave", { source, lasts });
  show(play, { type: "text", text });
  const modifier = working.modifier && { ...working.modifier, length: lasting(working.modifier.length, law) };
  if (!allowsSave) return { ...working, modifier, save: "" };
  return working.save ? { ...working, modifier } : { ...working, modifier, save: "spells", onSave: "negates" };
}

/** A working on the mind, as the laws of the world leave it. The card says what they changed. */
export function onTheMind(play: Play, working: Working): Working {
  const { mindMagic, ownMind } = lawsOf(viewOf(play));
  const changed = mindMagic ? underLaw(play, working, mindMagic) : working;
  if (ownMind) show(play, { type: "text", text: say("PRIMROSE.Law.Mind.MayRefuse", ownMind) });
  return ownMind ? { ...changed, mayRefuse: true } : changed;
}
