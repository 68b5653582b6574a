/** The data side of a document: its source, its children, its `system`, and the cycle that prepares them. */
import { DataModel, loadSource, migrate, type ModelContext } from "../../data/model.ts";
import { isPlain, mergeObject, type Plain } from "../../data/objects.ts";
import { TypeDataModel } from "../../data/type-model.ts";
import { COLLECTION_KEYS, EMBEDDED_DOCUMENTS, joinUuid, type DocumentName, type Source } from "../../shared/world.ts";
import { attempt } from "../core/hooks.ts";
import { expectSuper, fail, guardClass, markSuper } from "../core/strictness.ts";
import { DocumentCollection } from "./collection.ts";
import type { Document } from "./document.ts";
import { EmbeddedField, ReferenceField, TypeDataField } from "./fields.ts";
import { decodeChanges, encodeChanges } from "./operators.ts";
import { documentClasses, modelFor } from "./registry.ts";

export interface DocumentContext extends ModelContext {
  parent?: Document | null;
  pack?: string | null;
  /** Set by a parent or a collection, which prepares the document itself later. */
  unprepared?: boolean;
}

// Fields are set from inside DataModel's constructor. That is why documents `declare` them, and have no # members.
export class PreparedDocument extends DataModel {
  declare static documentName: DocumentName;

  declare readonly parent: Document | null;
  declare readonly _id: string | null;
  declare pack: string | null;
  declare private _children: Map<string, DocumentCollection>;
  declare private _skipsPreparation: boolean;

  constructor(data?: object, context: DocumentContext = {}) {
    super(data, context);
    this._skipsPreparation = false;
  }

  static override migrateData(source: Plain): Plain {
    const model = modelFor(this.documentName, source.type);
    if (model && isPlain(source.system)) migrate(model, source.system);
    return source;
  }

  get documentName(): DocumentName {
    return (this.constructor as typeof PreparedDocument).documentName;
  }

  get id(): string | null {
    return this._id;
  }

  get uuid(): string {
    return joinUuid(this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`), this.documentName, this.id);
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  /** The document's `system`, if its subtype has a model. */
  get _model(): TypeDataModel | undefined {
    const system: unknown = Object.hasOwn(this, "system") ? Reflect.get(this, "system") : undefined;
    return system instanceof TypeDataModel ? system : undefined;
  }

  getEmbeddedCollection(name: string): DocumentCollection {
    return this._children.get(name) ?? fail(`${name} is not embedded in ${this.documentName}`);
  }

  /** The next step of a UUID. */
  _child(type: string, id: string): Document | undefined {
    return this._children.get(type)?.get(id);
  }

  override updateSource(changes: object = {}, options?: { dryRun?: boolean }): Plain {
    const encoded = encodeChanges(changes);
    const model = modelFor(this.documentName, this._source.type);
    if (model && isPlain(encoded.system)) migrate(model, encoded.system);
    for (const name of EMBEDDED_DOCUMENTS[this.documentName] ?? []) {
      const key = COLLECTION_KEYS[name];
      if (key in encoded) encoded[key] = mergeById(this._source[key] as Source[], encoded[key] as Plain[]);
    }
    return decodeChanges(super.updateSource(encoded, options));
  }

  prepareData(): void {
    const checkSuper = expectSuper(this, "prepareBaseData");
    this._model?.prepareBaseData();
    this.prepareBaseData();
    checkSuper();
    this.prepareEmbeddedDocuments();
    this._model?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {
    markSuper(this, "prepareBaseData");
  }

  prepareEmbeddedDocuments(): void {
    for (const children of this._children.values()) for (const child of children) child._prepareSafely();
  }

  prepareDerivedData(): void {}

  /** A throw leaves the document half-prepared, and the game running. */
  _prepareSafely(): void {
    attempt(`preparing ${this.uuid}`, () => this.prepareData());
  }

  /** Takes on stored data, without preparing it. */
  _follow(source: Plain): void {
    if (source !== this._source) overwrite(this._source, loadSource(this.constructor as typeof DataModel, source));
    this._setFields();
  }

  protected override _configure(context: DocumentContext): void {
    super._configure(context);
    this.pack = context.pack ?? context.parent?.pack ?? null;
    this._skipsPreparation = context.unprepared ?? false;
    this._children = new Map();
    const childContext = { parent: this as unknown as Document, unprepared: true };
    for (const name of EMBEDDED_DOCUMENTS[this.documentName] ?? []) {
      this._children.set(name, new DocumentCollection((source) => new documentClasses[name](source, childContext)));
    }
  }

  protected override _initialize(): void {
    this._setFields();
    if (!this._skipsPreparation) this._prepareSafely();
  }

  protected _setFields(): void {
    for (const [name, field] of Object.entries(this.schema.fields)) {
      if (field instanceof ReferenceField) continue;
      let value: unknown;
      if (field instanceof EmbeddedField) value = this._followChildren(field);
      else if (field instanceof TypeDataField) value = this._buildSystem();
      Object.assign(this, { [name]: value ?? field.initialize(this._source[name]) });
    }
  }

  /** Parent and child end up sharing one source object, so `toObject()` shows a change made to either. */
  private _followChildren({ name, documentName }: EmbeddedField): DocumentCollection {
    const children = this.getEmbeddedCollection(documentName);
    const sources = this._source[name] as Source[];
    children._follow(sources);
    this._source[name] = sources.map((source) => children.get(source._id)?._source ?? source);
    return children;
  }

  private _buildSystem(): TypeDataModel | undefined {
    const Model = modelFor(this.documentName, this._source.type);
    if (!Model) return undefined;
    const system = new Model(this._source.system as Plain, { parent: this });
    const lost = Object.keys(system._source).find((name) => Reflect.get(system, name) === undefined);
    if (lost) fail(`A class field of ${Model.name} overwrites the loaded "${lost}": write it with "declare"`);
    return system;
  }
}

guardClass(PreparedDocument);

/** Works in place at every depth, as Foundry does: a reference into `_source` is no snapshot. */
function overwrite(target: Plain, source: Plain): void {
  for (const key of Object.keys(target)) if (!(key in source)) Reflect.deleteProperty(target, key);
  for (const [key, value] of Object.entries(source)) {
    const present = target[key];
    if (isPlain(present) && isPlain(value)) overwrite(present, value);
    else target[key] = value;
  }
}

/** Unlike any other array, a list of children is added to, and a child that is named by id is merged. */
function mergeById(present: Source[], incoming: Plain[]): Plain[] {
  const kept = present.map((child) =>
    mergeObject(
      child,
      incoming.find(({ _id }) => _id === child._id),
      { inplace: false },
    ),
  );
  return [...kept, ...incoming.filter((child) => !present.some(({ _id }) => _id === child._id))];
}
