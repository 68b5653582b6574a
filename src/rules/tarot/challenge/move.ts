import type { Modifier } from "../../common/parts.ts";
import type { Play } from "../../common/play.ts";
import { say, type Phrase, type Text } from "../../common/text.ts";
import type { World } from "../../common/world.ts";
import type { Drawn, Suit } from "../cards.ts";
import type { Effect } from "../effects.ts";
import { modifiersFor } from "../fate.ts";
import type { Favor } from "../favor.ts";
import type { Figure } from "./state.ts";

/** One way of taking an action: with this weapon, against that Effect. */
export type Way = {
  id: string;
  label: Text;
  obstacle?: Phrase;
  /** A second suit that pays for it as a minor action. */
  alsoPaidBy?: Suit;
};

/** One row of the table of actions. Its name and its hint are in the language file, under its id. */
export interface Action {
  id: string;
  /** Without one, any suit will do. */
  suit?: Suit;
  /** For its chat card, in place of its suit's. */
  icon?: string;
  /** `one`: somebody else. `some`: as many as she likes, or nobody. */
  aim?: "one" | "some";
  /** `chat` posts a card. `log` is bookkeeping. A `secret` one lays its own card, and does not say which. */
  told: "chat" | "log" | "secret";
  barredBy?: Effect[];
  /** With none open to her, she is not offered the action. Without this, there is just one. */
  ways?(by: Figure, world: World): Way[];
  /** Each way has a button of its own, which saves a click. */
  isSpread?: boolean;
  resolve(play: Play, move: Move): void | Promise<void>;
}

/** An action that has been paid for. */
export type Move = {
  by: Figure;
  action: Action;
  way: string;
  targets: Figure[];
  card: Drawn;
  /** False for a minor action. */
  onTurn: boolean;
  /** What was bought or granted, beyond what Effects give. */
  favors: Favor[];
  /** How many attack together. */
  mob: number;
  /** For a draw from a real deck. */
  named: string;
};

export function actionName({ id }: Pick<Action, "id">): Text {
  return say(`PRIMROSE.Challenge.Action.${id}`);
}

export function waysOf(world: World, by: Figure, action: Action): Way[] {
  return action.ways?.(by, world) ?? [{ id: "", label: "" }];
}

/** A minor action goes without the attribute, and still has favor. */
export function modifiersOf(
  world: World,
  { by, suit, onTurn, favors }: Pick<Move, "by" | "onTurn" | "favors"> & { suit: Suit },
): Modifier[] {
  return modifiersFor(by.doc, world.time, { suit, favors }).slice(onTurn ? 0 : 1);
}
