import { sendIntent } from "../../common/intents.ts";
import { setOnItem, type Held } from "../../common/items.ts";
import type { Play } from "../../common/play.ts";
import { defineSequel } from "../../common/rulebook.ts";
import { say } from "../../common/text.ts";
import { distinct, refTo, type Doc, type Ref, type World } from "../../common/world.ts";
import { adventurerOf } from "../adventurer.ts";
import { cardName, isCourt, type CardId } from "../cards.ts";
import { challengeIn, figuresIn } from "../challenge/state.ts";
import type { Trigger } from "../challenge/triggers.ts";
import { guildIn } from "../crawl/state.ts";
import type { Watcher } from "../watchers.ts";
import { harmOf } from "../wounds.ts";
import { withSymptom, type Affliction } from "./afflictions.ts";

/** The afflictions that a court card rouses. */

export const bite = defineSequel<{ who: Ref; cause: string }>(
  "tarot.plagueBites",
  (play, { who, cause }, { option }) => {
    if (option !== "bite") return;
    play.note(say("PRIMROSE.Plague.Note.Bitten", { name: who.name, plague: cause }), who);
    sendIntent(play, who, harmOf({ amount: 1, cause }));
  },
);

type Host = { doc: Doc; plague: Held<Affliction> };

/** Those present whose affliction has not yet stirred in this round. */
function hostsIn(world: World, tested: Doc[] = []): Host[] {
  const round = challengeIn(world)?.deal;
  return distinct([...guildIn(world), ...figuresIn(world).map(({ doc }) => doc), ...tested]).flatMap((doc) => {
    const plague = withSymptom(doc, world.time, "bites");
    return plague && plague.system.round !== round && !adventurerOf(doc)?.conditions.dead ? [{ doc, plague }] : [];
  });
}

function rouse(play: Play, { doc, plague }: Host, id: CardId): void {
  const round = challengeIn(play.draft)?.deal;
  if (round) setOnItem(play, doc, plague, "round", round);
  setOnItem(play, doc, plague, "owed", "");
  play.ask({
    prompt: say("PRIMROSE.Plague.Bite.Prompt", { card: cardName({ id }), name: doc.name, plague: plague.name }),
    choosers: ["gm"],
    wants: "one",
    options: [
      { id: "bite", label: say("PRIMROSE.Plague.Bite.Yes") },
      { id: "spare", label: say("PRIMROSE.Plague.Bite.No") },
    ],
    next: bite.with({ who: refTo(doc), cause: plague.name }),
  });
}

/** A push rouses nothing if the first card already has, and nor does a test that no GM can see. */
export const courtInTest: Watcher = {
  fateTurned(play, { who, cards }) {
    const [court, tested] = [cards.find(({ id }) => isCourt(id)), play.draft.read(who.uuid)];
    if (!court || court !== cards.at(-1) || play.audience?.gms === false) return;
    for (const host of hostsIn(play.draft, tested && [tested])) rouse(play, host, court.id);
  },
};

/** An Initiative or a small action posts no chat card to ask on, so it is answered as the round ends. */
export const courtInChallenge: Trigger = {
  cardPlayed(play, _, { id }, isTold) {
    for (const host of isCourt(id) ? hostsIn(play.draft) : []) {
      if (isTold) rouse(play, host, id);
      else setOnItem(play, host.doc, host.plague, "owed", id);
    }
  },
  roundEnd(play) {
    const initiative = challengeIn(play.draft)?.shown.find(({ id }) => isCourt(id))?.id;
    for (const host of hostsIn(play.draft)) {
      const id = host.plague.system.owed || initiative;
      if (id) rouse(play, host, id);
    }
  },
};
