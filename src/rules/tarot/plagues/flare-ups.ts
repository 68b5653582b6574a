import type { Play } from "../../common/play.ts";
import { defineSequel } from "../../common/rulebook.ts";
import { Refusal, say } from "../../common/text.ts";
import { refTo, type Doc, type Ref } from "../../common/world.ts";
import { setCondition } from "../adventurer.ts";
import type { CrawlHook } from "../crawl/hooks.ts";
import { guildIn } from "../crawl/state.ts";
import type { Watcher } from "../watchers.ts";
import { contract, withSymptom } from "./afflictions.ts";
import { devourRations } from "./onset.ts";

const [EVERYONE, NOBODY] = ["everyone", "nobody"];

function yetToItch({ draft }: Play): Doc[] {
  return guildIn(draft).filter((doc) => !withSymptom(doc, draft.time, "itches"));
}

export const spreadItch = defineSequel<Ref>("tarot.spreadItch", (play, who, { option }) => {
  if (option === NOBODY) return;
  const plague = withSymptom(play.require(who.uuid), play.draft.time, "itches");
  if (!plague) throw new Refusal("PRIMROSE.Plague.Refused.Lifted", { name: who.name });
  for (const mate of yetToItch(play).filter(({ uuid }) => option === EVERYONE || option === uuid)) {
    contract(play, mate, plague);
    play.note(say("PRIMROSE.Plague.Note.Catches", { name: mate.name, plague: plague.name, from: who.name }), mate);
  }
});

function sneeze(play: Play, doc: Doc): void {
  const plague = withSymptom(doc, play.draft.time, "itches");
  if (!plague) return;
  const values = { name: doc.name, plague: plague.name };
  play.note(say("PRIMROSE.Plague.Note.Sneezes", values), doc);
  setCondition(play, doc, "stressed", true);
  const mates = yetToItch(play).map(({ uuid, name }) => ({ id: uuid, label: name }));
  if (!mates.length) return;
  const everyone = mates.length > 1 ? [{ id: EVERYONE, label: say("PRIMROSE.Plague.Spread.Everyone") }] : [];
  play.ask({
    prompt: say("PRIMROSE.Plague.Spread.Prompt", values),
    choosers: ["gm"],
    wants: "one",
    options: [...everyone, ...mates, { id: NOBODY, label: say("PRIMROSE.Plague.Spread.Nobody") }],
    next: spreadItch.with(refTo(doc)),
  });
}

export const atRest: CrawlHook = {
  camp(play, doc) {
    sneeze(play, doc);
    if (withSymptom(doc, play.draft.time, "devours")) devourRations(play, doc);
  },
  city: sneeze,
};

export const onWound: Watcher = {
  wounded(play, doc) {
    const plague = withSymptom(doc, play.draft.time, "confesses");
    if (plague) play.note(say("PRIMROSE.Plague.Note.Confesses", { name: doc.name, plague: plague.name }), doc);
  },
};
