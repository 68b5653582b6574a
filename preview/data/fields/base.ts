import { deepClone, type Plain } from "../objects.ts";

export interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  label?: string;
  hint?: string;
  validate?: (value: unknown) => unknown;
  validationError?: string;
}

/** Why a value is invalid, and where it sits in its model. */
export interface Failure {
  path: string;
  cause: string;
}

export abstract class DataField<Options extends FieldOptions = FieldOptions> {
  /** Subclasses override the defaults here, since their instance fields do not exist while this constructor runs. */
  protected static defaults: FieldOptions = {};

  readonly options: Options;
  readonly required: boolean;
  readonly nullable: boolean;
  label: string;
  hint: string;
  name = "";
  parent: DataField | undefined;

  constructor(options?: Options) {
    this.options = { ...new.target.defaults, ...options } as Options;
    this.required = this.options.required ?? false;
    this.nullable = this.options.nullable ?? false;
    this.label = this.options.label ?? "";
    this.hint = this.options.hint ?? "";
  }

  get initial(): unknown {
    return this.options.initial;
  }

  get fieldPath(): string {
    return joinPath(this.parent?.fieldPath ?? "", this.name);
  }

  /** `source` is the whole record that is being cleaned, which an `initial` function may read. */
  getInitialValue(source: Plain = {}): unknown {
    const { initial } = this.options;
    if (typeof initial === "function") return (initial as (source: Plain) => unknown)(source);
    if (initial !== undefined) return deepClone(initial);
    return this.required && this.nullable ? null : undefined;
  }

  /** Casts, clamps and fills in, without complaint. What cannot be cleaned is left for `failures` to find. */
  clean(value: unknown, source: Plain = {}): unknown {
    const given = value === undefined ? this.getInitialValue(source) : value;
    return given === undefined || given === null ? given : this.cast(given, source);
  }

  failures(value: unknown, path: string, source: Plain = {}): Failure[] {
    if (value === undefined) return this.required ? [{ path, cause: "may not be undefined" }] : [];
    if (value === null) return this.nullable ? [] : [{ path, cause: "may not be null" }];
    const found = this.check(value, path, source);
    if (typeof found === "string") return [{ path, cause: found }];
    if (found.length > 0) return found;
    const cause = this.#customFailure(value);
    return cause === undefined ? [] : [{ path, cause }];
  }

  /** Turns a stored value into the live one. */
  initialize(value: unknown): unknown {
    return deepClone(value);
  }

  /** Turns a live value back into plain data. */
  toObject(value: unknown): unknown {
    return deepClone(value);
  }

  /** Makes `field` a child of this one, so that it knows its path. */
  protected adopt<Field extends DataField>(field: Field, name: string): Field {
    if (!(field instanceof DataField)) throw new Error(`"${name}" is not a DataField`);
    if (field.parent) throw new Error(`The field "${name}" already belongs to another schema: make a new instance`);
    field.name = name;
    field.parent = this;
    return field;
  }

  protected abstract cast(value: unknown, source: Plain): unknown;

  /** Returns the cause if the value itself is wrong, or else the failures of its children. */
  protected abstract check(value: unknown, path: string, source: Plain): string | Failure[];

  #customFailure(value: unknown): string | undefined {
    try {
      if (this.options.validate?.(value) !== false) return undefined;
      return this.options.validationError ?? `${JSON.stringify(value)} is not a valid value`;
    } catch (error) {
      return error instanceof Error ? error.message : String(error);
    }
  }
}

export function joinPath(path: string, key: string | number): string {
  return [path, key].filter((part) => part !== "").join(".");
}
