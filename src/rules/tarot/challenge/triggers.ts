import type { Play } from "../../common/play.ts";
import { FOOL, type Drawn } from "../cards.ts";
import { cardsOut, reshuffleForFool } from "../decks.ts";
import { challengeIn, type Figure } from "./state.ts";

/**
 * Something that happens by itself in a Challenge. A round's start and end are told on a chat card, so they may ask
 * choices. The others can come in a step that posts none.
 */
export interface Trigger {
  /** Once the hands are dealt. */
  roundStart?(play: Play): void | Promise<void>;
  /** Once the hands are discarded, in the last round too. */
  roundEnd?(play: Play): void | Promise<void>;
  turnStart?(play: Play, figure: Figure): void | Promise<void>;
  /** For a card that is played or turned face up. `isTold` says that its step posts a chat card. */
  cardPlayed?(play: Play, figure: Figure, card: Drawn, isTold: boolean): void;
}

const foolReshuffles: Trigger = {
  roundEnd(play) {
    const wasDrawn = !!challengeIn(play.draft)?.fool || cardsOut(play.draft).some(({ id }) => id === FOOL);
    if (wasDrawn) reshuffleForFool(play);
  },
};

export const TRIGGERS: Trigger[] = [foolReshuffles];
