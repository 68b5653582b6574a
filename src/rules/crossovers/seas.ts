import { COUNT } from "../common/changes.ts";
import type { Kind } from "../common/intents.ts";
import { say } from "../common/text.ts";
import { breach } from "../seas/hull.ts";
import { shipIn } from "../seas/ship.ts";

/** Harm goes to her hull, and only timber mends it. */
export const vessel: Kind = {
  range: (doc, path) => (path === "hull.value" ? { min: 0, max: shipIn(doc)?.hull.max ?? 0 } : COUNT),
  unit: "hitPoints",
  convert: ({ amount }) => amount,
  resolve(play, doc, intent) {
    if (intent.type === "harm" && !intent.cause.harmsOnlyLiving) breach(play, doc, intent.amount, intent.cause.label);
    else play.note(say("PRIMROSE.Note.Unaffected", { name: doc.name }));
  },
  check: () => Promise.resolve(true),
};
