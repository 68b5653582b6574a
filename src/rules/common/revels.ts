import type { SequelCall } from "./choice.ts";
import type { View } from "./hazards.ts";
import type { Json } from "./json.ts";
import type { Modifier } from "./parts.ts";
import type { Play } from "./play.ts";
import { defineSequel, type Sequel } from "./rulebook.ts";
import { say, type Text } from "./text.ts";
import { refTo, type Doc, type Ref } from "./world.ts";

/** What a night out may ask of a character, in terms that every game can answer. */

/** Each game says which of its attributes these are. */
export type Aptitude = "might" | "finesse" | "wits" | "presence";

/** Favor (1) or disfavor (−1) that lasts until it is lifted. With nothing `on`, it reaches every roll. */
export type Leaning = {
  /** The language key that names it, by which rules know it too. */
  key: string;
  favor: 1 | -1;
  on: readonly Aptitude[];
};

export type Loss = { of: "everything" | "armour" | "hand" } | { of: "slot"; slot: number };

export type SobrietyTest = {
  label: Text;
  /** Reasons for favor (1) or disfavor (−1), beyond those of her own state. */
  favors: Modifier[];
  /** From `afterTest`. It may run in a later step, if her rules give her a choice first. */
  then: SequelCall;
};

/** `card` is the last one that she drew, if her rules draw any. */
export type Tested = { who: Ref; passed: boolean; card?: { id: string; reversed: boolean } };

export interface Reveller {
  /** It ends by calling `concludeTest`. */
  testSobriety(play: Play, doc: Doc, test: SobrietyTest): Promise<void>;
  /** Their keys. */
  leanings(doc: Doc): string[];
  lean(play: Play, doc: Doc, leaning: Leaning): void;
  straighten(play: Play, doc: Doc, key: string): void;
  /** In the everyday coin of her game. */
  purse(doc: Doc): number;
  shiftPurse(play: Play, doc: Doc, by: number): void;
  /** It is 0 in a game that has none. */
  resolve(doc: Doc): number;
  shiftResolve(play: Play, doc: Doc, by: number): void;
  lose(play: Play, doc: Doc, loss: Loss): void;
}

export function revellerOf({ rulebook }: Pick<View, "rulebook">, { type }: Doc): Reveller | undefined {
  return rulebook.kinds[type]?.reveller;
}

/** Gives nothing for someone who is gone or cannot answer. She is named on the card. */
export function askReveller<Result>(
  play: Play,
  who: Ref,
  ask: (reveller: Reveller, doc: Doc) => Result,
): Result | undefined {
  const doc = play.find(who);
  const reveller = doc && revellerOf(play, doc);
  if (doc && !reveller) play.note(say("PRIMROSE.Note.Unaffected", { name: doc.name }));
  return reveller && ask(reveller, doc);
}

/** Defines what follows a Sobriety test. */
export function afterTest(
  id: string,
  run: (play: Play, tested: Tested) => Promise<void>,
): Sequel & { call: SequelCall } {
  return { ...defineSequel<Tested>(id, run), call: { sequel: id, data: null } };
}

export async function concludeTest(play: Play, then: SequelCall, tested: Tested): Promise<void> {
  const answer = { chooser: refTo(tested.who), option: "", values: {} };
  await play.rulebook.sequels.find(({ id }) => id === then.sequel)?.run(play, tested satisfies Json, answer, [answer]);
}
