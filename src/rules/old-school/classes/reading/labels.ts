import { meaningOf, namesAmong } from "./column-names.ts";

/** What the lines around a table say of the class. */

const LABELS = {
  name: "class name|class|name",
  requirements: "requirements?|minimum scores?",
  primes: "prime requisites?|prime req|prime abilit(?:y|ies)",
  hitDice: "hit dice|hit die|hd",
  maxLevel: "max(?:imum|\\.)? level|level limit",
  armour: "(?:allowed )?armou?r(?: allowed)?",
  weapons: "(?:allowed )?weapons?(?: allowed)?",
  languages: "languages?",
  savesAs: "saves? as|saving throws?|saves",
  attacksAs: "attacks? as|fights? as",
};

export type Label = keyof typeof LABELS;
export type Labels = Partial<Record<Label, string>>;

/** `remarks` is every line but the title, so that nothing that she sent is lost. */
export type Prose = { labels: Labels; remarks: string[] };

const PATTERNS = Object.entries(LABELS).map(([label, names]) => {
  // A page's own two-column table has no colons, but "Class features" is no name.
  const parting = label === "name" ? "[:,;]" : "[:,; ]";
  return [label as Label, new RegExp(`^(?:[-*•] )?(?:${names}) ?${parting}[:,; ]*(.+)$`, "i")] as const;
});
const LONGEST_TITLE = 60;

function isSpanningHeader(line: string): boolean {
  const names = namesAmong(line.slice(0, 200).replace(/[,;]/g, " "));
  return names.every((name) => /^(saves?|slots|spell)$/.test(meaningOf(name).kind));
}

function titleIn(line: string): string {
  const words = line.replace(/^#+ ?|^(new class|table \d*)[:.] ?/gi, "");
  const isTitle = words.length <= LONGEST_TITLE && !/[:.]( |$)/.test(words);
  return isTitle ? words.replace(/[-, ]*\b(level |class )?(progression|advancement|table)( table)?$/i, "") : "";
}

/** Under the table only a line with a colon is a label, since any sentence there may start with "Weapons". */
export function proseOf(above: string[], below: string[]): Prose {
  const lines = above.filter(
    (line, index) => !/^sep=/i.test(line) && (index < above.length - 3 || !isSpanningHeader(line)),
  );
  const labels: Labels = {};
  const candidates = [
    ...lines.filter((line) => line.includes(":")),
    ...lines,
    ...below.filter((line) => line.includes(":")),
  ];
  for (const [label, pattern] of PATTERNS) {
    const value = pattern.exec(candidates.find((line) => pattern.test(line)) ?? "")?.[1];
    if (value) labels[label] = value;
  }
  const title = lines.find((line) => !PATTERNS.some(([, pattern]) => pattern.test(line)) && titleIn(line));
  const remarks = [...lines.filter((line) => line !== title), ...below];
  return { labels: { ...(title && { name: titleIn(title) }), ...labels }, remarks };
}
