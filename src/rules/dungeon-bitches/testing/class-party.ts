import type { Pointer } from "../../../ledger/testing/user.ts";
import { words } from "../../../ledger/testing/words.ts";
import type { Answer } from "../../common/choice.ts";
import type { Ref } from "../../common/world.ts";
import type { CauseId } from "../causes.ts";
import { give } from "../gm-moves.ts";
import { lastingName, usePower } from "../powers/use.ts";
import { ADA, party } from "./party.ts";

/** The party, with these moves and spells on Ada's sheet. */
export function adaWith(...slugs: string[]) {
  const game = party();
  const { gm, ann, sheet } = game;
  game.teach(ADA, ...slugs);
  return {
    ...game,
    /** The GM deals Ada one blow. */
    strike: (amount: number, cause: CauseId = "monsters", more: object = {}) =>
      gm.start(give, ADA, { gift: "hurt", to: [ADA.uuid], amount, cause, ...more }),
    adaUses: (power: string, values: Answer["values"] = {}) => ann.start(usePower, ADA, { power, values }),
    lasting: (who: Ref = ADA) => sheet(who).lasting.map((entry) => words(lastingName(entry))),
    /** As the card lists them, such as `2 Favoured Weapon`. */
    modifiersOn: (at: Pointer) =>
      gm
        .card(at)
        .parts.flatMap((part) =>
          part.type === "dice" ? part.modifiers.map(({ value, source }) => `${value} ${words(source)}`) : [],
        ),
  };
}
