import type { Source } from "../../shared/world.ts";
import { Hooks } from "../core/hooks.ts";
import { guardClass } from "../core/strictness.ts";
import type { Document } from "./document.ts";

/** Like a Map by id, except that it iterates over its values. */
export class Collection<Value> {
  protected readonly byId: Map<string, Value>;

  constructor(entries: Iterable<readonly [string, Value]> = []) {
    this.byId = new Map(entries);
  }

  get size(): number {
    return this.byId.size;
  }

  get contents(): Value[] {
    return [...this.byId.values()];
  }

  get(id: string | null | undefined, { strict = false } = {}): Value | undefined {
    const value = this.byId.get(id ?? "");
    if (strict && value === undefined) throw new Error(`The id "${id ?? ""}" is not in this collection`);
    return value;
  }

  getName(name: string): Value | undefined {
    return this.find((value) => (value as { name?: string }).name === name);
  }

  has(id: string): boolean {
    return this.byId.has(id);
  }

  find(test: (value: Value) => unknown): Value | undefined {
    return this.contents.find(test);
  }

  filter(test: (value: Value) => unknown): Value[] {
    return this.contents.filter(test);
  }

  some(test: (value: Value) => unknown): boolean {
    return this.contents.some(test);
  }

  map<Result>(transform: (value: Value) => Result): Result[] {
    return this.contents.map(transform);
  }

  reduce<Result>(fold: (result: Result, value: Value) => Result, initial: Result): Result {
    return this.contents.reduce(fold, initial);
  }

  forEach(action: (value: Value) => void): void {
    for (const value of this) action(value);
  }

  keys(): Iterable<string> {
    return this.byId.keys();
  }

  values(): IterableIterator<Value> {
    return this.byId.values();
  }

  [Symbol.iterator](): IterableIterator<Value> {
    return this.values();
  }

  toJSON(): Value[] {
    return this.contents;
  }
}

guardClass(Collection);

/** Documents that follow stored sources. One whose data fails its model vanishes, as it does in Foundry. */
export class DocumentCollection<Member extends Document = Document> extends Collection<Member> {
  readonly invalidDocumentIds = new Set<string>();
  readonly #build: (source: Source) => Document;

  constructor(build: (source: Source) => Document) {
    super();
    this.#build = build;
  }

  /** A member that stays keeps its identity. Nothing is prepared: that is for the caller, once all is in place. */
  _follow(sources: Source[]): void {
    const wanted = new Set(sources.map(({ _id }) => _id));
    for (const id of this.byId.keys()) if (!wanted.has(id)) this.byId.delete(id);
    for (const source of sources) this._followOne(source._id, source);
  }

  _followOne(id: string, source: Source | undefined): void {
    const member = this.byId.get(id);
    try {
      if (!source) this.byId.delete(id);
      else if (member) member._follow(source);
      else this.byId.set(id, this.#build(source) as Member);
      this.invalidDocumentIds.delete(id);
    } catch (error) {
      this.byId.delete(id);
      this.invalidDocumentIds.add(id);
      Hooks.onError(`loading the document [${id}]`, error);
    }
  }
}
