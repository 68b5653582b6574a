import { asInertHtml } from "../../common/inert-text.ts";
import { MAX_LINE } from "../../common/input.ts";
import type { JsonObject } from "../../common/json.ts";
import { clamp } from "../../common/numbers.ts";
import { say, type Phrase, type Text } from "../../common/text.ts";
import type { Catalogue } from "../outfit/catalogue.ts";

/** What a reader knows of the world. Notes are stored as prose, so it needs the GM's language. */
export interface Surroundings {
  catalogue: Catalogue;
  inWords: (text: Text) => string;
}

export interface Thing {
  name: string;
  type: string;
  /** The pictures that would suit it, best first. One may be missing from this server. */
  pictures: string[];
  system: JsonObject;
}

export type Possession = Thing & { _id: string };
export type Fact = { label: Text; value: Text };

/** An actor or Item that has been read, and not yet made. */
export interface Arrival extends Thing {
  /** Only an actor has them. */
  items?: Possession[];
  understood: Fact[];
  /** What was guessed, changed or passed over. */
  doubts: Text[];
  /** The headings of what only the notes can hold. */
  kept: Text[];
  /** Only a retainer has it. `loyalty` is her whole score, or 0. */
  retainer?: { loyalty: number };
  /** It is an Item that the catalogue has under this name. */
  twin?: string;
}

export function term(id: string): Phrase {
  return say(`PRIMROSE.MovingIn.Term.${id}`);
}

export function oneLine(text: string): string {
  return text
    .slice(0, 10 * MAX_LINE)
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .slice(0, MAX_LINE);
}

/** What a reader has to say of one arrival. */
export class Report {
  readonly #understood: Fact[] = [];
  readonly #doubts: Text[] = [];
  readonly #details: Fact[] = [];
  readonly #passages: { heading: Text; html: string }[] = [];

  readonly surroundings: Surroundings;

  constructor(surroundings: Surroundings) {
    this.surroundings = surroundings;
  }

  understand(id: string, value: Text | number): void {
    if (value !== "")
      this.#understood.push({ label: term(id), value: typeof value === "number" ? String(value) : value });
  }

  doubt(id: string, values?: Phrase["values"]): void {
    this.#doubts.push(say(`PRIMROSE.MovingIn.Doubt.${id}`, values));
  }

  /** A line for the notes. */
  keep(id: string, value: Text): void {
    if (value) this.#details.push({ label: term(id), value });
  }

  /** `html` must be safe already. */
  keepPassage(heading: Text, html: string): void {
    this.#passages.push({ heading, html });
  }

  /** A whole number that a field can hold. It says so if that is not the one that it was given. */
  within(what: Text, value: number, { min, max }: { min: number; max: number }): number {
    const used = clamp(Math.round(value), min, max) || 0;
    if (used !== value) this.doubt("range", { what, value, used });
    return used;
  }

  get notes(): string {
    const words = (text: Text): string => asInertHtml(this.surroundings.inWords(text));
    const details = this.#details.map(({ label, value }) => `<p><strong>${words(label)}:</strong> ${words(value)}</p>`);
    const doubts = this.#doubts.map((doubt) => `<li>${words(doubt)}</li>`).join("");
    const passages = [...this.#passages, ...(doubts ? [{ heading: term("doubts"), html: `<ul>${doubts}</ul>` }] : [])];
    return [...details, ...passages.map(({ heading, html }) => `<h3>${words(heading)}</h3>${html}`)].join("");
  }

  get findings(): Pick<Arrival, "understood" | "doubts" | "kept"> {
    const kept = [...this.#details.map(({ label }) => label), ...this.#passages.map(({ heading }) => heading)];
    return { understood: this.#understood, doubts: this.#doubts, kept };
  }
}
