/** How B/X, Old-School Essentials, Labyrinth Lord and Basic Fantasy label a monster's numbers. */

const ANY = /^\S/;
const NUMBER = /^[-+([]?\d/;

/** Each field's labels, and how its value must begin where no colon marks it. */
const FIELDS = {
  ac: ["armou?r class|a?ac", NUMBER],
  hitDice: ["hit dice|hit die|hd", /^(?:[\d½¼]|d\d|nh)/i],
  hp: ["hit points|hp", NUMBER],
  attacks: [
    "(?:no\\.?|number|#) ?of attacks|attacks?|# ?att?|att|atk|at(?= \\d)",
    /^[\d[A-Z]|^[a-z]+ \(|^(?:none|by weapon)/,
  ],
  damage: ["damage/attack|damage|dmg|dam|dg|d(?=[ :])", /^(?:\d|d\d|by |weapon|special|see |none)/i],
  thac0: ["thac[0oø]", NUMBER],
  attackBonus: ["attack bonus|ab", NUMBER],
  movement: ["movement|move|mv", /^(?:\(?\d|fly|swim)/i],
  saves: ["saving throws?|saves? as|saves?|sv", /^(?:[a-z -]{0,12}:? ?\d|n[mh]\b|normal)/i],
  morale: ["morale|ml", /^(?:\d|n\/a|varies)/i],
  alignment: ["alignment|al", /^(?:[LNC][GNE]?\b|law|neutral|chao|any|varies)/i],
  xp: ["xp value|experience points|xp", NUMBER],
  appearing: ["(?:no\\.?|number|#) ?(?:appearing|encountered|enc\\.?)|na", /^(?:\d|d\d|wild|lair)/i],
  treasure: ["treasure type|hoard class|treasure(?=:)|tt|hc", ANY],
  other: [
    "(?:frequency|size|intelligence|% in lair|special(?: attacks| defen[cs]es)?|magic resistance)(?=:)|s[ad](?= )",
    ANY,
  ],
} satisfies Record<string, [string, RegExp]>;

export type Field = keyof typeof FIELDS;
/** The label runs from `start`, and its value from `end`. */
export type Label = { field: Field; start: number; end: number };

const NAMES = Object.keys(FIELDS) as Field[];
// The attack bonus goes first, or "Attack" would take its place.
const ORDER: Field[] = ["attackBonus", "other", ...NAMES];
const LABEL = new RegExp(
  `(?<![\\p{L}\\d'#-])(?:${ORDER.map((field) => `(${FIELDS[field][0]})`).join("|")})(?![\\p{L}'])[ \\t]{0,9}([:=]?)\\s{0,40}`,
  "giu",
);

/** Prose says "damage 1d6" too, so a word in lower case is a label only with a colon, or at the head of a line or phrase. */
function isLabel(text: string, field: Field, { 0: whole, index }: RegExpExecArray, hasColon: boolean): boolean {
  const before = text.slice(Math.max(0, index - 3), index);
  const opensPhrase = !index || /[\n,;([][ \t]*$/.test(before);
  if (hasColon) return opensPhrase || !/^[a-z]/.test(whole);
  if (/^[a-z]/.test(whole) && !opensPhrase && field !== "hp") return false;
  // The D of "SV D 12 W 13" is no damage.
  if (/^d\b/i.test(whole) && /^\d+,? W/.test(text.slice(index + whole.length, index + whole.length + 6))) return false;
  return FIELDS[field][1].test(text.slice(index + whole.length, index + whole.length + 30));
}

export function labelsIn(text: string): Label[] {
  return [...text.matchAll(LABEL)].flatMap((match) => {
    const field = ORDER.find((_, index) => match[index + 1]);
    const isFound = field && isLabel(text, field, match, !!match.at(-1));
    if (!isFound) return [];
    // A label that was left blank must not take the prose below for its value.
    const [start, { 0: whole }] = [match.index, match];
    const isBlank =
      whole.includes("\n") && !FIELDS[field][1].test(text.slice(start + whole.length, start + whole.length + 30));
    return [{ field, start, end: start + (isBlank ? whole.trimEnd() : whole).length }];
  });
}
