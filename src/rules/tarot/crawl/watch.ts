import { spanInWords, timeInWords } from "../../common/clock.ts";
import type { Play } from "../../common/play.ts";
import { defineSequel } from "../../common/rulebook.ts";
import { Refusal, say } from "../../common/text.ts";
import { refTo, type Ref } from "../../common/world.ts";
import { setCondition } from "../adventurer.ts";
import { isAtDeathsDoor } from "../adventurers/remedies.ts";
import { liftDarkness } from "./darkness.ts";
import { guildIn } from "./state.ts";

export const lastBreath = defineSequel<Ref>("tarot.lastBreath", (play, who, { option }) => {
  if (option !== "dies") return;
  if (!isAtDeathsDoor(play.find(who))) throw new Refusal("PRIMROSE.Crawl.Refused.NotDying", { name: who.name });
  setCondition(play, who, "dead", true);
});

/** Moves the clock, and asks the GM about anyone whose time at Death's Door is up. */
export function passWatch(play: Play, seconds: number): void {
  const from = play.draft.time;
  play.draft.apply({ op: "setClock", from, to: from + seconds });
  play.note(say("PRIMROSE.Clock.Note", { span: spanInWords(seconds), time: timeInWords(from + seconds) }));
  liftDarkness(play);
  for (const doc of guildIn(play.draft).filter(isAtDeathsDoor)) {
    play.ask({
      prompt: say("PRIMROSE.Crawl.Dying.Prompt", { name: doc.name }),
      choosers: ["gm"],
      wants: "one",
      options: [
        { id: "dies", label: say("PRIMROSE.Crawl.Dying.Dies") },
        { id: "lingers", label: say("PRIMROSE.Crawl.Dying.Lingers") },
      ],
      next: lastBreath.with(refTo(doc)),
    });
  }
}
