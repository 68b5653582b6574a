import type { Answer, Field } from "../../common/choice.ts";
import type { Form } from "../../common/fields.ts";
import type { Play } from "../../common/play.ts";
import { say, type Phrase } from "../../common/text.ts";
import type { Doc } from "../../common/world.ts";

/** Something that a move lets her do from her sheet, with no roll. */
export interface Power {
  id: string;
  /** The slug of the move that gives it. */
  move: string;
  /** What she must say in order to use it. */
  form?(doc: Doc): Form;
  /** Why she cannot use it now, if she cannot. */
  lock?(doc: Doc): Phrase | undefined;
  use(play: Play, doc: Doc, values: Answer["values"]): void;
}

/** A form of one line, under the id `text`. */
export function askFor(key: string): { fields: Field[]; requires: string[] } {
  return { fields: [{ id: "text", type: "text", label: say(key) }], requires: ["text"] };
}
