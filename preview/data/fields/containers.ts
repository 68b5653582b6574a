import { deepClone, isPlain, mapValues, type Plain } from "../objects.ts";
import { DataField, joinPath, type Failure, type FieldOptions } from "./base.ts";

export type Schema = Record<string, DataField>;

export class ObjectField extends DataField {
  protected static override defaults: FieldOptions = { required: true, initial: () => ({}) };

  protected cast(value: unknown): unknown {
    return deepClone(value);
  }

  protected check(value: unknown): string | Failure[] {
    return isPlain(value) ? [] : "must be an object";
  }
}

export class SchemaField extends DataField {
  protected static override defaults: FieldOptions = { required: true, initial: () => ({}) };

  readonly fields: Schema;

  constructor(fields: Schema, options?: FieldOptions) {
    super(options);
    this.fields = fields;
    for (const [name, field] of Object.entries(fields)) this.adopt(field, name);
  }

  getField(path: string): DataField | undefined {
    const [name = "", ...rest] = path.split(".");
    const field = this.fields[name];
    if (rest.length === 0) return field;
    return field instanceof SchemaField ? field.getField(rest.join(".")) : undefined;
  }

  override initialize(value: unknown): unknown {
    return isPlain(value) ? this.#eachField((field, name) => field.initialize(value[name])) : value;
  }

  override toObject(value: unknown): unknown {
    if (typeof value !== "object" || value === null) return value;
    return this.#eachField((field, name) => field.toObject(Reflect.get(value, name)));
  }

  /** Keys outside the schema are dropped. */
  protected cast(value: unknown, source: Plain): unknown {
    return isPlain(value) ? this.#eachField((field, name) => field.clean(value[name], source)) : value;
  }

  protected check(value: unknown, path: string, source: Plain): string | Failure[] {
    if (!isPlain(value)) return "must be an object";
    return Object.entries(this.fields).flatMap(([name, field]) =>
      field.failures(value[name], joinPath(path, name), source),
    );
  }

  #eachField(read: (field: DataField, name: string) => unknown): Plain {
    const entries = Object.entries(this.fields).map(([name, field]) => [name, read(field, name)] as const);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }
}

type TypedObjectOptions = FieldOptions & { validateKey?: (key: string) => unknown };

export class TypedObjectField extends DataField<TypedObjectOptions> {
  protected static override defaults: FieldOptions = { required: true, initial: () => ({}) };

  readonly element: DataField;

  constructor(element: DataField, options?: TypedObjectOptions) {
    super(options);
    this.element = this.adopt(element, "element");
  }

  override initialize(value: unknown): unknown {
    return isPlain(value) ? mapValues(value, (entry) => this.element.initialize(entry)) : value;
  }

  override toObject(value: unknown): unknown {
    return isPlain(value) ? mapValues(value, (entry) => this.element.toObject(entry)) : value;
  }

  protected cast(value: unknown, source: Plain): unknown {
    return isPlain(value) ? mapValues(value, (entry) => this.element.clean(entry, source)) : value;
  }

  protected check(value: unknown, path: string, source: Plain): string | Failure[] {
    if (!isPlain(value)) return "must be an object";
    return Object.entries(value).flatMap(([key, entry]) =>
      this.options.validateKey?.(key) === false
        ? [{ path: joinPath(path, key), cause: "is not a valid key" }]
        : this.element.failures(entry, joinPath(path, key), source),
    );
  }
}

type ArrayOptions = FieldOptions & { min?: number; max?: number };

export class ArrayField extends DataField<ArrayOptions> {
  protected static override defaults: FieldOptions = { required: true, initial: () => [] };

  readonly element: DataField;

  constructor(element: DataField, options?: ArrayOptions) {
    super(options);
    this.element = this.adopt(element, "element");
  }

  override initialize(value: unknown): unknown {
    return Array.isArray(value) ? value.map((entry) => this.element.initialize(entry)) : value;
  }

  override toObject(value: unknown): unknown {
    if (!Array.isArray(value) && !(value instanceof Set)) return value;
    return Array.from(value, (entry) => this.element.toObject(entry));
  }

  protected cast(value: unknown, source: Plain): unknown[] {
    return Array.from(toArray(value), (entry) => this.element.clean(entry, source));
  }

  protected check(value: unknown, path: string, source: Plain): string | Failure[] {
    if (!Array.isArray(value)) return "must be an array";
    const { min = 0, max = Infinity } = this.options;
    if (value.length < min) return `cannot have fewer than ${min} elements`;
    if (value.length > max) return `cannot have more than ${max} elements`;
    return value.flatMap((entry, index) => this.element.failures(entry, joinPath(path, index), source));
  }
}

/** A write to `list.1.name` arrives as `{1: {name}}`, and becomes an array of only what was sent. */
function toArray(value: unknown): unknown[] {
  if (Array.isArray(value) || value instanceof Set) return Array.from<unknown>(value);
  if (!isPlain(value)) return [value];
  const array: unknown[] = [];
  for (const [key, entry] of Object.entries(value)) if (/^\d+$/.test(key)) array[Number(key)] = entry;
  return array;
}

export class SetField extends ArrayField {
  override initialize(value: unknown): unknown {
    const live = super.initialize(value);
    return Array.isArray(live) ? new Set(live) : live;
  }
}
