import { DataModel } from "./model.ts";

/** The model of a document's `system`, whose `parent` is the document. The methods are there to be overridden. */
export class TypeDataModel extends DataModel {
  prepareBaseData(): void {}

  prepareDerivedData(): void {}

  /** The three `_pre` methods run on the requesting client only, and cancel the write by resolving to `false`. */
  _preCreate(_data: object, _options: object, _user: object): Promise<unknown> {
    return Promise.resolve();
  }

  _preUpdate(_changes: object, _options: object, _user: object): Promise<unknown> {
    return Promise.resolve();
  }

  _preDelete(_options: object, _user: object): Promise<unknown> {
    return Promise.resolve();
  }

  /** The three `_on` methods run on every client. */
  _onCreate(_data: object, _options: object, _userId: string): void {}

  _onUpdate(_changed: object, _options: object, _userId: string): void {}

  _onDelete(_options: object, _userId: string): void {}
}
