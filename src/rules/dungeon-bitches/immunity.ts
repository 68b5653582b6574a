import type { Cause } from "../common/intents.ts";
import type { Play } from "../common/play.ts";
import { defineSequel } from "../common/rulebook.ts";
import { say, type Text } from "../common/text.ts";
import { refTo, type Doc, type Ref } from "../common/world.ts";
import type { Lasting } from "./character.ts";
import { lastingOf, replaceLasting } from "./lasting.ts";
import { hasMove, moveName } from "./move.ts";

/** A listed cause is known by its id, and a typed one by its words. */
type Known = Pick<Lasting, "key" | "text">;

function known({ id, label }: Cause): Known {
  return { key: id, text: typeof label === "string" ? label : "" };
}

export function immunityName({ key, text }: Known): Text {
  return text || say(`PRIMROSE.Cause.${key}`);
}

export function isImmune(doc: Doc, cause: Cause): boolean {
  const { key, text } = known(cause);
  const matches = (held: Known): boolean => held.key === key && held.text.toLowerCase() === text.toLowerCase();
  return hasMove(doc, "immunity") && lastingOf(doc, "immunity").some(matches);
}

function becomeImmune(play: Play, doc: Doc, to: Known): void {
  replaceLasting(play, doc, "immunity", to);
  play.note(
    say("PRIMROSE.Note.Immune", { move: moveName(doc, "immunity"), name: doc.name, cause: immunityName(to) }),
    doc,
  );
}

const swapImmunity = defineSequel<{ who: Ref; to: Known }>(
  "dungeon-bitches.swapImmunity",
  (play, { who, to }, { option }) => {
    const doc = play.find(who);
    if (doc && option === "take") becomeImmune(play, doc, to);
  },
);

export const immunitySequels = [swapImmunity];

/** For when a blow that brought her to Death's Door has ended. */
export function offerImmunity(play: Play, doc: Doc, cause: Cause): void {
  if (!hasMove(doc, "immunity")) return;
  const [old] = lastingOf(doc, "immunity");
  if (!old) {
    becomeImmune(play, doc, known(cause));
    return;
  }
  play.ask({
    prompt: say("PRIMROSE.Immunity.Prompt", { move: moveName(doc, "immunity") }),
    choosers: [refTo(doc)],
    wants: "one",
    options: [
      { id: "keep", label: say("PRIMROSE.Immunity.Keep", { cause: immunityName(old) }) },
      { id: "take", label: say("PRIMROSE.Immunity.Take", { cause: cause.label }) },
    ],
    next: swapImmunity.with({ who: refTo(doc), to: known(cause) }),
  });
}
