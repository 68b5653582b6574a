/** Rolls of sums such as `2d6 + 1`. */
import { fail, guard, guardClass, unimplemented } from "./strictness.ts";

interface Die {
  class: "Die";
  number: number;
  faces: number;
  results: { result: number; active: boolean }[];
}

type Term = Die | { class: "NumericTerm"; number: number } | { class: "OperatorTerm"; operator: string };

interface RollData {
  class: string;
  formula: string;
  terms: Term[];
  evaluated: boolean;
  total?: number;
  options: object;
}

const SUM = /^[+-]?(\d{0,3}d\d+|\d+)([+-]{1,2}(\d{0,3}d\d+|\d+))*$/;

export const diceConfig = guard("CONFIG.Dice", { randomUniform: (): number => Math.random() });

const withoutSpaces = (formula: string): string => formula.replace(/\s/g, "");

export function isSum(formula: string): boolean {
  return SUM.test(withoutSpaces(formula));
}

function parse(formula: string): Term[] {
  if (!isSum(formula)) unimplemented(`the formula "${formula}": it rolls only sums of NdS and integers`);
  return Array.from(
    withoutSpaces(formula).matchAll(/([+-])|(\d*)d(\d+)|\d+/g),
    ([text, operator, number, faces]): Term => {
      if (operator) return { class: "OperatorTerm", operator };
      if (!faces) return { class: "NumericTerm", number: Number(text) };
      return { class: "Die", number: number ? Number(number) : 1, faces: Number(faces), results: [] };
    },
  );
}

function textOf(term: Term): string {
  if (term.class === "OperatorTerm") return term.operator;
  return term.class === "Die" ? `${term.number}d${term.faces}` : String(term.number);
}

function sum(terms: Term[]): number {
  let [total, sign] = [0, 1];
  for (const term of terms) {
    if (term.class === "OperatorTerm") {
      if (term.operator === "-") sign = -sign;
    } else {
      total += sign * (term.class === "Die" ? term.results.reduce((all, { result }) => all + result, 0) : term.number);
      sign = 1;
    }
  }
  return total;
}

export class Roll {
  readonly options: object;
  #terms: Term[];
  #isEvaluated = false;

  constructor(formula: string, _data: object = {}, options: object = {}) {
    this.#terms = parse(formula);
    this.options = options;
  }

  static fromData(data: RollData): Roll {
    if (data.class !== Roll.name) unimplemented(`subclasses of Roll, such as "${data.class}"`);
    const roll = new Roll(data.formula, {}, data.options);
    roll.#terms = structuredClone(data.terms);
    roll.#isEvaluated = data.evaluated;
    return roll;
  }

  static fromJSON(json: string): Roll {
    return Roll.fromData(JSON.parse(json) as RollData);
  }

  get formula(): string {
    return this.#terms.map(textOf).join(" ");
  }

  get dice(): Die[] {
    return this.#terms.filter((term) => term.class === "Die");
  }

  get total(): number | undefined {
    return this.#isEvaluated ? sum(this.#terms) : undefined;
  }

  async evaluate(_options: { allowInteractive?: boolean } = {}): Promise<this> {
    // Real dice may wait for a person or a module, so other work gets its turn first.
    await new Promise((resolve) => setTimeout(resolve));
    if (this.#isEvaluated) fail(`The roll "${this.formula}" has already been evaluated`);
    for (const die of this.dice) {
      const face = (): number => Math.ceil((1 - diceConfig.randomUniform()) * die.faces);
      die.results = Array.from({ length: die.number }, () => ({ result: face(), active: true }));
    }
    this.#isEvaluated = true;
    return this;
  }

  toJSON(): RollData {
    const { formula, total, options } = this;
    const terms = structuredClone(this.#terms);
    return { class: this.constructor.name, formula, terms, evaluated: this.#isEvaluated, total, options };
  }
}

guardClass(Roll);
