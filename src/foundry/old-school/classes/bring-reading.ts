import { say, type Text } from "../../../rules/common/text.ts";
import type { DelverClass } from "../../../rules/old-school/class.ts";
import { broughtClass, type NamedWeapon } from "../../../rules/old-school/classes/brought-class.ts";
import { classOddities } from "../../../rules/old-school/classes/problems.ts";
import type { Answers, Question } from "../../../rules/old-school/classes/reading/answers.ts";
import { xpIn } from "../../../rules/old-school/classes/reading/cells.ts";
import { TableProblem } from "../../../rules/old-school/classes/reading/problems.ts";
import { BASE_CLASSES } from "../../../rules/old-school/classes/reading/references.ts";
import { levelTableOf, survey, type Survey } from "../../../rules/old-school/classes/reading/survey.ts";
import type { Entries } from "../../common/windows/prompt.ts";
import { baseClassChoices, choices } from "./choices.ts";

/** As far as her text and her answers get: a problem, open questions, or a class. */
export type Reading = { found?: Survey; problem?: Text; role?: DelverClass; notes?: Text[] };

const HIT_DICE = ["4", "6", "8", "10", "12"];
const FIXED_HIT_POINTS = ["0", "1", "2", "3", "4"];

function answersIn(entries: Entries, { levels }: Survey): Answers {
  const number = (name: Question): number | undefined => (entries.text(name) ? entries.number(name) : undefined);
  const xp = entries
    .text("xp")
    .split(/[,;]?\s+|;/)
    .flatMap((figure) => xpIn(figure) ?? []);
  return {
    // She is still typing until there are enough.
    xp: xp.length >= levels.length ? xp : undefined,
    hitDie: number("hitDie"),
    fixedHitPoints: number("fixedHitPoints"),
    attacksAs: entries.oneOf("attacksAs", BASE_CLASSES),
    savesAs: entries.oneOf("savesAs", BASE_CLASSES),
  };
}

export function readingOf(text: string, entries: Entries, weapons: NamedWeapon[]): Reading {
  const reading: Reading = {};
  try {
    const found = (reading.found = text.trim() ? survey(text) : undefined);
    const answers = found && answersIn(entries, found);
    if (!answers || found.questions.some((question) => answers[question] === undefined)) return reading;
    const role = broughtClass(levelTableOf(found, answers), found.labels, weapons);
    return { found, role, notes: [...found.notes, ...classOddities(role)] };
  } catch (error) {
    if (error instanceof TableProblem) return { ...reading, problem: error.reason };
    throw error;
  }
}

/** A field for each column that the table lacks. None has an answer until she gives one. */
export function questionFields({ questions, levels }: Survey): object[] {
  const unanswered = say("PRIMROSE.Bring.Choose");
  const among = (ids: string[], prefix: string): object =>
    choices(["", ...ids], (id) => (id ? prefix + id : unanswered));
  const offered = {
    xp: undefined,
    hitDie: among(HIT_DICE, "d"),
    fixedHitPoints: among(FIXED_HIT_POINTS, "+"),
    attacksAs: baseClassChoices("", unanswered),
    savesAs: baseClassChoices("", unanswered),
  };
  return questions.map((id) => {
    return { id, label: say(`PRIMROSE.Bring.Question.${id}`, { levels: levels.length }), choices: offered[id] };
  });
}
