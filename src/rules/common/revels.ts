import type { SequelCall } from "./choice.ts";
import type { Game } from "./games.ts";
import type { Affliction, View } from "./hazards.ts";
import type { Json } from "./json.ts";
import type { Modifier } from "./parts.ts";
import type { Play } from "./play.ts";
import { defineSequel, type Sequel } from "./rulebook.ts";
import { listOf, say, type Text } from "./text.ts";
import { refTo, type Campaign, type Doc, type Ref } from "./world.ts";

/** What a night out may ask of a character, in terms that every game can answer. */

/** Each game says which of its attributes these are. */
export const APTITUDES = ["might", "finesse", "wits", "presence"] as const;
export type Aptitude = (typeof APTITUDES)[number];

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

/** What her game calls the things that a night out speaks of. */
export type Terms = {
  /** The rule by which she tests Sobriety. */
  rule: Text;
  favor: Text;
  disfavor: Text;
  aptitudes: Record<Aptitude, Text[]>;
  /** The option of taking a Wound. */
  wound: Text;
};

/** Prices are in the everyday coin of her game. */
export interface Purse {
  held(doc: Doc, campaign: Campaign): Text;
  priced(price: number, campaign: Campaign): Text;
  /** Returns whether she could. */
  pay(play: Play, doc: Doc, price: number): boolean;
  findSilver(play: Play, doc: Doc, count: number): void;
}

export interface Resolve {
  left(doc: Doc): number;
  shift(play: Play, doc: Doc, by: number): void;
}

export interface Reveller {
  game: Game;
  terms: Terms;
  /** She is dead, or as good as. */
  isOut(doc: Doc): boolean;
  /** It ends by calling `concludeTest`. */
  testSobriety(play: Play, doc: Doc, test: SobrietyTest): Promise<void>;
  /** Their keys. */
  leanings(doc: Doc): string[];
  lean(play: Play, doc: Doc, leaning: Leaning): void;
  straighten(play: Play, doc: Doc, key: string): void;
  /** Without one, her game counts no coin. */
  purse?: Purse;
  /** Without it, Resolve gained or lost is nothing to her. */
  resolve?: Resolve;
  lose(play: Play, doc: Doc, loss: Loss): void;
}

/** What else a full night's rest does, wherever she takes it. A subject adds its own when it is loaded. */
export const AFTER_SLEEP: ((play: Play, who: Ref) => void)[] = [];

export function sleepSoundly(play: Play, sleepers: readonly Ref[]): void {
  for (const who of sleepers) for (const hook of AFTER_SLEEP) hook(play, who);
}

export function namesFor(name: (aptitude: Aptitude) => Text[]): Terms["aptitudes"] {
  return { might: name("might"), finesse: name("finesse"), wits: name("wits"), presence: name("presence") };
}

/** "disfavor on all but Wands", or "−1 on all but Queer". */
export function leaningInWords(terms: Terms, { favor, on }: Leaning): Text {
  const spared = APTITUDES.filter((aptitude) => !on.includes(aptitude));
  const [key, named] = !on.length ? ["Always", []] : spared.length === 1 ? ["Except", spared] : ["On", on];
  return say(`PRIMROSE.Leaning.${key}`, {
    favor: favor > 0 ? terms.favor : terms.disfavor,
    attributes: listOf(named.flatMap((aptitude) => terms.aptitudes[aptitude])),
  });
}

/** A leaning starts with the world, so that it holds wherever an Undo leaves the clock. */
export function forGood(play: Play, key: string): Omit<Affliction, "value"> {
  return { id: play.newId(), key, source: "", start: Math.min(0, play.draft.time), length: 0 };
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
