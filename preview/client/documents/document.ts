/** What every document can do: be written, be owned, carry flags and have a sheet. */
import { DELETE } from "../../data/changes.ts";
import { expandObject, getProperty, type Plain } from "../../data/objects.ts";
import { mayWrite, OWNERSHIP, ownershipLevel } from "../../shared/permissions.ts";
import type { DocumentName, Source } from "../../shared/world.ts";
import type { Action, Located } from "../../shared/writes.ts";
import type { ApplicationV2, RenderOptions } from "../applications/application.ts";
import { sheetClassFor } from "../applications/sheet-registry.ts";
import { manifest } from "../core/session.ts";
import { fail, markSuper } from "../core/strictness.ts";
import { askToCreate } from "./create-dialog.ts";
import { decodeChanges } from "./operators.ts";
import { createDocuments, deleteDocuments, updateDocuments, type WriteOptions } from "./outgoing.ts";
import { PreparedDocument, type DocumentContext } from "./prepared-document.ts";
import { documentClasses } from "./registry.ts";
import type { User } from "./user.ts";
import { currentUser, users } from "./world-collections.ts";

export class Document extends PreparedDocument {
  declare readonly flags: Plain;
  /** The open applications that are redrawn when this document changes. */
  declare apps: Record<string, ApplicationV2>;
  declare private _sheet: ApplicationV2 | null;

  static get implementation(): typeof Document {
    return documentClasses[this.documentName];
  }

  static async create(data: object, options: WriteOptions = {}): Promise<Document | Document[] | undefined> {
    if (Array.isArray(data)) return this.createDocuments(data as object[], options);
    return (await this.createDocuments([data], options))[0];
  }

  static async createDialog(
    data: Plain = {},
    options: WriteOptions = {},
    { types }: { types?: string[] } = {},
  ): Promise<Document | Document[] | null | undefined> {
    const entered = await askToCreate(this.documentName, types);
    return entered && this.create({ ...data, ...entered }, { renderSheet: true, ...options });
  }

  static createDocuments(data: object[], options: WriteOptions = {}): Promise<Document[]> {
    return createDocuments(this.documentName, data, options);
  }

  static updateDocuments(updates: Plain[], options: WriteOptions = {}): Promise<Document[]> {
    return updateDocuments(this.documentName, updates, options);
  }

  static deleteDocuments(ids: (string | null)[], options: WriteOptions = {}): Promise<Document[]> {
    return deleteDocuments(this.documentName, ids, options);
  }

  /** Resolves to nothing if the update was invalid, was cancelled or changed nothing. */
  async update(changes: Plain = {}, options: WriteOptions = {}): Promise<Document | undefined> {
    const updates = [{ ...changes, _id: this.id }];
    return (await updateDocuments(this.documentName, updates, { ...options, parent: this.parent, pack: this.pack }))[0];
  }

  async delete(options: WriteOptions = {}): Promise<Document | undefined> {
    const { parent, pack } = this;
    return (await deleteDocuments(this.documentName, [this.id], { ...options, parent, pack }))[0];
  }

  createEmbeddedDocuments(name: DocumentName, data: object[], options?: WriteOptions): Promise<Document[]> {
    return createDocuments(name, data, { ...options, parent: this });
  }

  updateEmbeddedDocuments(name: DocumentName, updates: Plain[], options?: WriteOptions): Promise<Document[]> {
    return updateDocuments(name, updates, { ...options, parent: this });
  }

  deleteEmbeddedDocuments(name: DocumentName, ids: (string | null)[], options?: WriteOptions): Promise<Document[]> {
    return deleteDocuments(name, ids, { ...options, parent: this });
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(this.flags[checkedScope(scope)], key);
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<Document | undefined> {
    return this.update({ flags: { [checkedScope(scope)]: { [key]: value } } });
  }

  async unsetFlag(scope: string, key: string): Promise<Document | undefined> {
    const path = `flags.${checkedScope(scope)}.${key.replace(/[^.]+$/, `${DELETE}$&`)}`;
    return this.update(decodeChanges(expandObject({ [path]: null })));
  }

  get isOwner(): boolean {
    return this.testUserPermission(currentUser(), "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(currentUser(), "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(currentUser(), "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return users.players.some((user) => this.testUserPermission(user, "OWNER"));
  }

  testUserPermission(user: User, permission: keyof typeof OWNERSHIP | number, { exact = false } = {}): boolean {
    const wanted = typeof permission === "string" ? OWNERSHIP[permission] : permission;
    // Anyone who can open a pack can read what is in it.
    const level = this.pack && !user.isGM ? OWNERSHIP.OBSERVER : ownershipLevel(user, this._located);
    return exact ? level === wanted : level >= wanted;
  }

  canUserModify(user: User, action: Action, data: Plain = {}): boolean {
    return mayWrite(user, action, this._located, expandObject(data));
  }

  get _located(): Located {
    return { type: this.documentName, source: this._source as Source, parent: this.parent?._located };
  }

  get sheet(): ApplicationV2 {
    return (this._sheet ??= new (sheetClassFor(this))({ document: this }));
  }

  render(force = false, options: RenderOptions = {}): void {
    for (const app of Object.values(this.apps)) void app.render({ ...options, force });
  }

  toDragData(): { type: DocumentName; uuid: string } {
    return { type: this.documentName, uuid: this.uuid };
  }

  async _preCreate(data: Plain, options: WriteOptions, user: User): Promise<unknown> {
    markSuper(this, "_preCreate");
    return this._model?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Plain, options: WriteOptions, user: User): Promise<unknown> {
    markSuper(this, "_preUpdate");
    return this._model?._preUpdate(changes, options, user);
  }

  async _preDelete(options: WriteOptions, user: User): Promise<unknown> {
    markSuper(this, "_preDelete");
    return this._model?._preDelete(options, user);
  }

  _onCreate(data: Plain, options: WriteOptions, userId: string): void {
    markSuper(this, "_onCreate");
    this._model?._onCreate(data, options, userId);
  }

  _onUpdate(changed: Plain, options: WriteOptions, userId: string): void {
    markSuper(this, "_onUpdate");
    if (options.render !== false) this.render(false, { renderContext: `update${this.documentName}` });
    this._model?._onUpdate(changed, options, userId);
  }

  _onDelete(options: WriteOptions, userId: string): void {
    markSuper(this, "_onDelete");
    for (const app of Object.values(this.apps)) void app.close();
    this._model?._onDelete(options, userId);
  }

  protected override _configure(context: DocumentContext): void {
    super._configure(context);
    this.apps = {};
    this._sheet = null;
  }
}

function checkedScope(scope: string): string {
  if (![manifest.id, "core", "world"].includes(scope)) fail(`The flag scope "${scope}" is not valid or not active`);
  return scope;
}
