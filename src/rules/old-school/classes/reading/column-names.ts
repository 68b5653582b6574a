import type { Column } from "../../class.ts";
import { SAVES, type Save } from "../../saves.ts";

/** `saves` and `slots` hold in one cell what `save` and `spell` spread over several. */
export type Meaning =
  | { kind: "level" | "xp" | "hitDice" | "thac0" | "bonus" | "saves" | "slots" | "extra" }
  | { kind: "save"; save: Save }
  | { kind: "spell"; spellLevel: number };

export type Heading = Meaning & { name: string };

const NAMES = [
  ["level", /^((class|character|experience|exp|xp) )?(level|lvl|lv|lev)$/],
  ["xp", /^((total|min|minimum) )?(xp|exp|experience|ep)( points?| pts)?( needed| required| total)?$/],
  ["hitDice", /^(hd|hit ?(dice|die))( \d?d\d+)?$/],
  ["thac0", /^(thac[0o]|to hit ac ?0)$/],
  ["bonus", /^(ab|bab|atb|to hit( bonus)?|hit bonus|(base )?(attack|atk|att)( bonus| roll)?)$/],
  ["saves", /^(saves?( as)?|saving throws?)$/],
  ["slots", /^(spell slots|slots|spells (per day|by level|per level)|spell levels?)$/],
] as const;

const SAVE_WORDS: Record<Save, RegExp> = {
  death: /^(d|dr|dp|dth|dea|death|ray|po|poi|pois|poison)$/,
  wands: /^(w|mw|wa|wan|wnds?|wands?)$/,
  paralysis: /^(p|pp|ts|pe|pet|petr\w*|par|para|paral\w*|stone|polymorph)$/,
  breath: /^(b|db|br|bra|bre|brth?|bw|breath|dragons?)$/,
  spells: /^(s|sp|spe|spls?|spells?|rss|r|rods?|staffs?|staves?)$/,
};
/** Words that save names have, and that tell none of them apart. */
const FILLER = /^(or|and|vs|save|magic|turn|to|attacks?|weapons?|like|devices?)$/;

const SKILLS: [RegExp, Omit<Column, "name">][] = [
  [/^(pp|pick pockets?|pockets)$/, { roll: "pockets", secret: false }],
  [/^(hn|hear( noises?)?|listen)$/, { roll: "inSix", secret: true }],
  [/^(tr|(find |remove |find remove |find or remove )?traps)$/, { roll: "percent", secret: true }],
  [/^(hs|ms|hide( in shadows)?|move silently)$/, { roll: "percent", secret: true }],
  [/^(cs|ol|climb( walls| sheer surfaces)?|(open|pick) locks?)$/, { roll: "percent", secret: false }],
];
const OTHER_PHRASES = /^(title|(special|class) (abilities|ability|features?)|read languages)$/;
const LONGEST_NAME = 6;

/** Without case, punctuation or a remark in brackets. */
function plain(name: string): string {
  const words = name.toLowerCase().replace(/\([^()]*\)|\[[^[\]]*\]/g, " ");
  return words.replace(/[^\p{L}\d]+/gu, " ").trim();
}

function savesNamed(words: string): (Save | undefined)[] {
  const telling = words.split(" ").filter((word) => !FILLER.test(word));
  return telling.map((word) => SAVES.find((save) => SAVE_WORDS[save].test(word)));
}

export function meaningOf(name: string): Meaning {
  const words = name.length > 80 ? "" : plain(name);
  const kind = NAMES.find(([, pattern]) => pattern.test(words))?.[0];
  if (kind) return { kind };
  const spellLevel = /^(?:spells? |slots? )?(?:level |lvl |[ls] ?)?([1-9])(?:st|nd|rd|th)?(?: level)?$/.exec(
    words,
  )?.[1];
  if (spellLevel) return { kind: "spell", spellLevel: Number(spellLevel) };
  // PP alone is the thief's column, and P/D is poison or death.
  const saves = words === "pp" ? [] : savesNamed(words === "p d" ? "d" : words);
  return saves[0] && saves.every(Boolean) ? { kind: "save", save: saves[0] } : { kind: "extra" };
}

/** "Spells" is the fifth save beside the other four, unless another column is. Otherwise it holds the slots. */
export function headingsOf(names: string[]): Heading[] {
  const headings = names.map((name): Heading => ({ ...meaningOf(name), name }));
  const saves = headings.filter((heading) => heading.kind === "save");
  const unsure = saves.filter(({ name }) => plain(name) === "spells");
  const sure = saves.filter((heading) => !unsure.includes(heading));
  const isSave = sure.length > 0 && !sure.some(({ save }) => save === "spells");
  const slots = new Set<Heading>(unsure.slice(isSave ? 1 : 0));
  return headings.map((heading) => (slots.has(heading) ? { kind: "slots", name: heading.name } : heading));
}

export function skillNamed(name: string): Omit<Column, "name"> | undefined {
  return SKILLS.find(([pattern]) => pattern.test(plain(name)))?.[1];
}

/** Whether it is a name that tables are known to use, even for a column that is only shown. */
export function isFamiliar(name: string): boolean {
  return meaningOf(name).kind !== "extra" || !!skillNamed(name) || OTHER_PHRASES.test(plain(name));
}

/** Whether these words, with only spaces between them, are the name of one column. */
function belongTogether(words: string[]): boolean {
  if (words.some((word) => !plain(word) && !/^[&/]$/.test(word))) return false;
  const name = words.join(" ");
  const { kind } = meaningOf(name);
  if (kind === "extra") return isFamiliar(name);
  // "XP Level" and "Level 1" are likelier two columns than one.
  if (kind === "level" || kind === "spell") return false;
  if (kind !== "save") return true;
  const hasInitial = words.some((word) => plain(word).length <= 2 && !FILLER.test(plain(word)) && !!plain(word));
  const isAttack = words.some((word) => plain(word) === "attack") || /^to\b|\bto$|\bsave$/.test(plain(name));
  return !hasInitial && !isAttack && new Set(savesNamed(plain(name))).size === 1;
}

/** The names in a run of words. A remark in brackets stays with the name before it. */
export function namesAmong(text: string): string[] {
  const words = text.match(/\S+(?: ?(?:\([^()]*\)|\[[^[\]]*\]))?/g) ?? [];
  const names: string[] = [];
  for (let start = 0; start < words.length;) {
    let end = Math.min(words.length, start + LONGEST_NAME);
    while (end > start + 1 && !belongTogether(words.slice(start, end))) end--;
    names.push(words.slice(start, end).join(" "));
    start = end;
  }
  return names;
}
