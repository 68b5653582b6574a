/** The fields that only core documents have. */
import { DataField, type Failure } from "../../data/fields/base.ts";
import { ArrayField, ObjectField, type Schema } from "../../data/fields/containers.ts";
import { FilePathField, NumberField, StringField, type StringOptions } from "../../data/fields/scalars.ts";
import { DataModel } from "../../data/model.ts";
import { isPlain, isValidId, randomID, type Plain } from "../../data/objects.ts";
import type { DocumentName } from "../../shared/world.ts";
import { manifest } from "../core/session.ts";
import { modelFor } from "./registry.ts";

/** Takes a document in place of its id. */
export class IdField extends StringField {
  protected static override defaults: StringOptions = { required: true, nullable: true, blank: false, initial: null };

  override toObject(value: unknown): unknown {
    return value instanceof DataModel ? value._source._id : value;
  }

  protected override cast(value: unknown): unknown {
    return this.toObject(value);
  }

  protected override checkText(text: string): string | Failure[] {
    return isValidId(text) ? [] : "must be an id of 16 letters and digits";
  }
}

/** Stored as an id. The document's class has a getter of the same name, which looks the id up. */
export class ReferenceField extends IdField {}

/** A document's `system`, checked by the model of its subtype. */
export class TypeDataField extends ObjectField {
  readonly #documentName: DocumentName;

  constructor(documentName: DocumentName) {
    super();
    this.#documentName = documentName;
  }

  override clean(value: unknown, source: Plain = {}): unknown {
    const data = super.clean(value instanceof DataModel ? value.toObject() : value, source);
    return isPlain(data) ? (modelFor(this.#documentName, source.type)?.cleanData(data) ?? data) : data;
  }

  override failures(value: unknown, path: string, source: Plain = {}): Failure[] {
    const schema = modelFor(this.#documentName, source.type)?.schema;
    return schema && isPlain(value) ? schema.failures(value, path, value) : super.failures(value, path);
  }

  override toObject(value: unknown): unknown {
    return value instanceof DataModel ? value.toObject(false) : super.toObject(value);
  }
}

/** Only gives each child an id. A child checks its own data, so that a bad one does not take its parent with it. */
export class EmbeddedField extends ArrayField {
  readonly documentName: DocumentName;

  constructor(documentName: DocumentName) {
    super(new ObjectField());
    this.documentName = documentName;
  }

  override toObject(children: unknown): unknown {
    return Array.from(children as Iterable<DataModel>, (child) => child.toObject(false));
  }

  protected override cast(value: unknown, source: Plain): unknown[] {
    return super.cast(value, source).map((child) => {
      const data = child instanceof DataModel ? child.toObject() : (child as Plain);
      return { ...data, _id: data._id ?? randomID() };
    });
  }
}

export function commonFields(): Schema {
  return { _id: new IdField(), flags: new ObjectField(), _stats: new ObjectField() };
}

export function subtypeFields(documentName: DocumentName, { hasBase = false } = {}): Schema {
  const choices = [...(hasBase ? ["base"] : []), ...Object.keys(manifest.documentTypes[documentName] ?? {})];
  return {
    type: new StringField({ required: true, choices, initial: hasBase ? "base" : undefined }),
    system: new TypeDataField(documentName),
  };
}

export function nameField(): DataField {
  return new StringField({ required: true, blank: false });
}

export function imageField(initial: string | ((source: Plain) => unknown) | null): DataField {
  return new FilePathField({ categories: ["IMAGE"], initial });
}

export function wholeField(initial: number): DataField {
  return new NumberField({ required: true, nullable: false, integer: true, initial });
}

/** Of a document that a directory lists. */
export function directoryFields(): Schema {
  return { folder: new IdField(), sort: wholeField(0), ownership: ownershipField() };
}

export function ownershipField(): DataField {
  return new ObjectField({ initial: { default: 0 } });
}
