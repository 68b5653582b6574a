import { callTitle, MAX_CALL_MODIFIER } from "./calls.ts";
import { formulaText, parseFormula } from "./formula.ts";
import { FEATS, SAVES, UNITS, type Against, type Unit } from "./intents.ts";
import { say, type Phrase, type Text } from "./text.ts";

/** Links in a journal: `[[/save poison -2]]`, `[[/check strength]]` and `[[/harm 2d6 hp]]`, each with an optional `{label}`. */
export const CALL_LINK = /\[\[\/((?:save|check|harm)\b[^\]\n]{0,100})\]\](?:\{([^}\n]{1,200})\})?/gi;

export type CallLink = { against: Against; modifier: number } | { amount: string; unit: Unit };

const UNIT_WORDS: Record<Unit, RegExp> = { hitPoints: /\s(hp|hit ?points?)$/, hurt: /\shurt$/, wounds: /\swounds?$/ };

function readHarm(terms: string): CallLink | { problem: Phrase } {
  const unit = UNITS.find((each) => UNIT_WORDS[each].test(terms)) ?? "hitPoints";
  const formula = parseFormula(terms.replace(UNIT_WORDS[unit], ""));
  return formula ? { amount: formulaText(formula), unit } : { problem: say("PRIMROSE.Link.BadHarm") };
}

/** `command` is what stands between the slash and the closing brackets. */
export function readCallLink(command: string): CallLink | { problem: Phrase } {
  const [verb, ...words] = command.trim().toLowerCase().replace(/[−–]/g, "-").split(/\s+/);
  if (verb === "harm") return readHarm(words.join(" "));
  const known: readonly Against[] = verb === "save" ? SAVES : FEATS;
  const against = known.find((each) => each === words[0]);
  if (!against) return { problem: say("PRIMROSE.Link.BadName", { names: known.join(", ") }) };
  const rest = words.slice(1).join("");
  const modifier = /^([+-]?\d+)?$/.test(rest) ? Number(rest) : NaN;
  if (Math.abs(modifier) <= MAX_CALL_MODIFIER) return { against, modifier };
  return { problem: say("PRIMROSE.Link.BadModifier", { most: MAX_CALL_MODIFIER }) };
}

export function linkInWords(link: CallLink): Text {
  if ("amount" in link) return say(`PRIMROSE.Crossover.Many.${link.unit}`, { amount: link.amount });
  return callTitle(link.against, link.modifier);
}
