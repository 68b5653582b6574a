import type { Plain } from "../objects.ts";
import { DataField, type Failure, type FieldOptions } from "./base.ts";

type ChoiceList = readonly (string | number)[] | Plain;
type Choices = ChoiceList | (() => ChoiceList);

function checkChoice(value: string | number, choices: Choices | undefined): string | Failure[] {
  if (!choices) return [];
  const list = typeof choices === "function" ? choices() : choices;
  const allowed = Array.isArray(list) ? list.map(String) : Object.keys(list);
  return allowed.includes(String(value)) ? [] : `"${value}" is not a valid choice (${allowed.join(", ")})`;
}

export class BooleanField extends DataField {
  protected static override defaults: FieldOptions = { required: true, initial: false };

  protected cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }

  protected check(value: unknown): string | Failure[] {
    return typeof value === "boolean" ? [] : "must be a boolean";
  }
}

export interface NumberOptions extends FieldOptions {
  min?: number;
  max?: number;
  step?: number;
  integer?: boolean;
  positive?: boolean;
  choices?: Choices;
}

export class NumberField extends DataField<NumberOptions> {
  protected static override defaults: FieldOptions = { nullable: true };

  get min(): number | undefined {
    return this.options.min;
  }

  get max(): number | undefined {
    return this.options.max;
  }

  get choices(): Choices | undefined {
    return this.options.choices;
  }

  protected cast(value: unknown): number | null {
    if (value === "" && this.nullable) return null;
    const { min = -Infinity, max = Infinity, integer, step } = this.options;
    const number = step ? Math.round(Number(value) / step) * step : Number(value);
    return Math.min(max, Math.max(min, integer ? Math.round(number) : number));
  }

  protected check(value: unknown): string | Failure[] {
    if (typeof value !== "number" || !Number.isFinite(value)) return "must be a finite number";
    if (this.options.positive && value <= 0) return "must be a positive number";
    return checkChoice(value, this.choices);
  }
}

export interface StringOptions extends FieldOptions {
  blank?: boolean;
  trim?: boolean;
  choices?: Choices;
}

export class StringField<Options extends StringOptions = StringOptions> extends DataField<Options> {
  get blank(): boolean {
    return this.options.blank ?? !this.options.choices;
  }

  get choices(): Choices | undefined {
    return this.options.choices;
  }

  override getInitialValue(source?: Plain): unknown {
    const startsBlank = this.options.initial === undefined && this.required && this.blank;
    return startsBlank ? "" : super.getInitialValue(source);
  }

  protected cast(value: unknown): unknown {
    if (typeof value === "number" || typeof value === "boolean") return String(value);
    return typeof value === "string" && this.options.trim !== false ? value.trim() : value;
  }

  protected check(value: unknown): string | Failure[] {
    if (typeof value !== "string") return "must be a string";
    if (value === "") return this.blank ? [] : "may not be a blank string";
    return this.checkText(value);
  }

  protected checkText(text: string): string | Failure[] {
    return checkChoice(text, this.choices);
  }
}

export class HTMLField extends StringField {
  protected static override defaults: StringOptions = { required: true, blank: true };
}

const UUID_PATTERN =
  /^(Compendium\.[\w-]+\.[\w-]+\.)?([A-Z]\w+\.[A-Za-z0-9]{16}\.)*(?<type>[A-Z]\w+)\.[A-Za-z0-9]{16}$/;

export class DocumentUUIDField extends StringField<StringOptions & { type?: string }> {
  protected static override defaults: StringOptions = { required: true, blank: false, nullable: true, initial: null };

  protected override checkText(text: string): string | Failure[] {
    const type = UUID_PATTERN.exec(text)?.groups?.type;
    if (!type) return `"${text}" is not a valid UUID`;
    return type === (this.options.type ?? type) ? [] : `"${text}" is not the UUID of a document of the required type`;
  }
}

const EXTENSIONS: Record<string, string[]> = {
  IMAGE: ["apng", "avif", "bmp", "gif", "jpeg", "jpg", "png", "svg", "tiff", "webp"],
  VIDEO: ["m4v", "mp4", "ogv", "webm"],
  AUDIO: ["aac", "flac", "m4a", "mid", "mp3", "ogg", "opus", "wav", "webm"],
};

type FilePathOptions = StringOptions & { categories?: string[] };

export class FilePathField extends StringField<FilePathOptions> {
  protected static override defaults: StringOptions = { blank: false, nullable: true, initial: null };

  readonly #extensions: string[];

  constructor(options?: FilePathOptions) {
    super(options);
    this.#extensions = (options?.categories ?? []).flatMap((category) => EXTENSIONS[category] ?? []);
    if (this.#extensions.length === 0) {
      throw new Error(`A FilePathField needs "categories" from: ${Object.keys(EXTENSIONS).join(", ")}`);
    }
  }

  protected override checkText(text: string): string | Failure[] {
    const extension = /\.(\w+)(\?.*)?$/.exec(text)?.[1]?.toLowerCase() ?? "";
    return this.#extensions.includes(extension) ? [] : `"${text}" does not have a valid file extension`;
  }
}
