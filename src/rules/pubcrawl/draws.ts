import type { Chooser } from "../common/choice.ts";
import type { Json } from "../common/json.ts";
import type { Play } from "../common/play.ts";
import { defineSequel, type Sequel } from "../common/rulebook.ts";
import { say, type Text } from "../common/text.ts";
import type { Deck, Drawn } from "../tarot/cards.ts";
import { draw } from "../tarot/decks.ts";
import { namedCardFields, namedIn } from "../tarot/fate.ts";

export interface Drawing<Data> extends Sequel {
  /** Draws at once. With a real deck, the card asks `chooser` what she drew. */
  begin(play: Play, chooser: Chooser, prompt: Text, data: Data): Promise<void>;
}

/** Defines a draw that the night makes by itself, and what follows it. */
export function defineDrawing<Data extends Json>(
  id: string,
  deck: Deck,
  read: (play: Play, card: Drawn, data: Data) => void | Promise<void>,
): Drawing<Data> {
  const sequel = defineSequel<Data>(id, async (play, data, answer) => {
    await read(play, await draw(play, deck, { named: namedIn(answer) }), data);
  });
  return {
    ...sequel,
    async begin(play, chooser, prompt, data) {
      const fields = namedCardFields(play);
      const options = [{ id: "draw", label: say("PRIMROSE.Fate.Draw") }];
      if (fields.length)
        play.ask({ prompt, choosers: [chooser], wants: "one", options, fields, next: sequel.with(data) });
      else await read(play, await draw(play, deck), data);
    },
  };
}
