import { applyChanges, effectiveChanges } from "./changes.ts";
import type { Failure } from "./fields/base.ts";
import { SchemaField, type Schema } from "./fields/containers.ts";
import { deepClone, expandObject, type Plain } from "./objects.ts";

class ValidationError extends Error {
  override name = "DataModelValidationError";
  readonly failures: Failure[];

  constructor(subject: string, failures: Failure[]) {
    super(`${subject} is invalid: ${failures.map(({ path, cause }) => `${path}: ${cause}`).join("; ")}`);
    this.failures = failures;
  }
}

export interface ModelContext {
  parent?: DataModel | null;
}

const RESERVED_FIELDS = ["parent", "schema", "_source"];
const schemas = new WeakMap<object, SchemaField>();

export class DataModel {
  static LOCALIZATION_PREFIXES: string[] = [];

  static defineSchema(): Schema {
    throw new Error(`${this.name} must define its schema in static defineSchema()`);
  }

  static get schema(): SchemaField {
    const known = schemas.get(this);
    if (known) return known;
    const schema = new SchemaField(this.defineSchema());
    const reserved = RESERVED_FIELDS.find((name) => name in schema.fields);
    if (reserved) throw new Error(`${this.name} may not have a field named "${reserved}"`);
    schemas.set(this, schema);
    return schema;
  }

  /** Runs on whole records and on partial updates alike, with no way to tell which. */
  static migrateData(source: Plain): Plain {
    return source;
  }

  static cleanData(source: Plain = {}): Plain {
    return this.schema.clean(source, source) as Plain;
  }

  readonly _source: Plain;
  readonly parent: DataModel | null;

  constructor(data: object = {}, context: ModelContext = {}) {
    this.parent = context.parent ?? null;
    this._source = loadSource(new.target, data instanceof DataModel ? data.toObject() : data);
    this._configure(context);
    this._initialize();
  }

  get schema(): SchemaField {
    return this.#class.schema;
  }

  /** Throws on invalid data, and then changes nothing. Returns what differs from the stored source. */
  updateSource(changes: object = {}, { dryRun = false } = {}): Plain {
    const migrated = migrate(this.#class, expandObject(changes));
    const next = cleanAndValidate(this.#class, applyChanges(deepClone(this._source), migrated));
    const difference = effectiveChanges(migrated, this._source, next);
    if (!dryRun) {
      applyChanges(this._source, difference);
      this.reset();
    }
    return difference;
  }

  /** Throws away prepared values. */
  reset(): void {
    this._initialize();
  }

  toObject(source = true): Plain {
    return source ? deepClone(this._source) : (this.schema.toObject(this) as Plain);
  }

  toJSON(): Plain {
    return this.toObject();
  }

  /** Runs before the fields are set, which is earlier than a subclass's own field initialisers. */
  protected _configure(context: ModelContext): void {
    if (context.parent && !(context.parent instanceof DataModel)) throw new Error("A parent must be a DataModel");
  }

  protected _initialize(): void {
    for (const [name, field] of Object.entries(this.schema.fields)) {
      if (!Reflect.set(this, name, field.initialize(this._source[name]))) {
        throw new Error(`${this.#class.name} has a getter named like its field "${name}"`);
      }
    }
  }

  get #class(): typeof DataModel {
    return this.constructor as typeof DataModel;
  }
}

/** A migrated, cleaned and validated copy of `data`. */
export function loadSource(model: typeof DataModel, data: object): Plain {
  return cleanAndValidate(model, migrate(model, expandObject(data)));
}

function cleanAndValidate(model: typeof DataModel, source: Plain): Plain {
  const cleaned = model.cleanData(source);
  const failures = model.schema.failures(cleaned, "", cleaned);
  if (failures.length > 0) throw new ValidationError(model.name, failures);
  return cleaned;
}

/** Foundry uses the argument in some places and the result in others, so a migration must make them the same. */
export function migrate(model: typeof DataModel, source: Plain): Plain {
  if (model.migrateData(source) !== source) {
    throw new Error(`${model.name}.migrateData must change its argument and return it`);
  }
  return source;
}
