import { ArrayField, ObjectField, type Schema } from "../../data/fields/containers.ts";
import { HTMLField } from "../../data/fields/scalars.ts";
import type { Plain } from "../../data/objects.ts";
import { ADVENTURE_CONTENT, COLLECTION_KEYS, listOf, type Source } from "../../shared/world.ts";
import { Hooks } from "../core/hooks.ts";
import { fail, refuseOptions } from "../core/strictness.ts";
import { confirm } from "../shell/controls.ts";
import { Document } from "./document.ts";
import { commonFields, imageField, nameField } from "./fields.ts";
import { createDocuments, overwriteDocuments } from "./outgoing.ts";
import { currentUser, worldCollections } from "./world-collections.ts";

type ByKind<Entry> = Partial<Record<(typeof ADVENTURE_CONTENT)[number], Entry[]>>;

export interface ImportResult {
  created: ByKind<Document>;
  updated: ByKind<Document>;
}

/** Whole documents in one record of a pack. They stay plain data until they are imported. */
export class Adventure extends Document {
  static override documentName = "Adventure" as const;

  declare readonly name: string;
  declare readonly img: string | null;
  declare readonly caption: string;
  declare readonly description: string;

  static override defineSchema(): Schema {
    const lists = ADVENTURE_CONTENT.map((kind) => [COLLECTION_KEYS[kind], new ArrayField(new ObjectField())] as const);
    return {
      ...commonFields(),
      name: nameField(),
      img: imageField(null),
      caption: new HTMLField(),
      description: new HTMLField(),
      ...Object.fromEntries(lists),
    };
  }

  /** Ids are kept, so a document that the world already has is overwritten. The GM is asked first. */
  async import(options: Plain = {}): Promise<ImportResult> {
    refuseOptions("Adventure#import", options, ["importFields", "preImport", "postImport"]);
    if (!currentUser().isGM) fail("Only a GM can import an Adventure");
    const result: ImportResult = { created: {}, updated: {} };
    const toCreate = this._contents(false);
    const toUpdate = this._contents(true);
    if (!Hooks.call("preImportAdventure", this, options, toCreate, toUpdate)) return result;

    const warning = `This world has documents of ${this.name} already. Overwrite them, and lose every change to them?`;
    const asks = Object.keys(toUpdate).length > 0 && options.dialog !== false;
    if (asks && !(await confirm("Overwrite", warning))) return result;

    for (const kind of ADVENTURE_CONTENT) {
      if (toCreate[kind]) result.created[kind] = await createDocuments(kind, toCreate[kind], { keepId: true });
      if (toUpdate[kind]) result.updated[kind] = await overwriteDocuments(kind, toUpdate[kind]);
    }
    Hooks.callAll("importAdventure", this, options, result.created, result.updated);
    return result;
  }

  private _contents(inWorld: boolean): ByKind<Source> {
    const data = this.toObject();
    const lists = ADVENTURE_CONTENT.map(
      (kind) => [kind, listOf(data, kind).filter(({ _id }) => worldCollections[kind].has(_id) === inWorld)] as const,
    );
    return Object.fromEntries(lists.filter(([, list]) => list.length > 0));
  }
}
