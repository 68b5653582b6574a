import { SPANS } from "../../common/clock.ts";
import type { Play } from "../../common/play.ts";
import { defineSequel } from "../../common/rulebook.ts";
import { Refusal, say } from "../../common/text.ts";
import { refTo, type Doc, type Ref } from "../../common/world.ts";
import { isDown } from "../adventurer.ts";
import { guildIn } from "../crawl/state.ts";
import { augmentsThat, fire, secondsLeft, type Augment } from "./augment.ts";
import { obstacleToUse, payFor } from "./cost.ts";

/** The clock cannot tell when a scene ends, so a channel lasts as long as the shortest watch. */
export function isEncrypting(augment: Augment, time: number): boolean {
  return augment.does.cipher && secondsLeft(augment, SPANS.turn, time) > 0;
}

function mayJoin(doc: Doc, time: number): boolean {
  const ciphers = isDown(doc) ? [] : augmentsThat(doc, "cipher");
  return ciphers.some((cipher) => isEncrypting(cipher.system, time) || !obstacleToUse(doc, cipher));
}

function join(play: Play, who: Ref): void {
  const doc = play.require(who.uuid);
  const [cipher] = augmentsThat(doc, "cipher");
  if (!cipher) throw new Refusal("PRIMROSE.Refused.NoSuchItem", { name: doc.name });
  if (isEncrypting(cipher.system, play.draft.time)) return;
  payFor(play, doc, cipher);
  fire(play, doc, cipher);
  play.note(say("PRIMROSE.Augment.Note.Encrypts", { name: doc.name }), doc);
}

/** It takes two, so the one who offered pays only when somebody joins her. */
export const joinChannel = defineSequel<{ host: Ref; guest: Ref }>(
  "tarot.joinChannel",
  (play, { host, guest }, { option }) => {
    if (option === "join") for (const who of [host, guest]) join(play, who);
    else play.note(say("PRIMROSE.Augment.Note.StaysOut", { name: guest.name }));
  },
);

export function openChannel(play: Play, doc: Doc): void {
  const { name, uuid } = doc;
  const { time } = play.draft;
  const guests = guildIn(play.draft).filter((mate) => mate.uuid !== uuid && mayJoin(mate, time));
  if (!mayJoin(doc, time)) throw new Refusal("PRIMROSE.Adventurer.Refused.NoResolve", { name });
  if (!guests.length) throw new Refusal("PRIMROSE.Augment.Refused.NoPartner", { name });
  for (const guest of guests.map(refTo)) {
    play.ask({
      prompt: say("PRIMROSE.Augment.Channel.Prompt", { name }),
      choosers: [guest],
      wants: "one",
      options: [
        { id: "join", label: say("PRIMROSE.Augment.Channel.Join") },
        { id: "decline", label: say("PRIMROSE.Augment.Channel.Decline") },
      ],
      next: joinChannel.with({ host: refTo(doc), guest }),
    });
  }
}
