import type { Audience } from "../rules/common/audience.ts";
import type { Change } from "../rules/common/changes.ts";
import type { Answer, Choice } from "../rules/common/choice.ts";
import type { Json } from "../rules/common/json.ts";
import type { Note } from "../rules/common/parts.ts";
import type { Text } from "../rules/common/text.ts";
import type { Ref } from "../rules/common/world.ts";

export type Author = { id: string; name: string };

/** Dice as they fell. `proof` is the host's own record, which travels only as far as the card. */
export type Throw = { sides: number; faces: number[]; secret?: boolean; proof?: string };

export type Step = {
  id: string;
  type: "start" | "answer" | "skip" | "close" | "undo";
  by: Author;
  /** When the writer took it, in real milliseconds. It orders the table's history, and tells which game night it is of. */
  at?: number;
  /** What was chosen, in words. */
  label?: Text;
  /** For an answer or a skip: the choice, and the place in it that this step fills. */
  choice?: string;
  place?: string;
  answer?: Answer;
  /** Earlier steps that cannot be undone while this one stands. */
  needs: string[];
  undoes: string[];
  throws: Throw[];
  facts: Json[];
  asks: Choice[];
  notes: Note[];
  /** As they really went, after caps. Undo applies their inverse. */
  changes: Change[];
  /** The actors that the changes write to, so that one who is deleted can still be named. */
  touches: Ref[];
};

export type ActionHead = { id: string; procedure: string; home: Ref; title: Text; audience?: Audience };

/** Steps are only ever appended. An undo is a step that names the ones that it takes back. */
export type Action = ActionHead & { steps: Step[] };

/** A step's mark on one actor: the proof that her part was written, and her line of history. */
export type Receipt = {
  /** The step's id. */
  id: string;
  action: ActionHead;
  by: Author;
  at?: number;
  /** Its action asked for someone's consent, and so is never retold. */
  discreet?: true;
  label?: Text;
  undoes: string[];
  notes: Note[];
  changes: Change[];
};

/** A hand edit, kept so that history explains every number. */
export type Edit = { id: string; by: Author; at?: number; notes: Note[] };

/** A step worked out in full, before any of it is written. */
export type Plan = {
  action: ActionHead;
  step: Step;
  /** Present when the step posts a card. */
  card?: { rolls: string[] };
  /** The GM has said to pass over the writes that keep failing. */
  givenUp?: boolean;
};
