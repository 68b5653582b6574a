import type { Newcomer } from "../../../rules/common/newcomer.ts";
import type { Startable } from "../../../rules/common/rulebook.ts";
import type { Text } from "../../../rules/common/text.ts";
import type { Doc } from "../../../rules/common/world.ts";
import type { Entries } from "../windows/prompt.ts";

/** What her entries come to so far. */
export interface Sketch<Input> {
  /** What the game's page reads, as `page`. */
  page: object;
  /** What is left to do, each as an instruction. She can finish once there is nothing. */
  missing: Text[];
  input: Input;
  /** What the next of the blueprint's `rolls` is sent. */
  rollInput?: object;
}

/**
 * What one game gives the builder's frame. The frame asks for the name and where the character will go, and keeps
 * every named field of the page in the draft, even one that is no longer shown.
 * A field draws its value from the sketch, and is marked `data-saved`.
 * When one that has `data-then` is chosen by pointer, the first empty text field takes the focus.
 * A button with `data-action="roll"` or `"follow"` names one of `rolls` or `links` in its `data-name`.
 * After a roll, the focus goes to the first field inside the element whose `data-after` has that name.
 */
export interface Blueprint<Input extends object = object> {
  /** The subject, which names the draft and gives the window its look. */
  subject: string;
  /** The language key of the window's title. */
  title: string;
  template: string;
  /** A line under the name. */
  motto: Text;
  /** It has `openTable`, and ends in `admit`. */
  procedure: Startable<Input & { newcomer?: Newcomer }>;
  /** Steps that she takes on the way, in public. Each has `openTable`. */
  rolls?: Record<string, Startable<object>>;
  /** Other windows that the page opens. */
  links?: Record<string, () => Promise<unknown>>;
  /** Reads the catalogue again, when the world's Items may have changed. */
  reload?(): Promise<void>;
  /** Whether the builder may fill this actor in without having been opened from her sheet. */
  isBlank(doc: Doc): boolean;
  isBuilt(doc: Doc): boolean;
  /** `actor` is the one who is being filled in, if it is not a new one. */
  sketch(entries: Entries, actor: Doc | undefined): Sketch<Input>;
}
