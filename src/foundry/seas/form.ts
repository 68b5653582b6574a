import { parseFormula } from "../../rules/common/formula.ts";
import { valueAt, type JsonObject } from "../../rules/common/json.ts";
import { say } from "../../rules/common/text.ts";
import { standardCoin } from "../../rules/old-school/money.ts";
import type { Choices } from "../common/windows/form-controls.ts";
import { coinName } from "../old-school/load/gear-context.ts";
import { rulesInForce } from "../old-school/settings.ts";

/** Marks the one that is stored. A stored value that is no longer on offer stays in the list, so that nothing is lost. */
export function offered(choices: Choices, value: string): object[] {
  const gone = choices.some(({ id }) => id === value) ? [] : [{ id: value, label: say("PRIMROSE.SeaForm.Gone") }];
  return [...choices, ...gone].map((each) => ({ ...each, isChosen: each.id === value }));
}

/** Describes controls for the `primrose-sea-controls` partial. Each is labelled by `labels` and its field, without dots. */
export class Form {
  readonly #system: JsonObject;
  readonly #labels: string;
  readonly #root: string;

  /** For one row of a list, `system` is that row, and `root` is the path to it. */
  constructor(system: JsonObject, labels: string, root = "") {
    this.#system = system;
    this.#labels = labels;
    this.#root = root;
  }

  words(field: string): object {
    return { ...this.#control(field), isWide: true };
  }

  tick(field: string): object {
    return { ...this.#control(field), isTick: true };
  }

  number(field: string, min: number, max: number): object {
    return { ...this.#control(field), bounds: { min, max, step: 1 } };
  }

  fraction(field: string, min: number, max: number): object {
    return { ...this.#control(field), bounds: { min, max, step: "any" } };
  }

  dice(field: string): object {
    const problem = parseFormula(this.#text(field)) ? undefined : say("PRIMROSE.ItemForm.BadDice");
    return { ...this.#control(field), problem };
  }

  select(field: string, choices: Choices, value = this.#text(field)): object {
    return { ...this.#control(field), choices: offered(choices, value) };
  }

  #text(field: string): string {
    const value = valueAt(this.#system, field);
    return typeof value === "string" ? value : "";
  }

  #control(field: string): object {
    const [path, rules] = [this.#root + field, rulesInForce()];
    const label = say(this.#labels + field.replace(".", "_"), { coin: coinName(standardCoin(rules), rules) });
    return { path, label, value: valueAt(this.#system, field) };
  }
}
