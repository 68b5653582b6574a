import { getProperty, setProperty, type Plain } from "../../data/objects.ts";
import { ROLES } from "../../shared/permissions.ts";
import type { Manifest } from "../../shared/protocol.ts";
import type { DocumentName, Source } from "../../shared/world.ts";
import { manifest, packSources } from "../core/session.ts";
import { fail, guardClass } from "../core/strictness.ts";
import { Collection } from "./collection.ts";
import type { Document } from "./document.ts";
import { documentClasses } from "./registry.ts";
import { currentUser } from "./world-collections.ts";

export type IndexEntry = Source & { uuid: string; name: string; img?: string };

const INDEX_FIELDS = ["_id", "name", "img", "type", "sort", "folder"];

/** Packs live on Foundry's server, so nothing here answers within the same turn. */
const roundTrip = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

export class CompendiumPack {
  readonly collection: string;
  readonly documentName: DocumentName | "Cards";
  readonly title: string;
  readonly metadata: Manifest["packs"][number] & { id: string; packageName: string };
  readonly locked = true;
  readonly index: Collection<IndexEntry>;
  readonly #sources: Source[];
  readonly #loaded = new Map<string, Document>();

  constructor(metadata: Manifest["packs"][number]) {
    this.collection = `${manifest.id}.${metadata.name}`;
    this.documentName = metadata.type;
    this.title = metadata.label;
    this.metadata = { ...metadata, id: this.collection, packageName: manifest.id };
    this.#sources = packSources[metadata.name] ?? [];
    const entryFor = (id: string): Plain => ({ uuid: `Compendium.${this.collection}.${this.documentName}.${id}` });
    this.index = new Collection(this.#sources.map(({ _id }) => [_id, entryFor(_id) as IndexEntry]));
    this.#addToIndex(INDEX_FIELDS);
  }

  get visible(): boolean {
    const { role, isGM } = currentUser();
    const { ownership } = this.metadata;
    const granted = Object.entries(ROLES).flatMap(([name, rank]) => (rank <= role ? [ownership[name]] : []));
    return isGM || granted.includes("OBSERVER") || granted.includes("OWNER");
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<IndexEntry>> {
    await roundTrip();
    this.#addToIndex(fields);
    return this.index;
  }

  async getDocument(id: string): Promise<Document | undefined> {
    return (await this.getDocuments({ _id: id }))[0];
  }

  async getDocuments(query: Plain = {}): Promise<Document[]> {
    await roundTrip();
    const matches = (source: Source): boolean =>
      Object.entries(query).every(([path, wanted]) =>
        path.endsWith("__in")
          ? (wanted as unknown[]).includes(getProperty(source, path.slice(0, -"__in".length)))
          : getProperty(source, path) === wanted,
      );
    return this.#sources.filter(matches).map((source) => this.#load(source));
  }

  #load(source: Source): Document {
    if (this.documentName === "Cards") return fail("The preview lists a compendium of Cards, and cannot open one.");
    const document =
      this.#loaded.get(source._id) ?? new documentClasses[this.documentName](source, { pack: this.collection });
    this.#loaded.set(source._id, document);
    return document;
  }

  /** Index values are raw: no model fills in or cleans them. */
  #addToIndex(paths: string[]): void {
    for (const source of this.#sources) {
      const entry = this.index.get(source._id) ?? {};
      for (const path of paths) setProperty(entry, path, structuredClone(getProperty(source, path)));
    }
  }
}

guardClass(CompendiumPack);

export const packs = new Collection(
  manifest.packs.map((metadata) => new CompendiumPack(metadata)).map((pack) => [pack.collection, pack]),
);
