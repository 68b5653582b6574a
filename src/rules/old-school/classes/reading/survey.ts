import { say, type Text } from "../../../common/text.ts";
import type { ClassLevel, Column } from "../../class.ts";
import { NORMAL_HUMAN, SAVES, type Saves } from "../../saves.ts";
import { answersIn, dieIn, hitDiceByAnswer, LAST_LEVEL_WITH_A_DIE, type Answers, type Question } from "./answers.ts";
import type { Heading } from "./column-names.ts";
import { extrasOf } from "./extras.ts";
import { keyOf } from "./headers.ts";
import { proseOf, type Prose } from "./labels.ts";
import { tidied } from "./lines.ts";
import { givesNoDie, hitDiceOf, savesByColumns, savesByOneColumn, spellsOf, thac0Of, xpOf } from "./numbers.ts";
import { TableProblem } from "./problems.ts";
import { baseNumbers } from "./references.ts";
import { gather, type Series } from "./series.ts";
import { tablesIn } from "./tables.ts";

export const MAX_TABLE_BYTES = 200_000;

/** Her text, cut into columns. `questions` asks for those that it lacks. */
export type Survey = Prose & {
  levels: number[];
  series: Series[];
  notes: Text[];
  told: Answers;
  questions: Question[];
};
export type LevelTable = { levels: ClassLevel[]; columns: Column[] };

export function refuseIfTooLarge(bytes: number): void {
  if (bytes > MAX_TABLE_BYTES) throw new TableProblem("tooLarge", { limit: MAX_TABLE_BYTES / 1000 });
}

/** As UTF-8, in which each half of a surrogate pair comes to two bytes. */
function bytesIn(text: string): number {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return text.length + count(/[\u0080-\uffff]/g) + count(/[\u0800-\ud7ff\ue000-\uffff]/g);
}

function ofKind(series: Series[], ...kinds: Heading["kind"][]): Series[] {
  return kinds.flatMap((kind) => series.filter(({ heading }) => heading.kind === kind));
}

function savesLacking(series: Series[]): string[] {
  const keys = series.map(({ heading }) => keyOf(heading));
  return keys.includes("saves") ? [] : SAVES.filter((save) => !keys.includes(save));
}

function questionsFor(series: Series[], levels: number[], told: Answers): Question[] {
  const [dice] = ofKind(series, "hitDice");
  const lacks: Record<Question, boolean> = {
    xp: !ofKind(series, "xp").length,
    hitDie: !dice || givesNoDie(dice),
    fixedHitPoints: !dice && levels.some((level) => level > LAST_LEVEL_WITH_A_DIE),
    attacksAs: !ofKind(series, "thac0", "bonus").length,
    savesAs: savesLacking(series).length > 0,
  };
  return (Object.keys(lacks) as Question[]).filter((question) => lacks[question] && told[question] === undefined);
}

export function survey(text: string): Survey {
  refuseIfTooLarge(text.length);
  refuseIfTooLarge(bytesIn(text));
  if (text.includes("\0")) throw new TableProblem("notText");
  const tables = tablesIn(tidied(text));
  const { levels, series, notes, below } = gather(tables);
  const prose = proseOf(tables.above.map(tables.prose), below.map(tables.prose));
  const stated = answersIn(prose.labels);
  const told = { ...stated, hitDie: dieIn(ofKind(series, "hitDice")[0]?.heading.name ?? "") ?? stated.hitDie };
  const [most, last = 0] = [Number(/\d+/.exec(prose.labels.maxLevel ?? "")?.[0] ?? 0), levels.at(-1)];
  if (most && most !== last) notes.push(say("PRIMROSE.ClassTable.Note.maxLevel", { most, last }));
  return { ...prose, levels, series, notes, told, questions: questionsFor(series, levels, told) };
}

function refuseUnanswered({ questions, series }: Survey, answers: Answers): void {
  const open = questions.filter((question) => answers[question] === undefined);
  const names = { xp: "XP", hitDie: "Hit Dice (HD)", fixedHitPoints: "", attacksAs: "THAC0", savesAs: "" };
  const saves = open.includes("savesAs") ? savesLacking(series) : [];
  const columns = open.map((question) => names[question]).filter(Boolean);
  if (saves.length) columns.push(saves.length === SAVES.length ? "Saves" : `Saves (${saves.join(", ")})`);
  if (open[0] === "hitDie" && columns.length === 1) throw new TableProblem("noDie");
  if (columns.length) throw new TableProblem("absent", { columns: columns.join(", ") });
  if (open.length) throw new TableProblem("noFixedHitPoints");
}

function xpByAnswer(levels: number[], xp: number[] = []): Series {
  if (xp.length !== levels.length) throw new TableProblem("xpCount", { levels: levels.length, given: xp.length });
  const cells = levels.map((level, index) => ({ row: index + 1, column: "XP", level, cell: String(xp[index]) }));
  return { heading: { kind: "xp", name: "XP" }, cells };
}

function savesOf({ series, levels }: Survey, { savesAs }: Answers): Saves[] {
  const [together] = ofKind(series, "saves");
  const apart = ofKind(series, "save");
  if (apart.length === SAVES.length) return savesByColumns(apart, []);
  const others = together
    ? savesByOneColumn(together)
    : levels.map((level) => (savesAs ? baseNumbers(savesAs, level) : NORMAL_HUMAN).saves);
  return apart.length ? savesByColumns(apart, others) : others;
}

/** The numbers of every level. Throws for a cell that cannot be read, and for a question that has no answer. */
export function levelTableOf(found: Survey, given: Answers): LevelTable {
  refuseUnanswered(found, given);
  const { series, levels, questions, told } = found;
  const answers: Answers = { ...told, ...Object.fromEntries(questions.map((question) => [question, given[question]])) };
  const [[dice], [attack, otherAttack]] = [ofKind(series, "hitDice"), ofKind(series, "thac0", "bonus")];
  const xp = xpOf(ofKind(series, "xp")[0] ?? xpByAnswer(levels, answers.xp));
  const hitDice = dice && hitDiceOf(dice, answers.hitDie);
  const thac0 = attack && thac0Of(attack, otherAttack);
  const [saves, spells, extras] = [savesOf(found, answers), spellsOf(series, levels), extrasOf(series)];
  return {
    columns: extras.map(({ column }) => column),
    levels: levels.map((level, index) => ({
      level,
      xp: xp[index] ?? 0,
      hitDice: hitDice?.[index] ?? hitDiceByAnswer(level, answers),
      thac0: thac0?.[index] ?? (answers.attacksAs ? baseNumbers(answers.attacksAs, level) : NORMAL_HUMAN).thac0,
      saves: { ...(saves[index] ?? NORMAL_HUMAN.saves) },
      spells: spells[index] ?? [],
      extras: extras.map(({ cells }) => cells[index] ?? ""),
    })),
  };
}
