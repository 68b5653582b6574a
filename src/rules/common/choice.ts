import type { Audience } from "./audience.ts";
import type { Json } from "./json.ts";
import type { Text } from "./text.ts";
import type { Ref } from "./world.ts";

/** The GM, or whoever plays an actor. */
export type Chooser = Ref | "gm";

export type Option = {
  id: string;
  label: Text;
  /** Ids of the fields that must be filled in to take this option. */
  requires?: string[];
};

/** Something typed or picked along with an option. `folded` keeps a rarely used field out of the way. */
export type Field = { id: string; label: Text; folded?: boolean } & (
  | { type: "text" }
  | { type: "checkbox"; initial: boolean }
  | { type: "select"; options: Option[]; initial: string }
  | { type: "actor"; except: string[]; types?: string[] }
);

export type Answer = { chooser: Chooser; option: string; values: { [field: string]: string | boolean } };

/** What follows a choice, as data: the name of a sequel and what to hand it. */
export type SequelCall = { sequel: string; data: Json };

/** The chooser answers by starting an action of her own, with its own card. The writer vouches for `terms`. */
export type Invitation = { procedure: string; terms: Json };

export type Choice = {
  id: string;
  prompt: Text;
  choosers: Chooser[];
  /** `one`: the first answer settles it. `each`: every answer applies by itself. `all`: the last answer applies them all. */
  wants: "one" | "each" | "all";
  options: Option[];
  fields?: Field[];
  next: SequelCall | Invitation;
  /** Steps that this choice rests on. None can be undone without undoing its answer. */
  needs?: string[];
  /** On offer any number of times, and nobody waits for it. */
  standing?: boolean;
  /** Only her own player may answer, never the GM for her. */
  consent?: boolean;
  audience?: Audience;
};

export function chooserId(chooser: Chooser): string {
  return chooser === "gm" ? chooser : chooser.uuid;
}

export function isInvitation(next: Choice["next"]): next is Invitation {
  return "procedure" in next;
}
