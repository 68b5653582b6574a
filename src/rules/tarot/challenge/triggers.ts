import type { Play } from "../../common/play.ts";
import { FOOL, type Drawn } from "../cards.ts";
import { cardsOut, reshuffleForFool } from "../decks.ts";
import { breathe, disperseAll, followMove } from "../weapons/clouds.ts";
import { beatOutFlames, burnOn } from "../weapons/fire.ts";
import { burnDownFuses, dropFuses } from "../weapons/fuses.ts";
import { reloadAll } from "../weapons/loading.ts";
import { challengeIn, type Figure } from "./state.ts";

/**
 * Something that happens by itself in a Challenge. A round's start and end are told on a chat card, so they may ask
 * choices. The others can come in a step that posts none.
 */
export interface Trigger {
  /** Once the hands are dealt. */
  roundStart?(play: Play): void | Promise<void>;
  /** Before the hands are discarded, while every Initiative still lies. */
  roundClosing?(play: Play): Promise<void>;
  /** Once the hands are discarded, in the last round too. */
  roundEnd?(play: Play): void | Promise<void>;
  /** After its last round, while the fighters are still listed. */
  challengeClosing?(play: Play): void;
  /** She has left where she stood. `zone` is blank unless she has said where to. */
  moved?(play: Play, figure: Figure, zone: string): void;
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

const fire: Trigger = { roundStart: burnOn, challengeClosing: beatOutFlames };
const fuses: Trigger = { roundClosing: burnDownFuses, challengeClosing: dropFuses };
const clouds: Trigger = { turnStart: breathe, moved: followMove, challengeClosing: disperseAll };
const guns: Trigger = { challengeClosing: reloadAll };

export const TRIGGERS: Trigger[] = [foolReshuffles, fire, fuses, clouds, guns];

export function tellOfMove(play: Play, figure: Figure, zone = ""): void {
  for (const trigger of TRIGGERS) trigger.moved?.(play, figure, zone);
}
