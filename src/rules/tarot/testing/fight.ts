import type { Pointer } from "../../../ledger/testing/user.ts";
import type { Ref } from "../../common/world.ts";
import { procedureFor } from "../challenge/act.ts";
import { actionById } from "../challenge/actions.ts";
import { layInitiative } from "../challenge/initiative.ts";
import { beginChallenge } from "../challenge/roster.ts";
import { callNext, nextRound } from "../challenge/rounds.ts";
import { challengeIn, figureIn, handOf } from "../challenge/state.ts";
import { cardsOut } from "../decks.ts";
import { ADA, BEA, GHOUL, guild, shipped, THE_TABLE } from "./guild.ts";

export const ids = (...refs: Ref[]) => refs.map(({ uuid }) => uuid);

/** Ada and Bea against the ghoul, and any more foes by name. Hands are empty: a card appears as it is played. */
export async function fight(more: Record<string, object> = {}) {
  const kit = guild(7);
  const { table, world, gm, ann, bo } = kit;
  const foes = [GHOUL, ...Object.entries(more).map(([name, system]) => kit.add(name, "denizen", system))];
  await gm.start(beginChallenge, THE_TABLE, { guild: ids(ADA, BEA), foes: ids(...foes) });
  table.edit(THE_TABLE, { cards: [], "challenge.fool": false });

  const userOf = ({ uuid }: Ref) => ({ [ADA.uuid]: ann, [BEA.uuid]: bo })[uuid] ?? gm;
  const fighter = (who: Ref) => figureIn(world, who.uuid);
  function hold(who: Ref, ...cards: string[]) {
    const held = cards.map((id) => ({ id, reversed: false, place: "hand", holder: fighter(who).hand, seenBy: [] }));
    table.edit(THE_TABLE, { cards: [...cardsOut(world).filter(({ id }) => !cards.includes(id)), ...held] });
  }
  function lay(who: Ref, card: string, ...others: Ref[]) {
    hold(who, card);
    return userOf(who).start(layInitiative, who, { card, sharedWith: ids(...others) });
  }
  const count = () => gm.start(callNext, THE_TABLE, { after: challengeIn(world).call });

  return {
    ...kit,
    foes,
    fighter,
    hold,
    lay,
    count,
    state: () => challengeIn(world),
    hand: (who: Ref) => handOf(world, fighter(who).hand).map(({ id }) => id),
    newRound: () => gm.start(nextRound, THE_TABLE, { after: challengeIn(world).round }),
    /** Lays these Initiatives, with one card for all the foes, and counts to the lowest. */
    async open(ada = "cups-1", foe = "major-10", bea = "cups-14") {
      await lay(ADA, ada);
      await lay(BEA, bea);
      await lay(GHOUL, foe, ...foes);
      await count();
    },
    act(who: Ref, card: string, action: string, target?: Ref, input: object = {}) {
      if (fighter(who).laid.card !== card) hold(who, card);
      return userOf(who).start(procedureFor(actionById(action)), who, {
        card,
        action,
        targets: target ? ids(target) : [],
        ...input,
      });
    },
    arm(who: Ref, ...slugs: string[]) {
      kit.give(who, ...slugs.map((slug) => shipped(slug, { at: "hand" })));
    },
    afflict(who: Ref, ...effects: string[]) {
      table.edit(who, { effects: effects.map((id) => ({ id, source: "" })) });
    },
    /** Each value on the card: the action's, then the defence, then any Riposte's. */
    totals: (at: Pointer) => gm.card(at).parts.flatMap((part) => (part.type === "cards" ? [part.total] : [])),
    /** Health and Defense. */
    left: (who: Ref) => [kit.sheet(who).health.value, kit.sheet(who).defense.value],
  };
}
